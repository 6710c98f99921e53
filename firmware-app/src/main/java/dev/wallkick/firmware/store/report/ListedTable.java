package dev.wallkick.firmware.store.report;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One top ten, best first.
 *
 * @param rules how the config changed the game, or empty
 * @param period {@link #ALL_TIME}, {@link #TODAY} or {@link #EVENT}
 * @param since when an event began, as {@link ListedScore#date}
 */
public record ListedTable(
        String mode,
        String profile,
        int columns,
        int rows,
        String rules,
        boolean rankedByTime,
        String period,
        @Nullable String since,
        List<ListedScore> scores) {
    public static final String ALL_TIME = "all-time";
    public static final String TODAY = "today";
    public static final String EVENT = "event";

    /** A table from a build with other modes is listed as a Marathon's is. */
    public Mode playedAs() {
        return Objects.requireNonNullElse(Modes.byId(mode), Modes.MARATHON);
    }

    /** Such as {@code marathon, normal, 10x20, house rules: level 15}. */
    String title() {
        return title(mode, profile, columns, rows, rules);
    }

    public static String title(String mode, String profile, int columns, int rows, String rules) {
        return mode + ", " + profile + ", " + columns + "x" + rows + (rules.isEmpty() ? "" : ", house rules: " + rules);
    }
}
