package dev.wallkick.hal.linux;

import com.pi4j.boardinfo.datareader.BoardCodeReader;
import com.pi4j.boardinfo.definition.BoardModel;
import com.pi4j.boardinfo.util.BoardInfoHelper;
import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.library.gpiod.internal.GpioDContext;
import com.pi4j.plugin.gpiod.provider.gpio.digital.GpioDDigitalInputProvider;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.input.HeaderPins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The header's inputs, through Pi4J. They are polled, because its listener threads can die without a word. */
final class GpioPins implements Resource {
    private static final long LISTENER_START_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final Context context;
    private long claimedAt = System.nanoTime() - LISTENER_START_NANOS;
    private boolean closed;

    GpioPins(Context context) {
        this.context = context;
    }

    static GpioPins open() throws HardwareException {
        Pi4jContexts.silenceLog();
        try {
            vouchForBoard();
            // A context only logs the failure of its provider, so the chip is opened here, where it throws.
            GpioDContext.getInstance().initialize();
            return new GpioPins(Pi4jContexts.of(GpioDDigitalInputProvider.newInstance()));
        } catch (LinkageError failure) {
            throw Pi4jContexts.nativeCodeFailure(failure);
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
            DigitalInput input = context.create(DigitalInput.newConfigBuilder(context)
                    .id("wallkick-" + bcm)
                    .address(bcm)
                    .pull(pullUp ? PullResistance.PULL_UP : PullResistance.PULL_DOWN)
                    .debounce(0L));
            claimedAt = System.nanoTime();
            return new Input(input, pullUp);
        } catch (RuntimeException failure) {
            throw new HardwareException(
                    HeaderPins.describe(bcm) + " is in use by another program or an overlay; \"gpioinfo\" shows which."
                            + " If it is the service, run \"sudo systemctl stop wallkick\"; or else choose another pin.",
                    failure);
        }
    }

    @Override
    public synchronized void close() {
        // Pi4J does not stop a listener thread that has yet to start, which would then use a freed line.
        while (System.nanoTime() - claimedAt < LISTENER_START_NANOS) {
            LockSupport.parkNanos(claimedAt + LISTENER_START_NANOS - System.nanoTime());
        }
        closed = true;
        Pi4jContexts.shutDown(context);
    }

    private final class Input implements Pin {
        private final DigitalInput input;
        private final boolean pulledUp;

        Input(DigitalInput input, boolean pulledUp) {
            this.input = input;
            this.pulledUp = pulledUp;
        }

        /** Reading a line after it is closed would touch freed native memory. */
        @Override
        public boolean isHigh() {
            synchronized (GpioPins.this) {
                return closed ? pulledUp : input.isHigh();
            }
        }
    }
}
