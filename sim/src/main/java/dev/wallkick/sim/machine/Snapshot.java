package dev.wallkick.sim.machine;

import dev.wallkick.hal.Frame;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.inspect.GameFacts;
import java.util.List;
import java.util.Set;

/**
 * All that the window shows at one moment. It never changes, so any thread may read it.
 *
 * @param screen the firmware's name for what it is showing
 * @param panels the main display, then any second one
 * @param games one for each player of the match on show, or none
 * @param error why the latest load failed, or empty
 */
public record Snapshot(
        Build build,
        Programme programme,
        String screen,
        List<PanelFacts> panels,
        Set<Control> down,
        List<GameFacts> games,
        Time time,
        InjectedFaults faults,
        String error) {
    /**
     * The state of the cabinet's clock.
     *
     * @param slowdown how many times slower than life it runs
     * @param tick the ticks since power-on, or those that a seek is heading for
     * @param millis the simulated time that has been on show; unlike the tick, it never goes back
     */
    public record Time(boolean paused, int slowdown, long tick, long millis) {}

    public List<Frame> leds() {
        return panels.stream().map(PanelFacts::leds).toList();
    }

    public List<DisplaySettings> hardware() {
        return panels.stream().map(PanelFacts::hardware).toList();
    }
}
