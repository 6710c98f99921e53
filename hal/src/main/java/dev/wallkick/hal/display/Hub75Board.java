package dev.wallkick.hal.display;

import dev.wallkick.hal.Keyed;
import java.util.List;

/** The HUB75 adapter on this Pi's header, named as in the server's {@code --led-gpio-mapping}. */
public enum Hub75Board implements Keyed {
    /** The server runs on another machine. */
    NONE,
    ADAFRUIT_HAT,
    ADAFRUIT_HAT_PWM,
    /** With one chain of panels. */
    REGULAR;

    /** BCM numbers, with the E address line that only 64-row panels use. */
    List<Integer> pins() {
        return switch (this) {
            case NONE -> List.of();
            case ADAFRUIT_HAT -> List.of(4, 5, 6, 12, 13, 16, 17, 20, 21, 22, 23, 24, 26, 27);
            case ADAFRUIT_HAT_PWM -> List.of(4, 5, 6, 12, 13, 16, 17, 18, 20, 21, 22, 23, 24, 26, 27);
            case REGULAR -> List.of(4, 7, 8, 9, 10, 11, 15, 17, 18, 22, 23, 24, 25, 27);
        };
    }
}
