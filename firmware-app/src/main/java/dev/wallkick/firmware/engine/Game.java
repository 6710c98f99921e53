package dev.wallkick.firmware.engine;

import org.jspecify.annotations.Nullable;

/** One player's side of a {@link Match}: what may happen to the piece, and what follows when it locks. */
public final class Game {
    private static final int SOFT_DROP_POINTS = 1;
    private static final int HARD_DROP_POINTS = 2;

    private final Rules rules;
    private final Scenario scenario;
    private final Playfield field;
    private final PieceQueue queue;
    private final ActivePiece piece;
    private final LockTimer lockTimer;
    private final Gravity gravity;
    private final Stats stats;
    private final Garbage garbage;
    private final Turn lastTurn;
    private final Lock lastLock = new Lock();
    private final Report report = new Report();
    private final Controls controls;
    private final GoalProgress goals;

    private @Nullable Piece held;
    private boolean holdUsed;
    private boolean inPlay;
    private int entryFramesLeft;
    private int presses;
    private int ending = Ending.NONE;

    Game(Rules rules, Scenario scenario, boolean levelsUp, long seed) {
        this.rules = rules;
        this.scenario = scenario;
        field = new Playfield(rules.width(), scenario.terrain());
        queue = new PieceQueue(scenario, rules.previews(), seed);
        piece = new ActivePiece(field);
        lockTimer = new LockTimer(rules.handling());
        gravity = new Gravity(rules.startLevel());
        stats = new Stats(rules.startLevel(), levelsUp);
        garbage = new Garbage(seed);
        lastTurn = new Turn(rules.width(), rules.kicks());
        controls = new Controls(rules.handling());
        goals = new GoalProgress(scenario);
        spawn(queue.take());
    }

    public Rules rules() {
        return rules;
    }

    public Playfield field() {
        return field;
    }

    /** False between pieces and after the end. */
    public boolean hasPiece() {
        return inPlay;
    }

    /** Means something only while {@link #hasPiece}. */
    public ActivePiece piece() {
        return piece;
    }

    public PieceQueue queue() {
        return queue;
    }

    public @Nullable Piece heldPiece() {
        return held;
    }

    /** Hold works once per lock, and never in a drill. */
    public boolean canHold() {
        return !holdUsed && !scenario.hasGoal();
    }

    public Stats stats() {
        return stats;
    }

    public Report report() {
        return report;
    }

    public Turn lastTurn() {
        return lastTurn;
    }

    public Lock lastLock() {
        return lastLock;
    }

    public LockTimer lockTimer() {
        return lockTimer;
    }

    public Controls controls() {
        return controls;
    }

    /** Between pieces, the ticks until the next one enters. */
    public int entryFramesLeft() {
        return entryFramesLeft;
    }

    /** The rows that will rise after the next lock that clears nothing. */
    public int waitingGarbage() {
        return garbage.waitingRows();
    }

    /** How many of the scenario's goals are done. */
    public int goalsMet() {
        return goals.met();
    }

    /** An {@link Ending}. */
    public int ending() {
        return ending;
    }

    public boolean isToppedOut() {
        return ending == Ending.BLOCK_OUT || ending == Ending.LOCK_OUT || ending == Ending.TOP_OUT;
    }

    Garbage garbage() {
        return garbage;
    }

    void apply(int action, boolean pressed) {
        controls.change(action, pressed);
        if (pressed && inPlay) {
            act(action);
        } else if (pressed) {
            controls.keepForNextPiece(action);
        }
    }

    /** Each step is skipped once a piece has locked, so that at most one locks in a call. */
    void tick() {
        int columns = controls.tick();
        if (!inPlay && ending == Ending.NONE && --entryFramesLeft == 0) {
            enterNextPiece();
        }
        if (columns > 0 && isSamePieceInPlay()) {
            shift(controls.autoShift().direction(), columns);
        }
        if (!isSamePieceInPlay()) {
            return;
        }
        if (piece.isResting()) {
            lockTimer.tick();
            if (lockTimer.isOutOfTime()) {
                lockByItself();
            }
        } else {
            boolean soft = controls.isHeld(Action.SOFT_DROP);
            fall(gravity.tick(soft ? rules.handling().softDropFactor() : 1), soft);
        }
    }

    private boolean isSamePieceInPlay() {
        return inPlay && !report.has(Report.LOCKED);
    }

    private void enterNextPiece() {
        spawn(queue.take());
        int kept = controls.takeKeptCount();
        for (int index = 0; index < kept && isSamePieceInPlay(); index++) {
            act(controls.kept(index));
        }
    }

