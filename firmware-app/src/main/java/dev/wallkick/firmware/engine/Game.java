package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Placement;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.SeededRandom;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Controls;
import dev.wallkick.firmware.engine.rules.KeptPresses;
import dev.wallkick.firmware.engine.rules.LockTimer;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.engine.rules.Ruleset;
import dev.wallkick.firmware.engine.rules.Scoring;
import org.jspecify.annotations.Nullable;

/** One player's side of a {@link Match}: which piece is in play, and what follows when it locks. */
public final class Game {
    private final Rules rules;
    private final Scenario scenario;
    private final Playfield field;
    private final PieceQueue queue;
    private final Controls controls;
    private final KeptPresses kept;
    private final Scoring scoring;
    private final Stats stats;
    private final Steering steering;
    final Garbage garbage;
    private final GarbagePile pile;
    private final GoalProgress goals;
    private final Lock lastLock = new Lock();
    private final Report report = new Report();

    private @Nullable Piece held;
    private boolean holdUsed;
    private boolean inPlay;
    private int ticks;
    private int entryFramesLeft;
    private int ending = Ending.NONE;

    Game(MatchSetup setup, int player) {
        rules = setup.rules(player);
        scenario = setup.scenario();
        long seed = setup.seed();
        Ruleset ruleset = rules.ruleset();
        field = new Playfield(rules.width(), scenario.terrain());
        queue = new PieceQueue(scenario, rules, seed);
        controls = new Controls(ruleset.newAutoShift(rules.handling()));
        kept = new KeptPresses(ruleset.keeping());
        scoring = ruleset.newScoring(rules.startLevel(), setup.mode().levelsUp());
        stats = new Stats(scoring);
        steering = new Steering(rules, field, controls, scoring, report);
        garbage = new Garbage(seed, ruleset.garbageWait(), setup.handicap(player));
        pile = new GarbagePile(setup.mode().garbageGoal(), rules.height(), seed);
        goals = new GoalProgress(scenario);
        if (pile.riseInto(field)) {
            spawn(queue.take());
        } else {
            end(Ending.TOP_OUT);
        }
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
        return steering.piece;
    }

    /** Whether the rules let the player see where the piece would land. */
    public boolean hasGhost() {
        return rules.ruleset().hasGhostAt(stats.level());
    }

    public PieceQueue queue() {
        return queue;
    }

    public @Nullable Piece heldPiece() {
        return held;
    }

    /** Hold works once per lock, and in a drill only if that allows it and has another piece to give. */
    public boolean canHold() {
        return !holdUsed && scenario.allowsHold() && rules.allows(Action.HOLD) && (held != null || !queue.isSpent());
    }

    public Stats stats() {
        return stats;
    }

    /** Changes the speed of a game whose level does not rise. No replay records it. */
    public void useLevel(int level) {
        if (level != stats.level()) {
            scoring.level = level;
            steering.timing.start(level);
        }
    }

    public Report report() {
        return report;
    }

    public Turn lastTurn() {
        return steering.lastTurn;
    }

    public Lock lastLock() {
        return lastLock;
    }

    public LockTimer lockTimer() {
        return steering.timing.lockTimer;
    }

    public Controls controls() {
        return controls;
    }

    /** The rows that have been received and have not yet risen. */
    public int waitingGarbage() {
        return garbage.waitingRows();
    }

    /** Those of the waiting rows that will rise at the next lock that clears nothing. */
    public int ripeGarbage() {
        return garbage.ripeRows();
    }

    /** Takes an attack, as from a rival. No replay holds one that comes from outside the match. */
    public void receiveGarbage(int rows) {
        garbage.receive(rows);
    }

    /** How long it has lasted. In a race that can be less than the match. */
    public int ticks() {
        return ticks;
    }

