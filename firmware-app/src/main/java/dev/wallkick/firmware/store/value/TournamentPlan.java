package dev.wallkick.firmware.store.value;

import java.util.List;

/**
 * A tournament as it began.
 *
 * @param format the word for it
 * @param firstTo how many games win a bout
 * @param names in the order that was drawn
 */
public record TournamentPlan(long id, String format, String mode, int firstTo, List<String> names, Moment began) {
    /** Every plan's fact is about this, so that the index finds them among any number of games. */
    public static final long ABOUT = 1;
}
