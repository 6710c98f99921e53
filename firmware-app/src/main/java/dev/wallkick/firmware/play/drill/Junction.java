package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.play.Landing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A point on the way through a solution. Players may choose their order with hold, so there can be several ways on.
 *
 * @param moves each that still lets the rest be built, the solution's own first
 */
public record Junction(List<Move> moves) {
    public static final Junction END = new Junction(List.of());

    /** The placement with that number in the solution, and the spin and kick that it must have. */
    public record Move(int placement, int spin, boolean kicked, Junction next) {}

    /** The start of so many placements, in their own order only. */
    public static Junction inOrder(int placements) {
        Junction junction = END;
        for (int index = placements - 1; index >= 0; index--) {
            junction = new Junction(List.of(new Move(index, Spin.NONE, false, junction)));
        }
        return junction;
    }

    /** Finds every order. The stack and the pieces on offer follow from what is placed, so each set is looked at once. */
    record Search(Walkthrough usual, Landing.Reach reach, int choices, Map<BitSet, Junction> found) {
        /** An opener needs under a hundred. Past it, orders that have not been found count as mistakes. */
        private static final int MOST_JUNCTIONS = 1000;

        Search(Walkthrough usual, Landing.Reach reach, boolean withHold) {
            this(usual, reach, withHold ? 2 : 1, new HashMap<>());
        }

        Junction from(Playfield stack, List<Piece> coming, BitSet placed) {
            Junction known = found.get(placed);
            if (known != null || found.size() > MOST_JUNCTIONS) {
                return known == null ? END : known;
            }
            List<Move> moves = new ArrayList<>();
            for (int index : usual.freeAfter(placed)) {
                Landing landing = usual.landings.get(index);
                int place = coming.indexOf(landing.placed().piece());
                if (place < choices && landing.placed().restsOn(stack) && reach.reaches(stack.terrain(), landing)) {
                    Playfield after = new Playfield(stack.width(), stack.terrain());
                    landing.placed().lockInto(after);
                    List<Piece> left = new ArrayList<>(coming);
                    left.remove(place);
                    BitSet more = (BitSet) placed.clone();
                    more.set(index);
                    Junction next = from(after, left, more);
                    if (!next.moves.isEmpty() || more.cardinality() == usual.landings.size()) {
                        moves.add(new Move(index, landing.spin(), landing.kicked(), next));
                    }
                }
            }
            Junction junction = new Junction(moves);
            found.put(placed, junction);
            return junction;
        }
    }
}
