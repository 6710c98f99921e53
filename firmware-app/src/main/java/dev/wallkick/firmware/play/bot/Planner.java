package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.PieceQueue;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Arrays;

/**
 * Chooses where the piece in play should go, by a beam search over hold and the preview that runs a slice at a time.
 * It can start on the next piece while this one is on its way, and keeps that work if the position comes as foreseen.
 */
final class Planner {
    /** The work of one tick, in boards scored. A piece's placements that have been begun are always finished. */
    private static final int BUDGET_PER_TICK = 300;

    /** A placement search takes about as long as scoring this many boards. */
    private static final int SEARCH_COST = 5;

    /** Below any score, with room to add one for each piece of a bag. */
    private static final int LOST = Integer.MIN_VALUE / 8;

    private static final int POSITIONS_PER_PLAN = 64;

    private final Game game;
    private final Rules rules;
    private final PieceGeometry[] shapes;
    private final PlacementSearch search;
    private final int[] placements = new int[PlacementSearch.MAX_PLACEMENTS];
    private final Piece[] pieces = new Piece[1 + Rules.MAX_PREVIEWS];

    /** Hashes of the positions that the latest piece has led to. One may push another out, which only costs time. */
    private final int[] seen;

    /** For each of the best plans and each piece that could follow, the best score of any plan that begins alike. */
    private final int[][] outlooks;

    private Plan root;
    private Plan spareRoot;
    private Beam parents;
    private Beam children;
    private Judge judge;
    private Reach reach = Reach.GLANCE;
    private FallSpeed fall = FallSpeed.SLOW;
    private boolean backToBackReady;
    private boolean isAhead;
    private int shunned;
    private int inSight;
    private int depth;
    private int nextParent;
    private int guessed;
    private int nextGuess;
    private int work;

    Planner(Game game, PieceGeometry[] shapes, Judge judge, Reach widest) {
        this.game = game;
        this.shapes = shapes;
        this.judge = judge;
        rules = game.rules();
        search = new PlacementSearch(rules.width(), shapes[0]);
        root = new Plan(rules.width());
        spareRoot = new Plan(rules.width());
        parents = new Beam(widest.plans, rules.width());
        children = new Beam(widest.plans, rules.width());
        seen = new int[Integer.highestOneBit(widest.plans) * POSITIONS_PER_PLAN];
        outlooks = new int[widest.guesses][Piece.COUNT];
    }

    /** Turns to the piece in play. It will not choose the shunned target. */
    void begin(Judge judge, FallSpeed fall, Reach reach, int shunned) {
        boolean wasAhead = isAhead && judge == this.judge && fall == this.fall && reach == this.reach;
        this.judge = judge;
        this.fall = fall;
        this.reach = reach;
        this.shunned = shunned;
        isAhead = false;
        swapRoots();
        look();
        if (!wasAhead || root.position() != spareRoot.position() || root.threat != spareRoot.threat) {
            restart();
        }
    }

    /** Turns to the position that its choice will leave, with the pieces that are already in sight. */
    void lookAhead() {
        Plan choice = choice();
        if (choice.firstPose != Pose.NONE) {
            swapRoots();
            root.follow(spareRoot, pieces[0], shapes[choice.firstPiece.index()], choice.firstPose);
            System.arraycopy(pieces, 1, pieces, 0, --inSight);
            isAhead = true;
            shunned = Pose.NONE;
            root.firstPose = Pose.NONE;
            restart();
        }
    }

    /** Does one tick's work. Returns whether the search has gone as far as it can. */
    boolean think() {
        for (work = 0; work < BUDGET_PER_TICK; ) {
            if (depth < Math.min(inSight, reach.pieces)) {
                extendNextParent();
            } else if (!isAhead && isInDoubt()) {
                guess();
            } else {
                return true;
            }
        }
        return false;
    }

    /** The best target so far, or {@link Pose#NONE} if every move loses. There is one after the first slice. */
    int target() {
        return choice().firstPose;
    }

    /** How many pieces it has planned so far. */
    int depth() {
        return depth;
    }

    boolean holdsFirst() {
        return choice().firstPiece != game.piece().piece();
    }

    private void swapRoots() {
        Plan old = root;
        root = spareRoot;
        spareRoot = old;
    }

