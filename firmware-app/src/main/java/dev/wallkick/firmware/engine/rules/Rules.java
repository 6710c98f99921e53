package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Limits;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.RotationSystem;
import org.jspecify.annotations.Nullable;

/** Every setting that changes play. Start from {@link #STANDARD}, {@link #CLASSIC} or {@link #ARCADE}. */
public final class Rules {
    public static final int MIN_HEIGHT = 4;
    public static final int MAX_HEIGHT = 32;
    public static final int MAX_PREVIEWS = 5;

    /** Under the modern rules. {@link #highestStartLevel} answers for any. */
    public static final int MAX_START_LEVEL = 99;

    public static final Rules STANDARD = usual(ModernRuleset.CURRENT, 3, Handling.NORMAL, KickTable.SRS);
    public static final Rules CLASSIC = usual(new ClassicRuleset(), 1, ClassicRuleset.HANDLING, KickTable.NONE);
    public static final Rules ARCADE = usual(new ArcadeRuleset(), 1, ArcadeRuleset.HANDLING, KickTable.ARCADE);

    private static final Rules[] EVER_PLAYED = {
        STANDARD,
        CLASSIC,
        ARCADE,
        usual(ModernRuleset.FIRST, 3, Handling.NORMAL, KickTable.SRS),
        usual(ModernRuleset.SECOND, 3, Handling.NORMAL, KickTable.SRS)
    };

    private final Ruleset ruleset;
    private final int width;
    private final int height;
    private final int spawnDrop;
    private final int previews;
    private final int startLevel;
    private final Handling handling;
    private final KickTable kicks;

    private Rules(
            Ruleset ruleset,
            int width,
            int height,
            int spawnDrop,
            int previews,
            int startLevel,
            Handling handling,
            KickTable kicks) {
        this.ruleset = ruleset;
        this.width = Limits.within(width, Playfield.MIN_WIDTH, Playfield.MAX_WIDTH, "width");
        this.height = Limits.within(height, MIN_HEIGHT, MAX_HEIGHT, "height");
        this.spawnDrop = Limits.within(spawnDrop, 1, 2, "the spawn drop");
        this.previews = Limits.within(previews, 1, MAX_PREVIEWS, "previews");
        this.startLevel = Limits.within(startLevel, ruleset.lowestLevel, ruleset.highestStartLevel, "level");
        this.handling = handling;
        this.kicks = kicks;
    }

    private static Rules usual(Ruleset ruleset, int previews, Handling handling, KickTable kicks) {
        return new Rules(ruleset, 10, 20, 1, previews, ruleset.lowestLevel, handling, kicks);
    }

    /** The usual settings of the ruleset with that {@link #rulesetName}, or null if there is none. */
    public static @Nullable Rules named(String rulesetName) {
        for (Rules rules : EVER_PLAYED) {
            if (rules.rulesetName().equals(rulesetName)) {
                return rules;
            }
        }
        return null;
    }

    public Rules withField(int width, int height, int spawnDrop) {
        return new Rules(ruleset, width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public Rules withPreviews(int previews) {
        return new Rules(ruleset, width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public Rules withStartLevel(int startLevel) {
        return new Rules(ruleset, width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public Rules withHandling(Handling handling) {
        return new Rules(ruleset, width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    public Rules withKicks(KickTable kicks) {
        return new Rules(ruleset, width, height, spawnDrop, previews, startLevel, handling, kicks);
    }

    /** These rules if they are of that ruleset already, and otherwise those on this field. */
    public Rules under(Rules other) {
        return ruleset == other.ruleset ? this : other.withField(width, height, spawnDrop);
    }

    public Ruleset ruleset() {
        return ruleset;
    }

    /** Such as {@code classic-1}. The number rises when a release changes how the ruleset plays. */
    public String rulesetName() {
        return ruleset.name;
    }

    /** Whether pieces look and enter as under {@link #STANDARD}, which the bot and finesse rely on. */
    public boolean isModern() {
        return ruleset.rotation == RotationSystem.MODERN;
    }

    /** False for an {@link Action} that does nothing under these rules. */
    public boolean allows(int action) {
        if (action == Action.HOLD || action == Action.HARD_DROP) {
            return isModern();
        }
        return action != Action.ROTATE_HALF || kicks.count(Piece.T, Facing.SPAWN, Facing.HALF_TURN) > 0;
    }

    public int width() {
        return width;
    }

    /** The visible rows. Modern pieces spawn just above them, and the others just inside. */
    public int height() {
        return height;
    }

    /** How far a new modern piece drops at once: one row, or two where the panel shows nothing above the field. */
    public int spawnDrop() {
        return spawnDrop;
    }

    public int previews() {
        return previews;
    }

    public int startLevel() {
        return startLevel;
    }

    public int lowestStartLevel() {
        return ruleset.lowestLevel;
    }

    public int highestStartLevel() {
        return ruleset.highestStartLevel;
    }

    public Handling handling() {
        return handling;
    }

    public KickTable kicks() {
        return kicks;
    }

    /** The piece of that {@link Piece#index}, as it looks under these rules. */
    public Piece piece(int index) {
        return ruleset.rotation.piece(index);
    }

    /** The column of a new piece's box. */
    public int spawnX(Piece piece) {
        return ruleset.rotation.spawnX(piece, width);
    }

    /** The row of a new piece's box, before the spawn drop. */
    public int spawnY(Piece piece) {
        return ruleset.rotation.spawnY(piece, height);
    }
}
