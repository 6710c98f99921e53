package dev.wallkick.firmware.internal.parse;

/** One {@code name = value} as it was typed. The value is of whichever class the TOML parser chose. */
record Entry(String name, Object value, int line) {}
