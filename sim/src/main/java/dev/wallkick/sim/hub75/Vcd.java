package dev.wallkick.sim.hub75;

import java.nio.charset.StandardCharsets;

/** Records the header as a value change dump, which logic analysers read. Its time starts when it is attached. */
public final class Vcd implements Probe {
    private final StringBuilder text = new StringBuilder("$timescale 1 ns $end\n$scope module pi $end\n");
    private final char[] values = new char[PINS];
    private long start = -1;

    public Vcd() {
        for (int pin = 0; pin < PINS; pin++) {
            text.append("$var wire 1 " + code(pin) + " gpio" + pin + " $end\n");
        }
        text.append("$upscope $end\n$enddefinitions $end\n");
    }

    @Override
    public void see(long nanos, int high, int low) {
        start = start < 0 ? nanos : start;
        text.append('#').append(nanos - start).append('\n');
        for (int pin = 0; pin < PINS; pin++) {
            char value = (high >> pin & 1) == 1 ? '1' : (low >> pin & 1) == 1 ? '0' : 'z';
            if (value != values[pin]) {
                values[pin] = value;
                text.append(value).append(code(pin)).append('\n');
            }
        }
    }

    public byte[] bytes() {
        return text.toString().getBytes(StandardCharsets.US_ASCII);
    }

    private static char code(int pin) {
        return (char) ('A' + pin);
    }
}
