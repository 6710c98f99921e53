package dev.wallkick.sim.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    @TempDir
    Path folder;

    private static List<Boolean> threePolls(FileWatch watch) {
        return List.of(watch.poll(), watch.poll(), watch.poll());
    }

    @Test
    void saveIsReportedOnceAndOnlyWhenItHasEnded() throws IOException {
        Path file = folder.resolve("not-yet.toml");
        FileWatch watch = new FileWatch(List.of(file));
        assertThat(threePolls(watch)).containsOnly(false);
        Files.writeString(file, "half");
        assertThat(watch.poll()).isFalse();
        Files.writeString(file, "half and the rest");
        assertThat(threePolls(watch)).containsExactly(false, true, false);
    }

    @Test
    void folderReportsNewFilesButNotAnEditorsSwapFile() throws IOException {
        FileWatch watch = new FileWatch(List.of(folder));
        Files.writeString(folder.resolve(".mine.drill.swp"), "");
        assertThat(threePolls(watch)).containsOnly(false);
        Files.writeString(folder.resolve("mine.drill"), "");
        assertThat(threePolls(watch)).containsExactly(false, true, false);
    }
}
