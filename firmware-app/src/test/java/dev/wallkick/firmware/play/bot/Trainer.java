package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Rules;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/**
 * Makes the weights of the {@link Network} by self-play. Each lesson deals a few pieces, searches them, moves the
 * network's opinion of the position towards what the search found, and goes on from one of the best plans. The same
 * arguments always give the same file.
 */
public final class Trainer {
    private static final Rules RULES = Rules.STANDARD;
    private static final int PIECES = 3;
    private static final int PLANS = 3;
    private static final int LESSONS_PER_GAME = 30;
    private static final int TOP_OUT = -10 * Network.ROW;
    private static final int FIRST_SPREAD = 8;
    private static final int REPORTS = 10;

    private final Random random = new Random(1);
    private final PieceGeometry[] shapes = PieceGeometry.all(RULES.kicks(), Turns.BOTH_WAYS);
    private final PlacementSearch search = new PlacementSearch(RULES.width(), shapes[0]);
    private final int[] placements = new int[PlacementSearch.MAX_PLACEMENTS];
    private final Beam[] beams = new Beam[PIECES];
    private final PlainNetwork pupil;
    private final Network judge;

    /** Only differences between positions matter, so the mean error is left uncorrected. */
    private double meanError;

    Trainer(PlainNetwork pupil) {
        this.pupil = pupil;
        judge = new Network(RULES.height(), pupil.packed);
        for (int depth = 0; depth < PIECES; depth++) {
            beams[depth] = new Beam(PLANS, RULES.width());
        }
    }

    public static void main(String[] args) throws IOException {
        if (args.length < 3) {
            System.err.println("Arguments: GAMES RATE TO [FROM]. Without the file FROM it starts at random.");
            return;
        }
        PlainNetwork pupil = args.length > 3
                ? new PlainNetwork(Network.read(Files.newInputStream(Path.of(args[3]))))
                : new PlainNetwork(new Random(0), FIRST_SPREAD);
        Trainer trainer = new Trainer(pupil);
        int games = Integer.parseInt(args[0]) / REPORTS;
        for (int left = REPORTS; left > 0; left--) {
            double rows = trainer.train(games, Double.parseDouble(args[1]) * left / REPORTS);
            System.out.printf("%.3f rows a piece%n", rows);
        }
        ByteBuffer bytes = ByteBuffer.allocate(pupil.packed.length * Long.BYTES);
        bytes.asLongBuffer().put(pupil.packed);
        Files.write(Path.of(args[2]), bytes.array());
    }

    /** Plays that many games. Returns the rows that they earned, less costs, for each piece that they could have had. */
    double train(int games, double rate) {
        double earned = 0;
        for (int game = 0; game < games; game++) {
            earned += play(rate);
        }
        return earned / Network.ROW / games / LESSONS_PER_GAME / PIECES;
    }

    private int play(double rate) {
        Plan position = new Plan(RULES.width());
        position.spare = deal(Plan.FULL_BAG);
        position.bag = Plan.without(Plan.FULL_BAG, position.spare);
        int earned = 0;
        for (int lesson = 0; lesson < LESSONS_PER_GAME; lesson++) {
            float promise = pupil.promise(position);
            Beam best = search(position);
            if (best.size() == 0) {
                pupil.learn(rate * TOP_OUT);
                break;
            }
            // A score is counted at the time of its last lock, and a promise at the time of the first.
            double error = best.plan(0).score * StrictMath.pow(Network.PATIENCE / 100.0, PIECES - 1) - promise;
            meanError += (error - meanError) / 1000;
            pupil.learn(rate * Math.max(TOP_OUT, error - meanError));

            Plan next = best.plan(random.nextInt(4) == 0 ? random.nextInt(best.size()) : 0);
            earned += next.reward;
            position.board.copyFrom(next.board);
            position.spare = next.spare;
            position.bag = next.bag;
            position.backToBackReady = next.backToBackReady;
            position.clears = next.clears;
        }
        return earned;
    }

    private Beam search(Plan position) {
        int bag = position.bag;
        for (int depth = 0; depth < PIECES; depth++) {
            Piece dealt = deal(bag);
            bag = Plan.without(bag, dealt);
            beams[depth].clear(PLANS);
            for (int rank = 0; rank < (depth == 0 ? 1 : beams[depth - 1].size()); rank++) {
                Plan parent = depth == 0 ? position : beams[depth - 1].plan(rank);
                place(parent, dealt, dealt, beams[depth]);
                if (parent.spare != dealt) {
                    place(parent, dealt, parent.spare, beams[depth]);
                }
            }
        }
        return beams[PIECES - 1];
    }

    private void place(Plan parent, Piece dealt, Piece piece, Beam children) {
        PieceGeometry shape = shapes[piece.index()];
        search.exploreFromSpawn(parent.board, shape, RULES, FallSpeed.SLOW);
        for (int index = search.list(placements) - 1; index >= 0; index--) {
            int pose = placements[index];
            if (Pose.y(pose) < RULES.height()) {
                Plan child = children.candidate();
                child.reward = judge.reward(parent, child, pose, child.follow(parent, dealt, shape, pose));
                child.score = child.reward + judge.worth(child);
                children.admit();
            }
        }
    }

    private Piece deal(int bag) {
        int index = random.nextInt(Piece.COUNT);
        return (bag >> index & 1) != 0 ? Piece.of(index) : deal(bag);
    }
}
