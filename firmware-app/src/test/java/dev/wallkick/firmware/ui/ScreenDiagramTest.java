package dev.wallkick.firmware.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ScreenDiagramTest {
    @Test
    void theArchitecturePageDrawsEveryScreenOfTheTour() throws IOException {
        Set<String> seen = new TreeSet<>();
        new Tour(new Booth().sized(64, 64), at -> seen.add(at.screen())).go();
        String page = Files.readString(Path.of("../docs/architecture.md"));
        String diagram = page.substring(page.indexOf("## Screens")).split("```", -1)[1];
        assertThat(diagram.split("[^a-z-]+", -1)).containsAll(seen);
    }
}
