package dev.wallkick.firmware.tool.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ScreensBenchTest {
    private static final List<String> FLAGS = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    @Test
    void afterTheRehearsalNoFrameLoadsAClass() throws IOException, InterruptedException {
        assertThat(ScreensBench.tour(FLAGS, ScreenTour.Panel.WALL, true).loaded())
                .as("classes that the robot did not reach: see \"Add a screen\" in docs/developing.md")
                .isEmpty();
    }

    @Test
    void withoutItTheTourFindsWhatFramesLoad() throws IOException, InterruptedException {
        assertThat(ScreensBench.tour(FLAGS, ScreenTour.Panel.WALL, false).loaded())
                .anyMatch(name -> name.endsWith(".PlayerControls"))
                .anyMatch(name -> name.contains(".ServiceItems$$Lambda"));
    }
}
