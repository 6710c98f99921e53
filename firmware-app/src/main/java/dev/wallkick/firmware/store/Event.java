package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Moment;

/**
 * The tables that run beside the all-time ones: since the owner began an event, or else of one day.
 *
 * @param key names the event that was begun, or is the {@link Moment#day}
 */
record Event(boolean begun, long key, Moment since, Tables tables) {
    static final Event NONE = ofDay(0);

    static Event ofDay(long day) {
        return new Event(false, day, Moment.UNKNOWN, Tables.NONE);
    }

    boolean sameAs(Event other) {
        return begun == other.begun && key == other.key;
    }

    /** Yesterday's tables are not shown, nor any day's while the date is unknown. */
    Tables tablesOn(long day) {
        return begun || key == day ? tables : Tables.NONE;
    }

    Event holding(Tables others) {
        return new Event(begun, key, since, others);
    }

    Event with(TableId id, Ranking ranking, Score game) {
        if (!begun && !game.ended().isKnown()) {
            return this;
        }
        Event current =
                begun || key == game.ended().day() ? this : ofDay(game.ended().day());
        return current.holding(current.tables.with(id, ranking, game));
    }
}
