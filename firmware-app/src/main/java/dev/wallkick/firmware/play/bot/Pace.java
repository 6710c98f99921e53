package dev.wallkick.firmware.play.bot;

/** How fast and how well a {@link Bot} plays. */
public enum Pace {
    /** For Versus against a beginner: slow, without hold or preview, and careless enough to lose by itself. */
    EASY(16, 45, 7, Reach.GLANCE),
    /** For Versus against a regular player. */
    MEDIUM(9, 22, 8, Reach.SHORT),
    /** For Versus against an expert. */
    HARD(4, 8, 10, Reach.FAR),
    /** At the speed of a champion, for the attract screen. */
    BRISK(2, 4, 10, Reach.FAR),
    /** Full strength, with a press on every tick. */
    FULL(1, 0, 13, Reach.FAR);

    /** A bot keeps up with gravity as a person does: its times shrink with each level, to half by this one. */
    private static final int QUICKEST_LEVEL = 10;

    private static final int CARELESS_EVERY = 5;

    private final int ticksPerPress;
    private final int pauseTicks;
    private final int firstInstantLevel;
    private final Reach reach;

    Pace(int ticksPerPress, int pauseTicks, int firstInstantLevel, Reach reach) {
        this.ticksPerPress = ticksPerPress;
        this.pauseTicks = pauseTicks;
        this.firstInstantLevel = firstInstantLevel;
        this.reach = reach;
    }

    /** The piece's number varies the rhythm, which would otherwise give a machine away. */
    int ticksPerPress(int level, int pieceNumber) {
        return Math.max(1, quickened(varied(ticksPerPress, pieceNumber), level));
    }

    /** The wait before a piece's first press. */
    int pauseTicks(int level, int pieceNumber) {
        return quickened(varied(pauseTicks, pieceNumber), level);
    }

    /** Once the piece falls about a row between presses, it is safest to plan as if it landed at once. */
    FallSpeed fall(int level) {
        return level >= firstInstantLevel ? FallSpeed.INSTANT : FallSpeed.SLOW;
    }

    /** Whether it puts this piece down with no thought for holes. */
    boolean isCareless(int pieceNumber) {
        return this == EASY && pieceNumber % CARELESS_EVERY == CARELESS_EVERY - 1;
    }

    /** How far it looks when it builds spins. */
    Reach reach() {
        return reach;
    }

    /** Up to a quarter more or less, in a cycle that does not line up with the bags. */
    private static int varied(int ticks, int pieceNumber) {
        int eighths = pieceNumber * 3 % 5 - 2;
        return ticks + ticks * eighths / 8;
    }

    private static int quickened(int ticks, int level) {
        return ticks - ticks * (Math.min(level, QUICKEST_LEVEL) - 1) / (2 * (QUICKEST_LEVEL - 1));
    }
}
