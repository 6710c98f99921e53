package dev.wallkick.firmware.engine;

/** The pieces to come: a scenario's own first, then shuffled bags of all seven unless the scenario has a goal. */
public final class PieceQueue {
    private final Scenario scenario;
    private final int previews;
    private final SeededRandom random;

    // The current bag and the next, which is enough for the longest preview.
    private final Piece[] bags = new Piece[2 * Piece.COUNT];
    private int takenFromScenario;
    private int takenFromBag;

    PieceQueue(Scenario scenario, int previews, long seed) {
        this.scenario = scenario;
        this.previews = previews;
        this.random = new SeededRandom(seed);
        shuffleBagAt(0);
        shuffleBagAt(Piece.COUNT);
    }

    private void shuffleBagAt(int start) {
        for (int placed = 0; placed < Piece.COUNT; placed++) {
            int slot = start + random.roll(placed + 1);
            bags[start + placed] = bags[slot];
            bags[slot] = Piece.of(placed);
        }
    }

    /** How many pieces the player may see. It shrinks as a drill's queue runs out. */
    public int previewCount() {
        return scenario.hasGoal() ? Math.min(previews, leftInScenario()) : previews;
    }

    /** A coming piece, 0 being the next. */
    public Piece preview(int index) {
        Limits.within(index, 0, previewCount() - 1, "the preview");
        int beyondScenario = index - leftInScenario();
        return beyondScenario < 0 ? scenario.piece(takenFromScenario + index) : bags[takenFromBag + beyondScenario];
    }

    /** Whether the bag that the next piece comes from still holds that piece. */
    public boolean isInBag(Piece piece) {
        for (int slot = takenFromBag; slot < Piece.COUNT; slot++) {
            if (bags[slot] == piece) {
                return true;
            }
        }
        return false;
    }

    private int leftInScenario() {
        return scenario.pieceCount() - takenFromScenario;
    }

    Piece take() {
        if (leftInScenario() > 0) {
            return scenario.piece(takenFromScenario++);
        }
        Piece piece = bags[takenFromBag++];
        if (takenFromBag == Piece.COUNT) {
            System.arraycopy(bags, Piece.COUNT, bags, 0, Piece.COUNT);
            shuffleBagAt(Piece.COUNT);
            takenFromBag = 0;
        }
        return piece;
    }

    long mixInto(long hash) {
        return random.mixInto(SeededRandom.mix(SeededRandom.mix(hash, takenFromScenario), takenFromBag));
    }
}
