package dev.wallkick.firmware.engine;

import static dev.wallkick.firmware.engine.RandomPlay.randomCall;
import static dev.wallkick.firmware.engine.RandomPlay.randomSetup;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.mode.Modes;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever is pressed, under whatever rules. */
class AnyInputTest {
    private static final int CALLS = 3000;

    @Property(tries = 300, seed = "1")
    void cellsNeverOverlapOrGoMissingAndOneCallLocksAtMostOnePiece(@ForAll long seed) {
        Random random = new Random(seed);
        MatchSetup setup = randomSetup(random);
        Match match = new Match(new MatchSetup(Modes.ENDLESS, setup.rules(), setup.seed()));
        Game game = match.game(0);
        Playfield field = game.field();
        int locks = 0;
        for (int call = 0; call < CALLS && !match.isOver(); call++) {
            randomCall(match, random);
            locks += game.report().has(Report.LOCKED) ? 1 : 0;
            assertThat(game.stats().pieces()).isEqualTo(locks);
            int cells = 0;
            for (int y = 0; y < Playfield.ROWS; y++) {
                cells += Integer.bitCount(field.row(y));
            }
            assertThat(cells).isEqualTo(4 * locks - field.width() * game.stats().lines());
            if (game.hasPiece() && overlaps(game.piece(), field, 0)) {
                assertThat(game.rules().rulesetName()).isEqualTo("classic-1");
            } else if (game.hasPiece()) {
                assertGhostIsTheFirstRestingPlace(game.piece(), field);
            }
        }
    }

    private static void assertGhostIsTheFirstRestingPlace(ActivePiece piece, Playfield field) {
        int drop = 0;
        while (!overlaps(piece, field, drop)) {
            drop++;
        }
        assertThat(piece.dropRoom()).isNotNegative().isEqualTo(drop - 1);
    }

    private static boolean overlaps(ActivePiece piece, Playfield field, int drop) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            if (field.isFilled(piece.cellX(cell), piece.cellY(cell) - drop)) {
                return true;
            }
        }
        return false;
    }

    @Property(tries = 60, seed = "2")
    void twoRunsNeverDiffer(@ForAll long seed) {
        Random firstRandom = new Random(seed);
        Random secondRandom = new Random(seed);
        Match first = new Match(randomSetup(firstRandom));
        Match second = new Match(randomSetup(secondRandom));
        for (int call = 0; call < CALLS && !first.isOver(); call++) {
            randomCall(first, firstRandom);
            randomCall(second, secondRandom);
            assertThat(second.hash()).isEqualTo(first.hash());
        }
    }
}
