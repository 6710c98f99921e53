package dev.wallkick.hal.hub75;

import dev.wallkick.hal.display.Hub75Board;
import java.util.Arrays;

/** Which bit of the GPIO registers is which of the panels' signals. */
final class Pinout {
    /** R1 G1 B1 R2 G2 B2 of each socket. */
    private static final int[] REGULAR_DATA = {11, 27, 7, 8, 9, 10, 12, 5, 6, 19, 13, 20, 14, 2, 3, 26, 16, 21};

    private static final int[] ADAFRUIT_DATA = {5, 13, 6, 12, 16, 23};
    /** A to E. */
    private static final int[] REGULAR_ADDRESS = {22, 23, 24, 25, 15};

    private static final int[] ADAFRUIT_ADDRESS = {22, 26, 27, 20, 24};
    private static final int LINES_PER_SOCKET = 6;
    /** The PWM modification of Adafruit's boards joins these. */
    private static final int JOINED = 1 << 4 | 1 << 18;

    /** Low lights the row. */
    final int enable;

    final int clock = 1 << 17;
    final int latch;
    final int data;
    final int address;
    private final int spare;
    private final int[] dataPins;
    private final int[] addressPins;

    Pinout(Panels panels) {
        boolean regular = panels.board() == Hub75Board.REGULAR;
        enable = 1 << (panels.board() == Hub75Board.ADAFRUIT_HAT ? 4 : 18);
        latch = 1 << (regular ? 4 : 21);
        spare = regular ? 0 : JOINED & ~enable;
        dataPins = Arrays.copyOf(regular ? REGULAR_DATA : ADAFRUIT_DATA, LINES_PER_SOCKET * panels.parallel());
        addressPins = regular ? REGULAR_ADDRESS : ADAFRUIT_ADDRESS;
        data = Arrays.stream(dataPins).map(pin -> 1 << pin).sum();
        address = addressOf(panels.rows() / 2 - 1);
    }

    /** The bit of one data line, counting through the sockets. */
    int line(int index) {
        return 1 << dataPins[index];
    }

    int addressOf(int row) {
        int bits = 0;
        for (int line = 0; line < addressPins.length; line++) {
            bits |= (row >> line & 1) << addressPins[line];
        }
        return bits;
    }

    /** Output enable is high before it is an output, and an output before anything else moves. */
    void claim(Gpio gpio, Registers registers) {
        registers.store(gpio.set, enable);
        if (spare != 0) {
            gpio.makeInput(registers, Integer.numberOfTrailingZeros(spare));
        }
        gpio.makeOutput(registers, Integer.numberOfTrailingZeros(enable), false);
        int others = clock | latch | data | address;
        registers.store(gpio.clear, others);
        for (int pin = 0; pin < Integer.SIZE; pin++) {
            if ((others >> pin & 1) != 0) {
                gpio.makeOutput(registers, pin, ((clock | latch) >> pin & 1) != 0);
            }
        }
    }
}
