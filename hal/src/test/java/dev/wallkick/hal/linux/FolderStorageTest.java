package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    void lockFileThatCannotBeWrittenIsReplaced() throws IOException, InterruptedException {
        FolderStorage.open(folder).close();
        Path lock = folder.resolve(".lock");
        assertThat(lock.toFile().setWritable(false)).isTrue();

        ProcessBuilder saver = OtherJvm.running("-Xshare:auto", Saver.class, folder.toString());
        if (Files.isWritable(lock)) {
            // Root writes to any file, unless it gives up that power.
            saver.command().addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }
        Process process = saver.redirectErrorStream(true).start();

        assertThat(process.getInputStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("scores")).hasBinaryContent(DATA);
    }

    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) throws IOException {
            Path folder = Path.of(arguments[0]);
            if (Files.isWritable(folder.resolve(".lock"))) {
                throw new AssertionError("the lock file can be written, so nothing would be tested");
            }
            try (FolderStorage storage = FolderStorage.open(folder)) {
                storage.write("scores", DATA);
            }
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

    @Test
    void filesThatAreSyncedTogetherReplaceALinkAndMayGoMeanwhile(@TempDir Path home) throws IOException {
        Path other = Files.write(home.resolve("other"), new byte[] {9});
        try (FolderStorage storage = FolderStorage.open(home.resolve("state"))) {
            Files.createSymbolicLink(home.resolve("state/linked"), other);
            storage.writeUnsynced("linked", new byte[] {1});
            storage.writeUnsynced("gone", new byte[] {2});
            storage.delete("gone");
            storage.sync();
            assertThat(storage.list()).containsExactly("linked");
            assertThat(storage.read("linked")).containsExactly(1);
            assertThat(Files.readAllBytes(other)).containsExactly(9);
        }
    }
}
