package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Limits;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.SeededRandom;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.engine.rules.Ruleset;

/** The pieces to come: a scenario's own first, then the ruleset's unless the scenario has a goal. */
public final class PieceQueue {
    private final Scenario scenario;
    private final int previews;
    private final Ruleset ruleset;
    private final SeededRandom random;

    // The current seven and the next, which is enough for the longest preview.
    private final int[] dealt = new int[2 * Piece.COUNT];
    private int takenFromScenario;
    private int takenFromDealt;

    PieceQueue(Scenario scenario, Rules rules, long seed) {
        this.scenario = scenario;
        previews = rules.previews();
        ruleset = rules.ruleset();
        random = new SeededRandom(seed);
        ruleset.deal(dealt, 0, random);
        ruleset.deal(dealt, Piece.COUNT, random);
    }

    /** How many pieces the player may see. It shrinks as a drill's queue runs out. */
    public int previewCount() {
        return scenario.hasGoal() ? Math.min(previews, leftInScenario()) : previews;
    }

    /** A coming piece, 0 being the next. */
    public Piece preview(int index) {
        return coming(Limits.within(index, 0, previewCount() - 1, "the preview"));
    }

    private Piece coming(int index) {
        int beyondScenario = index - leftInScenario();
        return ruleset.rotation.piece(
                beyondScenario < 0
                        ? scenario.piece(takenFromScenario + index).index()
                        : dealt[takenFromDealt + beyondScenario]);
    }

    /** Whether the bag that the next piece comes from still holds that piece. False under rules without bags. */
    public boolean isInBag(Piece piece) {
        for (int slot = takenFromDealt; slot < Piece.COUNT && ruleset.dealsBags(); slot++) {
            if (dealt[slot] == piece.index()) {
                return true;
            }
        }
        return false;
    }

    /** Only a drill's queue ends. */
    boolean isSpent() {
        return scenario.hasGoal() && leftInScenario() == 0;
    }

    private int leftInScenario() {
        return scenario.pieceCount() - takenFromScenario;
    }

    Piece take() {
        Piece piece = coming(0);
        if (leftInScenario() > 0) {
            takenFromScenario++;
        } else if (++takenFromDealt == Piece.COUNT) {
            System.arraycopy(dealt, Piece.COUNT, dealt, 0, Piece.COUNT);
            ruleset.deal(dealt, Piece.COUNT, random);
            takenFromDealt = 0;
        }
        return piece;
    }

    void copyFrom(PieceQueue other) {
        random.copyFrom(other.random);
        System.arraycopy(other.dealt, 0, dealt, 0, dealt.length);
        takenFromScenario = other.takenFromScenario;
        takenFromDealt = other.takenFromDealt;
    }

    long mixInto(long hash) {
        return random.mixInto(SeededRandom.mix(SeededRandom.mix(hash, takenFromScenario), takenFromDealt));
    }
}