    /** Reads what a player can see, and counts the bag as a good one does. */
    private void look() {
        PieceQueue queue = game.queue();
        Piece inPlay = game.piece().piece();
        Piece held = game.heldPiece();
        root.spare = held == null ? inPlay : held;
        root.bag = 0;
        for (int index = 0; index < Piece.COUNT; index++) {
            root.bag |= queue.isInBag(Piece.of(index)) ? 1 << index : 0;
        }
        inSight = 0;
        if (held != null || reach.pieces == 1 || queue.previewCount() == 0) {
            pieces[inSight++] = inPlay;
            // The search deals it again, from the bag as it was before. A full bag has only just been opened.
            root.bag = (root.bag == Plan.FULL_BAG ? 0 : root.bag) | 1 << inPlay.index();
        }
        for (int index = 0; index < queue.previewCount(); index++) {
            pieces[inSight++] = queue.preview(index);
        }
        Lock lock = game.lastLock();
        backToBackReady = Plan.readiesBackToBack(backToBackReady, lock.spin(), lock.lines());
        root.backToBackReady = backToBackReady;
        root.clears = lock.lines() == 0 ? 0 : lock.combo() + 1;
        root.threat = game.waitingGarbage();
        root.board.load(game.field());
        root.firstPose = Pose.NONE;
    }

    private boolean mayHold() {
        return reach.pieces > 1 && (depth > 0 || isAhead || game.canHold());
    }

    private void restart() {
        depth = 0;
        guessed = 0;
        nextGuess = 0;
        root.reward = 0;
        parents.clear(0);
        beginChildren();
    }

    private void beginChildren() {
        nextParent = 0;
        children.clear(reach.plans);
        Arrays.fill(seen, 0);
    }

    private void extendNextParent() {
        extend(depth == 0 ? root : parents.plan(nextParent), pieces[depth], true);
        if (++nextParent < parents.size()) {
            return;
        }
        if (children.size() == 0) {
            // Every way on loses, so it makes do with what it has.
            inSight = depth;
            nextParent = 0;
            return;
        }
        Beam spent = parents;
        parents = children;
        children = spent;
        depth++;
        beginChildren();
    }

    /** Whether there are plans left to guess at, and they do not all begin alike. */
    private boolean isInDoubt() {
        int rivals = Math.min(reach.guesses, parents.size());
        for (int rank = 1; rank < rivals && guessed < rivals; rank++) {
            if (!parents.plan(rank).beginsLike(parents.plan(0))) {
                return true;
            }
        }
        return false;
    }

    /** Only the first move is made before the next piece shows, so it gets the credit of whichever plan suits that. */
    private void guess() {
        Plan plan = parents.plan(guessed);
        int leader = 0;
        while (!parents.plan(leader).beginsLike(plan)) {
            leader++;
        }
        outlooks[guessed][nextGuess] = LOST;
        if ((plan.bag >> nextGuess & 1) != 0) {
            int score = extend(plan, Piece.of(nextGuess), false);
            outlooks[leader][nextGuess] = Math.max(outlooks[leader][nextGuess], score);
        }
        if (++nextGuess == Piece.COUNT) {
            nextGuess = 0;
            guessed++;
        }
    }

    private Plan choice() {
        int best = 0;
        for (int rank = 1; rank < guessed; rank++) {
            best = total(outlooks[rank]) > total(outlooks[best]) ? rank : best;
        }
        return depth == 0 ? root : parents.plan(best);
    }

    private static int total(int[] outlook) {
        int total = 0;
        for (int score : outlook) {
            total += score;
        }
        return total;
    }

    /** Tries the piece that is dealt and the spare one. Returns the best score. */
    private int extend(Plan parent, Piece dealt, boolean keeps) {
        int best = place(parent, dealt, dealt, keeps);
        return mayHold() && parent.spare != dealt ? Math.max(best, place(parent, dealt, parent.spare, keeps)) : best;
    }

    private int place(Plan parent, Piece dealt, Piece piece, boolean keeps) {
        PieceGeometry shape = shapes[piece.index()];
        if (depth == 0 && !isAhead && piece == game.piece().piece()) {
            search.explore(parent.board, shape, shape.poseOf(game.piece()), fall);
        } else {
            search.exploreFromSpawn(parent.board, shape, rules, fall);
        }
        work += SEARCH_COST;
        int best = LOST;
        int found = search.list(placements);
        for (int index = 0; index < found; index++) {
            int pose = placements[index];
            if (Pose.y(pose) >= rules.height() || (depth == 0 && pose == shunned)) {
                continue;
            }
            Plan child = children.candidate();
            child.reward = judge.reward(parent, child, pose, child.follow(parent, dealt, shape, pose));
            if (!keeps || isNew(child)) {
                work++;
                child.score = child.reward + judge.worth(child);
                best = Math.max(best, child.score);
                if (keeps) {
                    children.admit();
                }
            }
        }
        return best;
    }

    /** Two orders of the same locks are one plan, and it is scored once. */
    private boolean isNew(Plan plan) {
        long position = plan.position();
        int slot = (int) position & (seen.length - 1);
        int mark = (int) (position >> Integer.SIZE) + plan.reward;
        boolean fresh = seen[slot] != mark;
        seen[slot] = mark;
        return fresh;
    }
}
