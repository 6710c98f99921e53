package dev.wallkick.firmware.store.backup;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.Storage;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Zips a state folder, which a running cabinet may be saving to. */
public record BackupWriter(Archive archive, Storage files, Clock clock) {
    private static final String DATABASE = "scores-a.db";

    /** Puts the archive's database in an empty folder. */
    public interface Copier {
        void copyTo(Path folder) throws IOException, BadInputException;
    }

    /** An earlier backup of that name is replaced only once the new one is whole and on the disk. */
    public void write(Path target, Copier copier) throws IOException, BadInputException {
        Path folder = target.toAbsolutePath().resolveSibling(".");
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw Problems.ofFile(
                    target.toString(), "the file cannot be made", "Name one in a folder that you may write to");
        }
        try (Scratch scratch = new Scratch(folder)) {
            Path zip = scratch.folder.resolve("backup.zip");
            copier.copyTo(scratch.folder);
            pack(scratch.folder.resolve(DATABASE), zip);
            try {
                Files.move(zip, target);
            } catch (FileAlreadyExistsException earlier) {
                // Judged only now, since another backup may have taken the name meanwhile.
                requireReplaceable(target);
                Files.move(zip, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException failure) {
            throw new IOException(target + ": no backup was made: " + failure.getMessage(), failure);
        }
    }

    /** The replays are listed after the database was copied, so that each game in it has had its replay saved. */
    private void pack(Path database, Path file) throws IOException {
        List<String> replays =
                files.list().stream().filter(Archive::isReplay).sorted().toList();
        try (FileOutputStream out = new FileOutputStream(file.toFile());
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out))) {
            zip.setComment(Backup.COMMENT + Backup.VERSION);
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(DATABASE));
            long total = Files.copy(database, zip);
            for (String name : replays) {
                byte[] bytes = readOwn(name);
                if (bytes.length > 0) {
                    zip.putNextEntry(new ZipEntry(name));
                    zip.write(bytes);
                    total += bytes.length;
                }
            }
            if (total > Backup.MAX_TOTAL_BYTES || replays.size() >= Backup.MAX_FILES) {
                throw new IOException("it would hold over " + Backup.LIMITS + ". Copy the folder instead.");
            }
            zip.finish();
            zip.flush();
            out.getFD().sync();
        }
    }

    private byte[] readOwn(String name) throws IOException {
        try {
            return files.read(name);
        } catch (ForeignFileException notOurs) {
            return new byte[0];
        }
    }

    /** A slip of the hand must not cost the config, a zip of something else, or the only copy of a game. */
    private void requireReplaceable(Path target) throws IOException, BadInputException {
        if (Files.isRegularFile(target) && Files.size(target) == 0) {
            return;
        }
        boolean replaceable;
        try (Backup backup = Backup.open(target);
                Archive earlier = Archive.open(backup, backup::pathOf, clock)) {
            if (!backup.wasWrittenHere()) {
                throw notABackup(target);
            }
            replaceable = (earlier.isEmpty() || !archive.isEmpty())
                    && archive.queries().hasAllOf(earlier.queries());
        } catch (BadInputException unreadable) {
            throw notABackup(target);
        }
        if (!replaceable) {
            throw Problems.ofFile(
                    target.toString(),
                    "this backup holds what the state folder lacks, so it is kept",
                    "Check --state, or name a new file");
        }
    }

    private static BadInputException notABackup(Path target) {
        return Problems.ofFile(
                target.toString(),
                "this is there already, and is not a backup that can be read, so it is kept",
                "Name a new file");
    }
}
