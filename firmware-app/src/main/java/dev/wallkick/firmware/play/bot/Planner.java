package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Beam.Line;
import org.jspecify.annotations.Nullable;

/** Chooses where the piece in play should go, by a beam search over hold and the preview that runs a slice at a time. */
final class Planner {
    /** The work of one tick, in boards scored. A line of play that has been begun is always finished. */
    private static final int BUDGET_PER_TICK = 220;

    /** A placement search takes about as long as scoring this many boards. */
    private static final int SEARCH_COST = 10;

    /** Keeping more lines than this in order costs about one board a tick for each. */
    private static final int FREE_BEAM_WIDTH = 12;

    private final Game game;
    private final Rules rules;
    private final PieceGeometry[] shapes;
    private final PlacementSearch search;
    private final BoardEvaluator evaluator;
    private final Board scratch;
    private final int[] placements = new int[PlacementSearch.MAX_PLACEMENTS];
    private final Piece[] pieces = new Piece[1 + Rules.MAX_PREVIEWS];
    private final TForecast forecast = new TForecast();
    private Beam parents;
    private Beam children;

    private Weights weights = Weights.STEADY;
    private FallSpeed fall = FallSpeed.SLOW;
    private boolean backToBackReady;
    private boolean usesHold;
    private int shunned;
    private int beamWidth;
    private int inSight;
    private int lastDepth;
    private int depth;
    private int nextParent;

    Planner(Game game, PieceGeometry[] shapes, int widestBeam) {
        this.game = game;
        this.shapes = shapes;
        rules = game.rules();
        search = new PlacementSearch(rules.width(), shapes[0]);
        evaluator = new BoardEvaluator(rules, shapes);
        scratch = new Board(rules.width());
        parents = new Beam(widestBeam, rules.width());
        children = new Beam(widestBeam, rules.width());
    }

    /** Starts on the piece in play, from where it is now. It will not choose the shunned target. */
    void begin(Weights weights, FallSpeed fall, int mostPieces, int beamWidth, int shunned) {
        this.weights = weights;
        this.fall = fall;
        this.beamWidth = beamWidth;
        this.shunned = shunned;
        evaluator.use(weights, game.waitingGarbage());
        usesHold = mostPieces > 1;
        int previews = game.queue().previewCount();
        pieces[0] = game.piece().piece();
        for (int index = 0; index < previews; index++) {
            pieces[index + 1] = game.queue().preview(index);
        }
        forecast.update(game.queue());
        inSight = previews + 1;
        // Filling an empty hold uses up one of the pieces in sight.
        int playable = (game.heldPiece() == null ? previews : inSight) + (weights.playsOutHold() ? 1 : 0);
        lastDepth = Math.max(1, Math.min(mostPieces, playable));
        depth = 0;
        nextParent = 0;
        children.clear(beamWidth);
        Line root = parents.line(0);
        root.board.load(game.field());
        root.held = game.heldPiece();
        backToBackReady = LockEvaluator.readiesBackToBack(
                backToBackReady, game.lastLock().spin(), game.lastLock().lines());
        root.backToBackReady = backToBackReady;
        root.taken = 0;
        root.reward = 0;
        root.firstTarget = Pose.NONE;
    }

    /** Does one tick's work. Returns whether the search is over. */
    boolean think() {
        int work = Math.max(0, beamWidth - FREE_BEAM_WIDTH);
        while (depth < lastDepth && work < BUDGET_PER_TICK) {
            work += extend(parents.line(nextParent++));
            if (depth == 0 || nextParent == parents.size()) {
                deepen();
            }
        }
        return depth == lastDepth;
    }

    /** The best target so far, or {@link Pose#NONE} if every move loses. There is one after the first slice. */
    int target() {
        return parents.line(0).firstTarget;
    }

    boolean holdsFirst() {
        return parents.line(0).holdsFirst;
    }

    private void deepen() {
        if (children.size() == 0) {
            lastDepth = depth;
            return;
        }
        Beam spent = parents;
        parents = children;
        children = spent;
        nextParent = 0;
        depth++;
        children.clear(beamWidth);
    }

    private int extend(Line line) {
        if (line.taken == inSight) {
            // Whatever comes next can be swapped for the held piece.
            return line.held == null ? 0 : place(line, line.held, null, true);
        }
        Piece current = pieces[line.taken];
        int work = place(line, current, line.held, false);
        Piece swapped = line.held == null && line.taken + 1 < inSight ? pieces[line.taken + 1] : line.held;
        if (usesHold && (depth > 0 || game.canHold()) && swapped != null && line.held != current) {
            work += place(line, swapped, current, true);
        }
        return work;
    }

    private int place(Line parent, Piece piece, @Nullable Piece held, boolean holds) {
        PieceGeometry shape = shapes[piece.index()];
        if (depth == 0 && !holds) {
            search.explore(parent.board, shape, shape.poseOf(game.piece()), fall);
        } else {
            search.exploreFromSpawn(parent.board, shape, rules, fall);
        }
        int found = search.list(placements);
        for (int index = 0; index < found; index++) {
            int pose = placements[index];
            if (Pose.y(pose) < rules.height() && (depth > 0 || pose != shunned)) {
                consider(parent, shape, pose, held, holds);
            }
        }
        return SEARCH_COST + found;
    }

    private void consider(Line parent, PieceGeometry shape, int pose, @Nullable Piece held, boolean holds) {
        scratch.copyFrom(parent.board);
        int taken = Math.min(inSight, parent.taken + (holds && parent.held == null ? 2 : 1));
        int lines = scratch.lock(shape, pose);
        int reward = parent.reward + LockEvaluator.reward(weights, shape.piece(), pose, lines, parent.backToBackReady);
        if (lines > 0 && scratch.stackHeight() == 0) {
            reward += weights.perfectClear;
        }
        boolean ready = LockEvaluator.readiesBackToBack(parent.backToBackReady, Pose.spin(pose), lines);
        int nearnessOfT = held == Piece.T ? TForecast.NEAREST : forecast.nearnessAfter(taken - 1);
        int worth = LockEvaluator.prospects(weights, held, ready) + evaluator.score(scratch, nearnessOfT);
        Line child = children.admit(reward + worth, held);
        if (child != null) {
            child.backToBackReady = ready;
            child.board.copyFrom(scratch);
            child.reward = reward;
            child.taken = taken;
            child.firstTarget = depth == 0 ? pose : parent.firstTarget;
            child.holdsFirst = depth == 0 ? holds : parent.holdsFirst;
        }
    }
}
