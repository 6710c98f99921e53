package dev.wallkick.firmware.store.value;

/**
 * An event that an owner began.
 *
 * @param number from 1, oldest first
 * @param games how many can be listed
 */
public record Event(int number, long id, Moment began, Moment ended, boolean running, long games) {}
