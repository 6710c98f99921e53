package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.play.Landing;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Turns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Finds another order of the same bags from which a drill's set-up can still be built. It deals a piece at a time, at
 * random, and takes back a deal that leaves no piece to place.
 */
final class Redeal {
    // It runs between two tries, so it must be brief. Starting afresh is quicker than undoing a bad early deal.
    private static final int MOST_ROUTES = 400;

    private static final int MOST_DEALS = 600;

    private final Walkthrough usual;
    private final Landing.Reach reach;
    private final int choices;
    private final Random random;
    final List<Piece> queue;
    final List<PlacedPiece> solution = new ArrayList<>();
    private final BitSet placed = new BitSet();

    /** The stack follows from which pieces are placed, so each route is looked for once. */
    private final Map<List<Object>, Boolean> routes = new HashMap<>();

    private int deals;

    Redeal(MatchSetup setup, Turns turns, Walkthrough usual, boolean withHold, Random random) {
        this.usual = usual;
        this.random = random;
        reach = Solution.reach(setup.rules(), turns);
        choices = withHold ? 2 : 1;
        queue = new ArrayList<>(Drill.queueOf(setup.scenario()));
    }

    /** Whether it found an order, which {@link #queue} and {@link #solution} then hold. */
    boolean dealFrom(Playfield start) {
        return advance(start, List.of(), 0);
    }

    private boolean advance(Playfield stack, List<Piece> hand, int dealt) {
        if (solution.size() == usual.landings.size()) {
            return true;
        } else if (hand.size() < choices && dealt < queue.size()) {
            return deal(stack, hand, dealt);
        }
        return Arrays.stream(usual.freeAfter(placed)).anyMatch(index -> place(stack, hand, dealt, index));
    }

    private boolean deal(Playfield stack, List<Piece> hand, int dealt) {
        List<Piece> bag = queue.subList(dealt, Math.min(queue.size(), (dealt / Piece.COUNT + 1) * Piece.COUNT));
        List<Piece> candidates = new ArrayList<>(bag);
        Collections.shuffle(candidates, random);
        for (Piece piece : candidates) {
            if (++deals > MOST_DEALS || routes.size() > MOST_ROUTES) {
                return false;
            }
            Collections.swap(bag, 0, bag.indexOf(piece));
            if (advance(stack, Stream.concat(hand.stream(), Stream.of(piece)).toList(), dealt + 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean place(Playfield stack, List<Piece> hand, int dealt, int index) {
        Landing landing = usual.landings.get(index);
        List<Piece> left = new ArrayList<>(hand);
        if (!left.remove(landing.placed().piece())
                || !landing.placed().restsOn(stack)
                || !routes.computeIfAbsent(
                        List.of(placed.clone(), index), key -> reach.reaches(stack.terrain(), landing))) {
            return false;
        }
        placed.set(index);
        solution.add(landing.placed());
        Playfield after = new Playfield(stack.width(), stack.terrain());
        landing.placed().lockInto(after);
        if (advance(after, left, dealt)) {
            return true;
        }
        placed.clear(index);
        solution.remove(solution.size() - 1);
        return false;
    }
}
