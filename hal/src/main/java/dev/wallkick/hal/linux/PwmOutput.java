package dev.wallkick.hal.linux;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.exception.Pi4JException;
import com.pi4j.io.pwm.Pwm;
import com.pi4j.io.pwm.PwmType;
import com.pi4j.plugin.linuxfs.provider.pwm.LinuxFsPwmProvider;
import java.io.IOException;

/** A square wave on a PWM channel, through Pi4J. Each change is several writes to sysfs, so it may block. */
final class PwmOutput implements Resource {
    private static final float LOUDEST_DUTY_PERCENT = 50;

    private final Context context;
    private final Pwm pwm;

    private PwmOutput(Context context, Pwm pwm) {
        this.context = context;
        this.pwm = pwm;
    }

    static PwmOutput open(PwmChannel where) throws IOException {
        // The provider is named, since detection would swap in mocks on an unknown board.
        Context context = Pi4J.newContextBuilder()
                .noAutoDetect()
                .add(LinuxFsPwmProvider.newInstance(where.folder().toString(), where.chip()))
                .build();
        try {
            return new PwmOutput(
                    context,
                    context.create(Pwm.newConfigBuilder(context)
                            .id("buzzer")
                            .address(where.channel())
                            .pwmType(PwmType.HARDWARE)
                            .shutdown(0)
                            .build()));
        } catch (RuntimeException failure) {
            shutDown(context);
            throw new IOException(failure);
        }
    }

    /** The duty goes with the square of the volume, so that equal steps sound about equal. */
    void play(int hertz, int volume) throws IOException {
        try {
            if (hertz > 0 && volume > 0) {
                float share = volume / 100f;
                pwm.on(LOUDEST_DUTY_PERCENT * share * share, hertz);
            } else if (pwm.isOn()) {
                // The kernel refuses to disable a channel that has never had a period.
                pwm.off();
            }
        } catch (com.pi4j.io.exception.IOException failure) {
            throw new IOException(failure);
        }
    }

    /** Leaves the channel off. */
    @Override
    public void close() {
        shutDown(context);
    }

    private static void shutDown(Context context) {
        try {
            context.shutdown();
        } catch (Pi4JException ignored) {
            // The kernel frees every device when the process ends.
        }
    }
}
