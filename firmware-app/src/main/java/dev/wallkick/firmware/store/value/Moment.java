package dev.wallkick.firmware.store.value;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** A date and time, with the cabinet's distance from UTC just then. */
public record Moment(long epochSeconds, int offsetMinutes) {
    public static final Moment UNKNOWN = new Moment(0, 0);

    /** The end of the year 9999. */
    private static final long LAST_SECOND = 253_402_300_799L;

    private static final int FURTHEST_OFFSET_MINUTES = 18 * 60;
    private static final int SECONDS_PER_DAY = 24 * 60 * 60;

    /** What no calendar could hold is unknown. */
    public Moment {
        if (epochSeconds <= 0 || epochSeconds > LAST_SECOND || Math.abs(offsetMinutes) > FURTHEST_OFFSET_MINUTES) {
            epochSeconds = 0;
            offsetMinutes = 0;
        }
    }

    public boolean isKnown() {
        return epochSeconds != 0;
    }

    /** The local date, in days since 1970. */
    public long day() {
        return (epochSeconds + 60L * offsetMinutes) / SECONDS_PER_DAY;
    }

    /** Such as {@code 2026-03-14T15:09:26+01:00}, or null if unknown. */
    @Nullable
    public String text() {
        return isKnown()
                ? DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                        Instant.ofEpochSecond(epochSeconds).atOffset(ZoneOffset.ofTotalSeconds(60 * offsetMinutes)))
                : null;
    }
}
