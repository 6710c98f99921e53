package dev.wallkick.firmware.store.value;

import java.util.HexFormat;

/**
 * One game that is kept, under its present name.
 *
 * @param id tells this game from every other, in any table, file or backup
 * @param event the one that was running when it ended, or 0
 */
public record Score(long id, String name, Result result, Moment ended, long event, ReplayRef replay) {
    /** Stands for the name until initials are entered. */
    public static final String UNNAMED = "---";

    public long score() {
        return result.score();
    }

    public int lines() {
        return result.lines();
    }

    public int ticks() {
        return result.ticks();
    }

    public String hexId() {
        return HexFormat.of().toHexDigits(id);
    }

    public Score named(String newName) {
        return new Score(id, newName, result, ended, event, replay);
    }

    /** Whether the two belong to one player. {@link #UNNAMED} is nobody's name. */
    public boolean sharesNameWith(Score other) {
        return name.equals(other.name) && !name.equals(UNNAMED);
    }

    /** Whether the two are one game, as it stands in two tables or under two names. */
    public boolean isSameGameAs(Score other) {
        return id == other.id;
    }
}
