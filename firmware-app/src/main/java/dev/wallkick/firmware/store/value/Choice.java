package dev.wallkick.firmware.store.value;

/** A value chosen in the service menu, and the config's value that it was chosen over. */
public record Choice(String key, String configured, String chosen) {}
