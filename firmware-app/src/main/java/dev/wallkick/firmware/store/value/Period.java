package dev.wallkick.firmware.store.value;

/** Which games a table is made of: those of an event, or else of a {@linkplain Moment#day day}, or else all. */
public record Period(long event, long day) {
    public static final Period ALL_TIME = new Period(0, 0);

    public static Period ofEvent(long id) {
        return new Period(id, 0);
    }

    /** A record's own {@code equals} would cost a command some 30 ms to set up. */
    public boolean isAllTime() {
        return event == 0 && day == 0;
    }

    public static Period ofDay(long day) {
        return new Period(0, day);
    }
}
