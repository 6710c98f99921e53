package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Display;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Switches.Fault;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayWorker;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.display.TestPattern;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.Inputs;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The doctor's last part, through the cabinet's own drivers: the test pattern, and each button as it moves. */
final class LiveTest {
    private final Inputs inputs;
    private final Clock clock;
    private final List<DisplayWorker> workers = new ArrayList<>();
    private final List<String> descriptions = new ArrayList<>();

    private LiveTest(Inputs inputs, Clock clock) {
        this.inputs = inputs;
        this.clock = clock;
    }

    /** Claims the pins and the displays as {@code run} would, and sends nothing yet. Null if that fails. */
    static @Nullable LiveTest open(
            Config config,
            UnaryOperator<String> taught,
            List<DisplaySettings> displays,
            Platform platform,
            Findings findings) {
        try {
            LiveTest test = new LiveTest(Inputs.open(config.inputs(), platform), platform.clock());
            test.inputs.teaching().recallFrom(taught);
            for (DisplaySettings display : displays) {
                test.prepare(display, Displays.open(display, platform));
            }
            test.checkButtons(config, findings);
            return test;
        } catch (HardwareException failure) {
            findings.fail("start-up", failure);
            return null;
        }
    }

    void run(Duration time, PrintWriter out) {
        out.println();
        descriptions.forEach(out::println);
        out.println("Press each button. This ends in " + time.toSeconds() + " s, or with Ctrl-C.");
        out.flush();
        inputs.start((name, job) -> {
            Thread thread = new Thread(job, "wallkick-" + name);
            thread.setDaemon(true);
            thread.start();
        });
        Thread onInterrupt = new Thread(this::blank);
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        Set<String> unseen = namesWhere(inputs::isWired);
        watch(clock.nanos() + time.toNanos(), unseen, out);
        Set<String> faulty = namesWhere((player, button) -> inputs.fault(player, button) != Fault.NONE);
        printDisplayFaults(out);
        blank();
        inputs.close();
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
        if (!faulty.isEmpty()) {
            out.println("Stuck or chattering: " + String.join(", ", faulty) + ".");
        }
        out.println(unseen.isEmpty() ? "Every button was pressed." : "Not pressed: " + String.join(", ", unseen) + ".");
    }

    private void prepare(DisplaySettings settings, Display display) {
        String name = displayName(workers.size());
        Frame pattern = new Frame(display.width(), display.height());
        pattern.setBrightness(settings.light().brightness());
        TestPattern.draw(pattern);
        DisplayWorker worker = new DisplayWorker(name, display, clock);
        worker.offer(pattern);
        workers.add(worker);
        descriptions.add("On the " + name + " you should see " + TestPattern.description(settings.type()) + ".");
    }

    private void checkButtons(Config config, Findings findings) {
        InputSettings settings = config.inputs();
        for (GpioSettings panel : settings.gpio()) {
            panel.pins().forEach((button, pin) -> {
                if (inputs.isDown(panel.player(), button)) {
                    findings.warn(
                            "buttons",
                            name(panel.player(), button) + " on " + HeaderPins.describe(pin) + " reads as pressed.",
                            "Wire the switch's COM and NO lugs, not NC, and see that active_high suits the wiring.");
                }
            });
        }
        if (namesWhere(inputs::isWired).isEmpty() && config.phones()) {
            findings.ok("buttons", "none, since visitors play on their phones");
        } else if (namesWhere(inputs::isWired).isEmpty()) {
            findings.warn("buttons", "The config has none, so nobody can play.", "Add a [gpio] or a [usb] table.");
        } else if (namesWhere(inputs::isDown).isEmpty() && !settings.gpio().isEmpty()) {
            findings.ok("buttons", "every pin is free, and no switch is closed");
        }
    }

    private void watch(long until, Set<String> unseen, PrintWriter out) {
        while (until - clock.nanos() > 0) {
            workers.forEach(DisplayWorker::step);
            inputs.poll();
            for (int edge = inputs.nextEdge(); edge != Edge.NONE; edge = inputs.nextEdge()) {
                String name = name(Edge.player(edge), Edge.button(edge));
                unseen.remove(name);
                out.println("  " + name + (Edge.isPress(edge) ? " down" : " up"));
                out.flush();
            }
            clock.sleepUntil(clock.nanos() + inputs.pollNanos());
        }
    }

    private void printDisplayFaults(PrintWriter out) {
        for (int index = 0; index < workers.size(); index++) {
            String fault = workers.get(index).fault();
            if (fault != null) {
                out.println("The pattern did not reach the " + displayName(index) + ": " + fault + ".");
            }
        }
    }

    private static String displayName(int index) {
        return index == 0 ? "display" : "second display";
    }

    private void blank() {
        workers.forEach(DisplayWorker::blankAndStop);
    }

    private static Set<String> namesWhere(BiPredicate<Integer, Button> holds) {
        Set<String> names = new LinkedHashSet<>();
        for (int player = 0; player < InputSettings.PLAYERS; player++) {
            for (Button button : Button.values()) {
                if (holds.test(player, button)) {
                    names.add(name(player, button));
                }
            }
        }
        return names;
    }

    private static String name(int player, Button button) {
        return player == 0 ? button.key() : "player 2 " + button.key();
    }
}
