package dev.wallkick.firmware.play.bot;

/** A style of play: says how good a {@link Plan} is. Only the scores of plans of one length are compared. */
interface Judge {
    /** What a plan has earned, given the plan that it adds one lock to. */
    int reward(Plan before, Plan after, int pose, int lines);

    /** What its position promises. */
    int worth(Plan plan);
}
