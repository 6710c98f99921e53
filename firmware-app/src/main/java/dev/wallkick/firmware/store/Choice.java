package dev.wallkick.firmware.store;

/** A value chosen in the service menu, and the config's value that it was chosen over. */
record Choice(String key, String configured, String chosen) {}
