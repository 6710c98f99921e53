package dev.wallkick.hal.linux;

import com.pi4j.boardinfo.datareader.BoardCodeReader;
import com.pi4j.boardinfo.definition.BoardModel;
import com.pi4j.boardinfo.util.BoardInfoHelper;
import com.pi4j.library.gpiod.internal.GpioDContext;
import com.pi4j.library.gpiod.internal.GpioLine;
import com.pi4j.library.gpiod.internal.LineRequestFlag;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.input.HeaderPins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The header's inputs, polled through the library under Pi4J's provider. The provider would start a thread for each pin,
 * which wakes a hundred times a second, and would allocate at every read.
 */
final class GpioPins implements Resource {
    private final GpioDContext chip;
    private final PinChanges changes = new PinChanges();
    private boolean closed;

    private GpioPins(GpioDContext chip) {
        this.chip = chip;
    }

    static GpioPins open() throws HardwareException {
        try {
            NativeLibraries.passOverUnusablePi4j();
            vouchForBoard();
            GpioDContext chip = GpioDContext.getInstance();
            chip.initialize();
            return new GpioPins(chip);
        } catch (LinkageError failure) {
            throw LinuxHost.nativeCodeFailure(failure);
        } catch (IOException | RuntimeException failure) {
            throw new HardwareException(
                    "The GPIO chip of the header cannot be opened. Check that \"gpiodetect\" lists one with a pinctrl"
                            + " label, and use Raspberry Pi OS Bookworm or later.",
                    failure);
        }
    }

    /** Pi4J refuses a Raspberry Pi that is missing from its list, although it finds the chip on all of them alike. */
    private static void vouchForBoard() throws IOException {
        if (!BoardInfoHelper.runningOnRaspberryPi()) {
            Path model = Files.createTempFile("wallkick", ".model");
            try {
                Files.writeString(model, BoardModel.MODEL_5_B.getLabel());
                BoardCodeReader.setModelFilePath(model.toString());
                BoardInfoHelper.reinitialize();
            } finally {
                Files.delete(model);
            }
        }
    }

    synchronized Pin claim(int bcm, boolean pullUp) throws HardwareException {
        try {
            GpioLine line = chip.getOrOpenLine(bcm);
            LineRequestFlag pull = pullUp ? LineRequestFlag.BIAS_PULL_UP : LineRequestFlag.BIAS_PULL_DOWN;
            line.requestBothEdgeEventsFlags("wallkick-" + bcm, pull.getVal());
            changes.watch(line);
            return new Input(line, pullUp);
        } catch (RuntimeException failure) {
            throw new HardwareException(
                    HeaderPins.describe(bcm) + " is in use by another program or an overlay; \"gpioinfo\" shows which."
                            + " If it is the service, run \"sudo systemctl stop wallkick\"; or else choose another pin.",
                    failure);
        }
    }

    long awaitChange(int millis) {
        return changes.await(millis);
    }

    @Override
    public synchronized void close() {
        changes.stop();
        closed = true;
        chip.close();
    }

    private final class Input implements Pin {
        private final GpioLine line;
        private final boolean pulledUp;

        Input(GpioLine line, boolean pulledUp) {
            this.line = line;
            this.pulledUp = pulledUp;
        }

        /** Reading a line after it is closed would touch freed native memory. */
        @Override
        public boolean isHigh() {
            synchronized (GpioPins.this) {
                return closed ? pulledUp : line.getValue() != 0;
            }
        }
    }
}
