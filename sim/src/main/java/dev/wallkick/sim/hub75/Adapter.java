package dev.wallkick.sim.hub75;

import java.util.List;

/**
 * Which GPIO a board joins to each wire of the ribbon cable.
 *
 * @param address A to E
 * @param data R1, G1, B1, R2, G2 and B2 of each socket in turn
 */
record Adapter(int enable, int clock, int latch, List<Integer> address, List<Integer> data) {
    static Adapter named(String board) {
        return switch (board) {
            case "regular" ->
                new Adapter(
                        18,
                        17,
                        4,
                        List.of(22, 23, 24, 25, 15),
                        List.of(11, 27, 7, 8, 9, 10, 12, 5, 6, 19, 13, 20, 14, 2, 3, 26, 16, 21));
            case "adafruit-hat" -> adafruit(4);
            case "adafruit-hat-pwm" -> adafruit(18);
            default -> throw new IllegalArgumentException("There is no model of the board " + board + ".");
        };
    }

    static int mask(List<Integer> pins) {
        return pins.stream().mapToInt(pin -> 1 << pin).sum();
    }

    private static Adapter adafruit(int enable) {
        return new Adapter(enable, 17, 21, List.of(22, 26, 27, 20, 24), List.of(5, 13, 6, 12, 16, 23));
    }
}
