package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderStorageTest {
    private static final byte[] DATA = {1, 2, 3};

    private final Path folder;

    FolderStorageTest(@TempDir Path parent) {
        folder = parent.resolve("the state");
    }

    @Test
    void writeReplacesTheFileAndClearsAwayAnInterruptedOne() throws IOException {
        try (FolderStorage storage = FolderStorage.open(folder)) {
            assertThat(storage.read("scores")).isEmpty();
            storage.write("scores", new byte[9]);
            Files.write(folder.resolve(".writing"), new byte[5]);
            storage.write("scores", DATA);

            assertThat(storage.read("scores")).isEqualTo(DATA);
            assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".lock", "scores");
        }
    }

    @Test
    void secondInstanceIsRefusedUntilTheFirstCloses() throws IOException {
        FolderStorage first = FolderStorage.open(folder);
        assertThatIOException()
                .isThrownBy(() -> LinuxPlatform.open(folder))
                .withMessageContainingAll("Another instance", folder.toString());
        assertThat(FolderStorage.isInUse(folder)).isTrue();

        first.close();

        assertThat(FolderStorage.isInUse(folder)).isFalse();
        assertThatIOException().isThrownBy(() -> first.write("scores", DATA));
        FolderStorage.open(folder).close();
    }

    @Test
    void readerNeedsNoLockAndMakesNothing() throws IOException {
        FolderStorage reader = FolderStorage.readOnly(folder);
        assertThat(reader.read("scores")).isEmpty();
        assertThatIOException().isThrownBy(() -> reader.write("scores", DATA));
        assertThat(folder).doesNotExist();

        try (FolderStorage writer = FolderStorage.open(folder)) {
            writer.write("scores", DATA);
            assertThat(reader.read("scores")).isEqualTo(DATA);
        }
    }

    @Test
    void unwritableFolderOpensAndSavesOnceItIsMended() throws IOException {
        Files.writeString(folder, "a file in the way");
        try (FolderStorage storage = FolderStorage.open(folder)) {
            assertThat(storage.read("scores")).isEmpty();
            assertThatIOException()
                    .isThrownBy(() -> storage.write("scores", DATA))
                    .withMessageEndingWith("scores: Not a directory");

            Files.delete(folder);
            storage.write("scores", DATA);

            assertThat(storage.read("scores")).isEqualTo(DATA);
            assertThat(FolderStorage.isInUse(folder)).isTrue();
        }
    }

    @Test
    void lockFileThatCannotBeWrittenIsReplaced() throws IOException {
        FolderStorage.open(folder).close();
        Path lock = folder.resolve(".lock");
        assumeTrue(lock.toFile().setWritable(false) && !Files.isWritable(lock), "root can write to any file");

        try (FolderStorage storage = FolderStorage.open(folder)) {
            storage.write("scores", DATA);
            assertThat(storage.read("scores")).isEqualTo(DATA);
        }
    }

    @Test
    void whatIsNotASmallFileInTheFolderIsRefused() throws IOException {
        try (FolderStorage storage = FolderStorage.open(folder)) {
            Files.write(folder.resolve("huge"), new byte[Storage.MAX_BYTES + 1]);
            Files.createDirectory(folder.resolve("inner"));

            assertThatIOException().isThrownBy(() -> storage.read("huge")).withMessageEndingWith("File too large");
            assertThatIOException().isThrownBy(() -> storage.read("inner"));
            assertThatIllegalArgumentException().isThrownBy(() -> storage.write("inner/../../scores", DATA));
        }
    }
}
