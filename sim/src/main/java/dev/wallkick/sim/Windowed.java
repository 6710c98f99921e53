package dev.wallkick.sim;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.sim.audio.SoundCard;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.machine.Simulator;
import dev.wallkick.sim.machine.SimulatorThread;
import dev.wallkick.sim.swing.SimulatorWindow;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One run in a window, from opening it until it is closed. */
final class Windowed {
    private Windowed() {}

    static void run(Build build, Programme programme, @Nullable Path state, int pitch, PrintWriter notices)
            throws BadInputException, HardwareException, InterruptedException {
        requireDisplay();
        Path folder = state == null ? StateFolder.forThisUser() : state;
        try (FolderStorage storage =
                state == null ? StateFolder.openFree(folder, notices) : FolderStorage.open(state)) {
            SimulatorWindow.prepare();
            Simulator bench = new Simulator(build, programme, storage);
            SoundCard.play(bench.sound());
            try (SimulatorThread thread = new SimulatorThread(bench)) {
                SimulatorWindow window = SimulatorWindow.open(bench.snapshot(), thread, folder, pitch);
                // Ctrl+C in the terminal saves a game in progress, as SIGTERM does on a cabinet.
                Runtime.getRuntime().addShutdownHook(new Thread(thread::close, "shutdown"));
                thread.start(window::show, window::complain);
                window.awaitClose();
            }
        }
    }

    private static void requireDisplay() throws HardwareException {
        String problem = "There is no display to open a window on. Start it from a desktop, or use --headless.";
        try {
            if (GraphicsEnvironment.isHeadless()
                    || GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length == 0) {
                throw new HardwareException(problem);
            }
        } catch (AWTError unreachable) {
            throw new HardwareException(problem, unreachable);
        } catch (UnsatisfiedLinkError missing) {
            throw new HardwareException(
                    "This Java cannot open windows. Install the full package, such as openjdk-17-jre, or use --headless.",
                    missing);
        }
    }
}
