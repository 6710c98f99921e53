package dev.wallkick.firmware.engine;

/** Every setting that changes play. Start from {@link #STANDARD}. */
public final class Rules {
    public static final int MIN_HEIGHT = 4;
    public static final int MAX_HEIGHT = 32;
    public static final int MAX_PREVIEWS = 5;
    public static final int MAX_START_LEVEL = 99;

    public static final Rules STANDARD = new Rules(10, 20, 1, 3, 1, Handling.NORMAL, KickTable.SRS);

    private final int width;
    private final int height;
    private final int spawnDrop;
    private final int previews;
    private final int startLevel;
    private final Handling handling;
    private final KickTable kicks;

    private Rules(
            int width, int height, int spawnDrop, int previews, int startLevel, Handling handling, KickTable kicks) {
        this.width = Limits.within(width, Playfield.MIN_WIDTH, Playfield.MAX_WIDTH, "width");
        this.height = Limits.within(height, MIN_HEIGHT, MAX_HEIGHT, "height");
        this.spawnDrop = Limits.within(spawnDrop, 1, 2, "the spawn drop");
        this.previews = Limits.within(previews, 1, MAX_PREVIEWS, "previews");
        this.startLevel = Limits.within(startLevel, 1, MAX_START_LEVEL, "level");
        this.handling = handling;
        this.kicks = kicks;
    }

    public Rules withField(int width, int height, int spawnDrop) {
        return new Rules(width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public Rules withPreviews(int previews) {
        return new Rules(width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public Rules withStartLevel(int startLevel) {
        return new Rules(width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public Rules withHandling(Handling handling) {
        return new Rules(width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public Rules withKicks(KickTable kicks) {
        return new Rules(width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public int width() {
        return width;
    }

    /** The visible rows. Pieces spawn just above them. */
    public int height() {
        return height;
    }

    /** How far a new piece drops at once: one row, or two where the panel shows nothing above the field. */
    public int spawnDrop() {
        return spawnDrop;
    }

    public int previews() {
        return previews;
    }

    public int startLevel() {
        return startLevel;
    }

    public Handling handling() {
        return handling;
    }

    public KickTable kicks() {
        return kicks;
    }

    /** The column of a new piece's box. */
    public int spawnX(Piece piece) {
        return (width - piece.boxSize()) / 2;
    }

    /** The row of a new piece's box, before the spawn drop. */
    public int spawnY(Piece piece) {
        return height - piece.bottom(Facing.SPAWN);
    }
}
