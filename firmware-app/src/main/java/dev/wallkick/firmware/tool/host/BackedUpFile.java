package dev.wallkick.firmware.tool.host;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** A file that is replaced in one step, with what it held kept beside it. */
public final class BackedUpFile {
    private final Path path;

    private BackedUpFile(Path path) {
        this.path = path;
    }

    /** Fails now, rather than after all the questions, if the file cannot be written. A link is written through. */
    public static BackedUpFile at(Path named) throws IOException {
        Path path = Files.exists(named) ? named.toRealPath() : named.toAbsolutePath();
        Path folder = path.getParent();
        if (folder == null || (Files.exists(path) && !Files.isRegularFile(path))) {
            throw new IOException(named + " is not a file. Give --config the name of one, such as cabinet.toml.");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException("There is no folder " + folder + ". Make it, or give --config another file.");
        }
        if (!Files.isWritable(folder) || (Files.exists(path) && !Files.isWritable(path))) {
            throw new IOException("You may not write " + named + ". Use sudo, or give --config another file.");
        }
        return new BackedUpFile(path);
    }

    /** Returns where the file that was replaced now is. */
    public Optional<Path> replace(byte[] content) throws IOException {
        Path draft = unusedName(".new");
        try {
            Optional<Path> copy = Files.exists(path) ? Optional.of(unusedName(".bak")) : Optional.empty();
            if (copy.isPresent()) {
                Files.copy(path, copy.get(), StandardCopyOption.COPY_ATTRIBUTES);
                sync(copy.get());
                // Starting from a copy gives the new file the old one's owner and permissions.
                Files.copy(path, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(draft, content);
            sync(draft);
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            return copy;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private Path unusedName(String ending) {
        Path name = path.resolveSibling(path.getFileName() + ending);
        for (int number = 2; Files.exists(name, LinkOption.NOFOLLOW_LINKS); number++) {
            name = path.resolveSibling(path.getFileName() + ending + number);
        }
        return name;
    }

    private static void sync(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }
}
