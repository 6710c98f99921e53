package dev.wallkick.sim;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Hub75Driver;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.hub75.Gpio;
import dev.wallkick.hal.hub75.Panels;
import dev.wallkick.hal.hub75.Refresher;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import dev.wallkick.sim.hub75.GpioBlock;
import dev.wallkick.sim.hub75.ShiftRegisterPanels;
import dev.wallkick.sim.hub75.Vcd;
import dev.wallkick.sim.machine.Saving;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** One refresh by the built-in HUB75 driver, on a model of a Pi 3. */
final class PinTrace {
    private static final int GENERATION = 3;

    private final Panels panels;

    /** Refuses a display that the driver could not refresh. */
    PinTrace(Config config) throws BadInputException {
        DisplaySettings display = config.display();
        if (display.type() != DisplayType.HUB75) {
            throw new BadInputException("--pins: it traces a HUB75 panel, and this display is "
                    + display.type().key() + ". Use a cabinet with type = \"hub75\", or leave --pins out.");
        }
        Hub75Server described = config.hub75Server();
        try {
            panels = (described == null ? onePanel(display) : described).panels(GENERATION);
        } catch (UnsupportedPanelException refusal) {
            throw new BadInputException("--pins: the built-in driver cannot refresh this display: "
                    + refusal.getMessage() + ". "
                    + (described == null
                            ? "Describe its panels in a [hub75] table."
                            : "It needs the Flaschen-Taschen server, so leave --pins out."));
        }
    }

    /** Saves the trace of a frame's datagrams, and returns a line on what the panels made of it. */
    String save(Path file, List<ByteBuffer> frame) throws IOException {
        GpioBlock header = new GpioBlock();
        Refresher driver = new Refresher(panels, Gpio.of(GENERATION), header);
        driver.prepare();
        Vcd trace = new Vcd();
        ShiftRegisterPanels model = new ShiftRegisterPanels(
                panels.board().key(), panels.columns() * panels.chain(), panels.rows(), panels.parallel());
        header.attach(trace);
        header.attach(model);
        driver.startUp();
        frame.forEach(driver::receive);
        driver.refresh();
        driver.darken();
        header.report();
        Saving.write(file, trace.bytes());
        return String.format(
                Locale.ROOT,
                "%s, slowdown %d, %d ns a store: %.0f Hz, lit %.0f%% of the time, faults: %s",
                panels.board().key(),
                panels.slowdown(),
                GpioBlock.ACCESS_NANOS,
                model.hertz(),
                100 * model.litShare(),
                model.faults().isEmpty() ? "none" : model.faults());
    }

    private static Hub75Server onePanel(DisplaySettings display) {
        Hub75Board board = display.connection().board();
        return new Hub75Server(
                board == Hub75Board.NONE ? Hub75Board.ADAFRUIT_HAT : board,
                display.panelWidth(),
                display.panelHeight(),
                1,
                1,
                "",
                Hub75Server.USUAL_SLOWDOWN,
                "",
                Hub75Driver.BUILT_IN);
    }
}