    private void act(int action) {
        if (action == Action.LEFT || action == Action.RIGHT) {
            presses++;
            shift(action == Action.LEFT ? -1 : 1, 1);
        } else if (action == Action.ROTATE_CW || action == Action.ROTATE_CCW) {
            presses++;
            turn(action == Action.ROTATE_CW);
        } else if (action == Action.SOFT_DROP) {
            gravity.restart(stats.level());
            fall(1, true);
        } else if (action == Action.HARD_DROP && controls.allowsHardDrop()) {
            hardDrop();
        } else if (action == Action.HOLD && canHold()) {
            hold();
        }
    }

    /** However far it goes, it is one move. */
    private void shift(int direction, int columns) {
        if (piece.shift(direction, columns)) {
            report.add(Report.SHIFTED);
            lockTimer.moved(piece);
            lockIfOutOfMoves();
        }
    }

    private void turn(boolean clockwise) {
        if (!lastTurn.attempt(field, piece, clockwise)) {
            report.add(Report.TURN_BLOCKED);
            return;
        }
        piece.follow(lastTurn);
        report.add(piece.wasKicked() ? Report.TURNED | Report.KICKED : Report.TURNED);
        lockTimer.moved(piece);
        if (lastTurn.to().y > lastTurn.from().y && !lockTimer.allowsLift()) {
            piece.fall(Playfield.ROWS);
            lockByItself();
        } else {
            lockIfOutOfMoves();
        }
    }

    private void fall(int rows, boolean soft) {
        int fallen = piece.fall(rows);
        if (fallen == 0) {
            return;
        }
        report.add(Report.FELL);
        if (soft) {
            report.add(Report.SOFT_DROPPED);
            stats.addDropPoints(fallen * SOFT_DROP_POINTS);
        }
        lockTimer.follow(piece);
        lockIfOutOfMoves();
    }

    private void hardDrop() {
        int fallen = piece.fall(Playfield.ROWS);
        stats.addDropPoints(fallen * HARD_DROP_POINTS);
        report.add(Report.HARD_DROPPED);
        lock(fallen);
    }

    private void hold() {
        Piece incoming = held == null ? queue.take() : held;
        held = piece.piece();
        holdUsed = true;
        report.add(Report.HELD);
        spawn(incoming);
    }

    private void spawn(Piece next) {
        inPlay = piece.spawn(next, rules);
        if (!inPlay) {
            end(Ending.BLOCK_OUT);
            return;
        }
        presses = 0;
        gravity.restart(stats.level());
        lockTimer.start(piece);
        report.add(Report.SPAWNED);
    }

    private void lockIfOutOfMoves() {
        if (piece.isResting() && lockTimer.isOutOfMoves()) {
            lockByItself();
        }
    }

    private void lockByItself() {
        controls.guardHardDrop();
        lock(0);
    }

    private void lock(int hardDropRows) {
        inPlay = false;
        holdUsed = false;
        lastLock.settle(piece, field);
        lastLock.hardDropRows = hardDropRows;
        lastLock.presses = presses;
        int levelBefore = stats.level();
        stats.count(lastLock);
        garbage.attack(lastLock.attack);
        report.add(stats.level() > levelBefore ? Report.LOCKED | Report.LEVEL_UP : Report.LOCKED);

        if (lastLock.bottom() >= rules.height()) {
            end(Ending.LOCK_OUT);
        } else if (scenario.hasGoal()) {
            judgeGoals();
        } else if (lastLock.lines == 0 && garbage.waitingRows() > 0) {
            report.add(Report.GARBAGE_ROSE);
            if (!garbage.riseInto(field)) {
                end(Ending.TOP_OUT);
            }
        }
        Handling handling = rules.handling();
        entryFramesLeft = handling.entryDelay() + (lastLock.lines > 0 ? handling.clearDelay() : 0);
        if (entryFramesLeft == 0 && ending == Ending.NONE) {
            spawn(queue.take());
        }
    }

    private void judgeGoals() {
        int verdict = goals.judge(lastLock, stats.pieces());
        if (verdict != Ending.NONE) {
            end(verdict);
        }
    }

    private void end(int how) {
        ending = how;
        report.add(Report.ENDED);
    }

    long mixInto(long hash) {
        hash = stats.mixInto(queue.mixInto(field.mixInto(hash)));
        hash = SeededRandom.mix(hash, held == null ? -1 : held.index());
        hash = SeededRandom.mix(SeededRandom.mix(hash, ending), garbage.waitingRows());
        return SeededRandom.mix(
                SeededRandom.mix(SeededRandom.mix(SeededRandom.mix(hash, piece.piece.index()), piece.facing), piece.x),
                piece.y);
    }
}
