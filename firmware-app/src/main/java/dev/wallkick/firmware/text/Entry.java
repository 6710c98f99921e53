package dev.wallkick.firmware.text;

/**
 * One {@code name = value} as it was typed.
 *
 * @param value of whichever class the TOML parser chose
 * @param digits a number's own spelling, such as {@code 1.000}, or empty
 */
record Entry(String name, Object value, String digits, int line) {}
