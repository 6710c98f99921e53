package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;

/** What a lock achieved, kept for as long as it is celebrated, since the engine reuses its own record. */
final class Feat {
    /** The {@link Effect#bit() bits} of the effects that it earned. */
    int effects;

    int lines;
    int spin;
    int combo;
    int level;

    /** As it was before the rows cleared. */
    int stackHeight;

    /** The middle of the piece's box. */
    int column;

    int row;

    /** Takes in the game's latest lock. Rare feats that have not been shown yet are kept. */
    void add(Game game) {
        Lock lock = game.lastLock();
        lines = lock.lines();
        spin = lock.spin();
        combo = lock.combo();
        level = game.stats().level();
        stackHeight = game.field().stackHeight() + lines;
        column = lock.x() + lock.piece().boxSize() / 2;
        row = lock.y() + lock.piece().boxSize() / 2;
        effects &= Effect.LEVEL_UP.bit() | Effect.PERFECT_CLEAR.bit() | Effect.GRADE.bit() | Effect.RECORD.bit();
        earn(Effect.PERFECT_CLEAR, lock.isPerfectClear());
        earn(Effect.SPIN, spin != Spin.NONE);
        earn(Effect.LEVEL_UP, game.report().has(Report.LEVEL_UP));
        earn(Effect.BACK_TO_BACK, lock.isBackToBack());
        earn(Effect.QUAD, lines == Piece.CELLS);
        earn(Effect.COMBO, combo > 0);
    }

    void earn(Effect effect, boolean earned) {
        effects |= earned ? effect.bit() : 0;
    }

    boolean has(Effect effect) {
        return (effects & effect.bit()) != 0;
    }

    void copyFrom(Feat other) {
        effects = other.effects;
        lines = other.lines;
        spin = other.spin;
        combo = other.combo;
        level = other.level;
        stackHeight = other.stackHeight;
        column = other.column;
        row = other.row;
    }
}