    /** What is left of {@link Mode#garbageGoal}. */
    int garbageToDig() {
        return pile.rowsLeft();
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

    void apply(int action, boolean pressed) {
        controls.change(action, pressed);
        if (pressed && inPlay) {
            act(action);
        } else if (pressed) {
            kept.add(action);
        }
    }

    /** Each step is skipped once a piece has locked, so that at most one locks in a call. */
    void tick() {
        ticks += ending == Ending.NONE ? 1 : 0;
        int columns = controls.tick(inPlay || entryFramesLeft == 1);
        if (!inPlay && ending == Ending.NONE) {
            kept.tick();
            if (--entryFramesLeft == 0) {
                enterNextPiece();
            }
        }
        if (columns > 0 && isSamePieceInPlay()) {
            lockIf(steering.shift(controls.autoShift().direction(), columns));
        }
        if (isSamePieceInPlay()) {
            lockIf(steering.tick());
        }
        garbage.tick();
    }

    private boolean isSamePieceInPlay() {
        return inPlay && !report.has(Report.LOCKED);
    }

    private void enterNextPiece() {
        scoring.countEntry();
        Piece next = takeNext();
        if (rules.handling().hasInitialActions() && controls.isHeld(Action.HOLD) && canHold()) {
            kept.forget(Action.HOLD);
            hold(next);
        } else {
            spawn(next);
        }
        int count = kept.takeCount();
        for (int index = 0; index < count && isSamePieceInPlay(); index++) {
            act(kept.get(index));
        }
    }

    private Piece takeNext() {
        Piece last = held;
        if (last == null || !queue.isSpent()) {
            return queue.take();
        }
        held = null;
        return last;
    }

    private void act(int action) {
        if (action == Action.LEFT || action == Action.RIGHT) {
            lockIf(steering.tapShift(action == Action.LEFT ? -1 : 1));
        } else if (action == Action.SOFT_DROP) {
            lockIf(steering.pressSoftDrop());
        } else if (action == Action.HARD_DROP && controls.allowsHardDrop() && rules.allows(action)) {
            lock(steering.hardDrop());
        } else if (action == Action.HOLD && canHold()) {
            hold(piece().piece());
        } else if (Action.quarters(action) != 0 && rules.allows(action)) {
            lockIf(steering.turn(Action.quarters(action)));
        }
    }

    private void hold(Piece outgoing) {
        Piece incoming = held == null ? queue.take() : held;
        held = outgoing;
        holdUsed = true;
        report.add(Report.HELD);
        spawn(incoming);
    }

    private void spawn(Piece next) {
        inPlay = steering.spawn(next, kept);
        if (!inPlay) {
            end(Ending.BLOCK_OUT);
        }
    }

    private void lockIf(boolean due) {
        if (due) {
            controls.guardHardDrop();
            lock(0);
        }
    }

    private void lock(int hardDropRows) {
        inPlay = false;
        holdUsed = false;
        if (!piece().fits()) {
            end(Ending.BLOCK_OUT);
            return;
        }
        steering.settleInto(lastLock, hardDropRows);
        int stageBefore = stats.stage();
        String gradeBefore = stats.grade();
        stats.count(lastLock, ticks);
        int sent = garbage.attack(lastLock.attack());
        stats.addAttack(sent);
        pile.count(lastLock);
        report.add(stats.stage() > stageBefore ? Report.LOCKED | Report.LEVEL_UP : Report.LOCKED);
        report.add((stats.grade().equals(gradeBefore) ? 0 : Report.GRADE_UP) | (sent > 0 ? Report.ATTACKED : 0));

        if (lastLock.bottom() >= rules.height()) {
            end(Ending.LOCK_OUT);
        } else if (scenario.hasGoal()) {
            int verdict = goals.judge(lastLock, field, stats.pieces());
            if (verdict != Ending.NONE) {
                end(verdict);
            }
        } else if (lastLock.lines() == 0 && (garbage.hasRowsToRise() || pile.hasRowsToRise())) {
            report.add(Report.GARBAGE_ROSE);
            if (!garbage.riseInto(field) || !pile.riseInto(field)) {
                end(Ending.TOP_OUT);
            }
        }
        entryFramesLeft = steering.timing.entryDelay(lastLock);
        if (entryFramesLeft == 0 && ending == Ending.NONE) {
            enterNextPiece();
        }
    }

    private void end(int how) {
        ending = how;
        report.add(Report.ENDED);
    }

    void copyFrom(Game other) {
        field.copyFrom(other.field);
        queue.copyFrom(other.queue);
        controls.copyFrom(other.controls);
        kept.copyFrom(other.kept);
        stats.copyFrom(other.stats);
        steering.copyFrom(other.steering);
        garbage.copyFrom(other.garbage);
        pile.copyFrom(other.pile);
        goals.copyFrom(other.goals);
        lastLock.copyFrom(other.lastLock);
        report.copyFrom(other.report);
        held = other.held;
        holdUsed = other.holdUsed;
        inPlay = other.inPlay;
        ticks = other.ticks;
        entryFramesLeft = other.entryFramesLeft;
        ending = other.ending;
    }

    long mixInto(long hash) {
        hash = stats.mixInto(queue.mixInto(field.mixInto(hash)));
        hash = SeededRandom.mix(hash, held == null ? -1 : held.index());
        hash = SeededRandom.mix(SeededRandom.mix(hash, ending), garbage.waitingRows());
        Placement piece = piece();
        hash = SeededRandom.mix(SeededRandom.mix(hash, piece.piece().index()), piece.facing());
        return SeededRandom.mix(SeededRandom.mix(hash, piece.x()), piece.y());
    }
}
