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

    final Lock lock = new Lock();
    int level;
    /** As it was after the rows cleared. */
    int stackHeight;

    /** Takes in the game's latest lock. Rare feats that have not been shown yet are kept. */
    void add(Game game) {
        lock.copyFrom(game.lastLock());
        level = game.stats().level();
        stackHeight = game.field().stackHeight();
        effects &= Effect.LEVEL_UP.bit() | Effect.PERFECT_CLEAR.bit() | Effect.GRADE.bit() | Effect.RECORD.bit();
        earn(Effect.PERFECT_CLEAR, lock.isPerfectClear());
        earn(Effect.SPIN, lock.spin() != Spin.NONE);
        earn(Effect.LEVEL_UP, game.report().has(Report.LEVEL_UP));
        earn(Effect.BACK_TO_BACK, lock.isBackToBack());
        earn(Effect.QUAD, lock.lines() == Piece.CELLS);
        earn(Effect.COMBO, lock.combo() > 0);
    }

    void earn(Effect effect, boolean earned) {
        effects |= earned ? effect.bit() : 0;
    }

    boolean has(Effect effect) {
        return (effects & effect.bit()) != 0;
    }
}
