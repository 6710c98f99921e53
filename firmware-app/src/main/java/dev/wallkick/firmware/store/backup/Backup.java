package dev.wallkick.firmware.store.backup;

import dev.wallkick.firmware.store.NoStorage;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.NamedFile;
import dev.wallkick.firmware.text.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A backup that has been checked from end to end, read as the folder that it holds. Nothing is ever unpacked. */
public final class Backup extends NoStorage implements AutoCloseable {
    /** For the zip, and for what it holds. */
    static final int MAX_MEBIBYTES = 128;

    static final long MAX_TOTAL_BYTES = (long) MAX_MEBIBYTES << 20;
    static final int MAX_FILES = 25_000;
    static final String COMMENT = "Wallkick backup, version 1";

    private static final Pattern LATER_COMMENT = Pattern.compile("Wallkick backup, version (?!1$)(\\d{1,9})");

    /** A zip that someone made of the folder by hand has the folder's name in front. */
    private static final Pattern SCORE_FILE = Pattern.compile("(.*/|)scores-[ab]\\.(?:bin|db)");

    private static final String USE_ANOTHER = "Use a file that \"wallkick backup\" made";

    private final Path file;
    private final ZipFile zip;
    private final String folder;

    private Backup(Path file, ZipFile zip) throws IOException, BadInputException {
        this.file = file;
        this.zip = zip;
        Matcher later = LATER_COMMENT.matcher(String.valueOf(zip.getComment()));
        if (later.matches()) {
            throw refusal(file, "the backup has the newer version " + later.group(1), "Upgrade Wallkick");
        }
        Set<String> folders = checkEntries();
        if (folders.size() > 1) {
            throw refusal(file, "the zip holds more than one state folder", "Make a zip of each");
        } else if (folders.isEmpty() && !COMMENT.equals(zip.getComment())) {
            throw refusal(file, "the zip holds no Wallkick scores", USE_ANOTHER);
        }
        folder = folders.isEmpty() ? "" : folders.iterator().next();
    }

    /** Refuses a zip that is damaged, too large or of something else. */
    public static Backup open(Path file) throws BadInputException, IOException {
        if (!Files.isRegularFile(file) && Files.exists(file)) {
            throw refusal(file, "this is not a file", USE_ANOTHER);
        }
        NamedFile.open(file).close();
        if (Files.size(file) > MAX_TOTAL_BYTES) {
            throw tooLarge(file);
        }
        try {
            ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
            try {
                return new Backup(file, zip);
            } catch (IOException | BadInputException | RuntimeException refused) {
                zip.close();
                throw refused;
            }
        } catch (IOException | IllegalArgumentException | NegativeArraySizeException damaged) {
            throw refusal(file, "this is not a zip, or it is damaged or cut short", USE_ANOTHER);
        } catch (OutOfMemoryError listTooLong) {
            // ZipFile reads a zip's whole list of files at once, at whatever length the zip claims.
            throw tooLarge(file);
        }
    }

    /** What to call one of its files in a message. */
    public String pathOf(String name) {
        return file + ": " + name;
    }

    @Override
    public byte[] read(String name) throws IOException {
        ZipEntry entry = zip.getEntry(folder + name);
        return entry == null ? new byte[0] : read(entry);
    }

    @Override
    public List<String> list() {
        return zip.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.startsWith(folder))
                .map(name -> name.substring(folder.length()))
                .toList();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** Returns the folders that have a score file. */
    private Set<String> checkEntries() throws IOException, BadInputException {
        if (zip.size() > MAX_FILES) {
            throw tooLarge(file);
        }
        Set<String> folders = new HashSet<>();
        long total = 0;
        for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
            ZipEntry entry = entries.nextElement();
            if (("/" + entry.getName().replace('\\', '/')).matches("(?s)//.*|.*/\\.\\./.*")) {
                throw refusal(file, "the zip names a file outside its folder", USE_ANOTHER);
            }
            total += entry.getSize();
            if (entry.getSize() > MAX_BYTES || total > MAX_TOTAL_BYTES) {
                throw tooLarge(file);
            }
            read(entry);
            Matcher scores = SCORE_FILE.matcher(entry.getName());
            if (scores.matches() && entry.getSize() > 0) {
                folders.add(scores.group(1));
            }
        }
        return folders;
    }

    /** ZipFile checks neither the size nor the checksum that an entry claims. */
    private byte[] read(ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            CRC32 crc = new CRC32();
            crc.update(bytes);
            if (bytes.length != entry.getSize() || crc.getValue() != entry.getCrc()) {
                throw new IOException(file + ": the zip is damaged");
            }
            return bytes;
        }
    }

    private static BadInputException tooLarge(Path file) {
        return refusal(
                file,
                "the zip is larger than any backup: over " + MAX_MEBIBYTES + " MiB, " + MAX_FILES
                        + " files, or 1 MiB in one file",
                USE_ANOTHER);
    }

    private static BadInputException refusal(Path file, String cause, String fix) {
        return Problems.ofFile(file.toString(), cause, fix);
    }
}
