package dev.wallkick.firmware.store.backup;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.NamedFile;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.Storage;
import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Zips a state folder, which a running cabinet may be saving to. */
public final class BackupWriter {
    private BackupWriter() {}

    /** An earlier backup of that name is replaced only once the new one is whole and on the disk. */
    public static void write(Path folder, Storage files, Path target) throws IOException, BadInputException {
        requireReplaceable(target);
        Path partial = Path.of(target + ".part");
        Files.deleteIfExists(partial);
        try (FileOutputStream out = new FileOutputStream(partial.toFile());
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out))) {
            zip.setComment(Backup.COMMENT);
            addFiles(folder, files, zip);
            zip.finish();
            zip.flush();
            out.getFD().sync();
        } catch (FileNotFoundException cannotBeMade) {
            throw Problems.ofFile(
                    target.toString(), "the file cannot be made", "Name one in a folder that you may write to");
        } catch (IOException failure) {
            Files.deleteIfExists(partial);
            throw new IOException(target + ": no backup was made: " + failure.getMessage(), failure);
        }
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The score files go first. A replay that they name is never written again while its score is in a table. */
    private static void addFiles(Path folder, Storage files, ZipOutputStream zip) throws IOException {
        List<String> names = List.of("scores-a.db", "scores-b.db", "scores-a.bin", "scores-b.bin");
        long total = add(names, folder, files, zip);
        try (Stream<Path> listed = Files.list(folder)) {
            names = listed.map(file -> file.getFileName().toString())
                    .filter(Archive::isReplay)
                    .sorted()
                    .toList();
        }
        if (total + add(names, folder, files, zip) > Backup.MAX_TOTAL_BYTES) {
            throw new IOException("it would hold over " + Backup.MAX_MEBIBYTES + " MiB. Copy the folder instead.");
        }
    }

    private static long add(List<String> names, Path folder, Storage files, ZipOutputStream zip) throws IOException {
        long total = 0;
        for (String name : names) {
            byte[] bytes = Files.isRegularFile(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)
                    ? readOwn(files, name)
                    : new byte[0];
            if (bytes.length > 0) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(bytes);
                total += bytes.length;
            }
        }
        return total;
    }

    private static byte[] readOwn(Storage files, String name) throws IOException {
        try {
            return files.read(name);
        } catch (ForeignFileException notOurs) {
            return new byte[0];
        }
    }

    /** A slip of the hand must not cost the config, the scores themselves, or a zip of something else. */
    private static void requireReplaceable(Path target) throws IOException, BadInputException {
        if (Files.exists(target) && !(Files.isRegularFile(target) && isEmptyOrBackup(target))) {
            throw Problems.ofFile(
                    target.toString(),
                    "this is there already, and is not a backup",
                    "Name a new file, such as scores.zip");
        }
    }

    /** A zip ends with its comment. */
    private static boolean isEmptyOrBackup(Path file) throws IOException, BadInputException {
        byte[] comment = Backup.COMMENT.getBytes(StandardCharsets.US_ASCII);
        try (InputStream old = NamedFile.open(file)) {
            long size = Files.size(file);
            old.skipNBytes(Math.max(size - comment.length, 0));
            return size == 0 || Arrays.equals(old.readNBytes(comment.length), comment);
        }
    }
}
