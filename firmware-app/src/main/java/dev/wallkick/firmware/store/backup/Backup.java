package dev.wallkick.firmware.store.backup;

import dev.wallkick.firmware.store.NoStorage;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.NamedFile;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.hal.ForeignFileException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A backup that has been checked from end to end, read as the folder that it holds. Only databases are unpacked. */
public final class Backup extends NoStorage implements AutoCloseable {
    /** For the zip, and for what it holds. */
    static final long MAX_TOTAL_BYTES = 1L << 30;

    static final int MAX_FILES = 100_000;
    static final String LIMITS = "1 GiB or " + MAX_FILES + " files";
    static final String COMMENT = "Wallkick backup, version ";
    static final int VERSION = 2;

    private static final int BUFFER_BYTES = 8192;
    private static final Pattern ANY_COMMENT = Pattern.compile(COMMENT + "(\\d{1,9})");

    /** A zip that someone made of the folder by hand has the folder's name in front. */
    private static final Pattern SCORE_FILE = Pattern.compile("(.*/|)scores-[ab]\\.(bin|db)");

    private static final Pattern OUTSIDE = Pattern.compile("^[/\\\\]|(^|[/\\\\])\\.\\.[/\\\\]");
    private static final String USE_ANOTHER = "Use a file that \"wallkick backup\" made";

    private final Path file;
    private final ZipFile zip;
    private final String folder;
    private @Nullable Scratch unpacked;

    private Backup(Path file, ZipFile zip) throws IOException, BadInputException {
        this.file = file;
        this.zip = zip;
        Matcher comment = ANY_COMMENT.matcher(String.valueOf(zip.getComment()));
        if (comment.matches() && Integer.parseInt(comment.group(1)) > VERSION) {
            throw refusal(file, "the backup has the newer version " + comment.group(1), "Upgrade Wallkick");
        }
        Set<String> folders = checkEntries();
        if (folders.size() > 1) {
            throw refusal(file, "the zip holds more than one state folder", "Make a zip of each");
        } else if (folders.isEmpty() && !wasWrittenHere()) {
            throw refusal(file, "the zip holds no Wallkick scores", USE_ANOTHER);
        }
        folder = folders.isEmpty() ? "" : folders.iterator().next();
    }

    /** Whether it is no zip that was made by hand. */
    boolean wasWrittenHere() {
        return ANY_COMMENT.matcher(String.valueOf(zip.getComment())).matches();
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
        if (entry != null && entry.getSize() > MAX_BYTES) {
            throw new ForeignFileException(pathOf(name) + ": File too large");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (entry != null) {
            copy(entry, bytes);
        }
        return bytes.toByteArray();
    }

    @Override
    public @Nullable Path locate(String name, boolean toWrite) throws IOException {
        ZipEntry entry = zip.getEntry(folder + name);
        if (entry == null) {
            return null;
        }
        try {
            if (unpacked == null) {
                unpacked = new Scratch(Path.of(System.getProperty("java.io.tmpdir")));
            }
            Path copy = unpacked.folder.resolve(name);
            if (Files.notExists(copy)) {
                try (OutputStream out = Files.newOutputStream(copy)) {
                    copy(entry, out);
                } catch (IOException noRoom) {
                    Files.deleteIfExists(copy);
                    throw noRoom;
                }
            }
            return copy;
        } catch (IOException failure) {
            throw new IOException(
                    pathOf(name) + " cannot be unpacked to the temporary folder: " + failure.getMessage(), failure);
        }
    }

    @Override
    public List<String> list() {
        return zip.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.startsWith(folder) && name.indexOf('/', folder.length()) < 0)
                .map(name -> name.substring(folder.length()))
                .toList();
    }

    @Override
    public void close() throws IOException {
        if (unpacked != null) {
            unpacked.close();
        }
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
            if (OUTSIDE.matcher(entry.getName()).find()) {
                throw refusal(file, "the zip names a file outside its folder", USE_ANOTHER);
            }
            total += entry.getSize();
            if ((entry.getSize() > MAX_BYTES && !entry.getName().contains(".db")) || total > MAX_TOTAL_BYTES) {
                throw tooLarge(file);
            }
            copy(entry, OutputStream.nullOutputStream());
            Matcher scores = SCORE_FILE.matcher(entry.getName());
            if (scores.matches() && entry.getSize() > 0) {
                folders.add(scores.group(1));
            }
        }
        return folders;
    }

    /** ZipFile checks neither the size nor the checksum that an entry claims. */
    private void copy(ZipEntry entry, OutputStream out) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] buffer = new byte[BUFFER_BYTES];
            long left = entry.getSize();
            for (int count = in.read(buffer); count >= 0 && left >= 0; count = in.read(buffer)) {
                out.write(buffer, 0, count);
                left -= count;
            }
            if (left != 0 || in.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException(file + ": the zip is damaged");
            }
        }
    }

    private static BadInputException tooLarge(Path file) {
        return refusal(
                file,
                "the zip is larger than any backup: over " + LIMITS + ", or 1 MiB in a file that is no database",
                USE_ANOTHER);
    }

    private static BadInputException refusal(Path file, String cause, String fix) {
        return Problems.ofFile(file.toString(), cause, fix);
    }
}
