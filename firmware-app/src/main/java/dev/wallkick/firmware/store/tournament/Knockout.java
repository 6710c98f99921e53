package dev.wallkick.firmware.store.tournament;

import dev.wallkick.firmware.store.value.TournamentMove;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tree with names at its leaves. Halving the names puts every bye in the first round. */
final class Knockout implements Schedule {
    private final BoutCard.Terms terms;
    private final Node root;

    /** The bouts that have a result, in the order that they were begun. */
    private final List<Node> begun = new ArrayList<>();

    /** A name, or a bout between the winners of its two sides. */
    private final class Node {
        final List<Node> sides = new ArrayList<>();
        final List<TournamentMove> results = new ArrayList<>();
        String winner = "";
        boolean ofFirstRound;
        int round;
        int slot;

        Node(String name) {
            winner = name;
        }

        Node(Node first, Node second) {
            sides.add(first);
            sides.add(second);
        }

        BoutCard card() {
            return new BoutCard(terms, sides.get(0).winner, sides.get(1).winner, results);
        }
    }

    Knockout(BoutCard.Terms terms, List<String> names) {
        this.terms = terms;
        root = treeOf(names);
        List<Node> bouts = inOrder();
        for (Node bout : bouts) {
            bout.ofFirstRound = bout.round == bouts.get(0).round;
        }
    }

    private Node treeOf(List<String> names) {
        int half = (names.size() + 1) / 2;
        return names.size() == 1
                ? new Node(names.get(0))
                : new Node(treeOf(names.subList(0, half)), treeOf(names.subList(half, names.size())));
    }

    @Override
    public @Nullable BoutCard open() {
        List<Node> open = undecided();
        return open.isEmpty() ? null : open.get(0).card();
    }

    @Override
    public void add(TournamentMove result) {
        Node bout = undecided().get(0);
        if (bout.results.isEmpty()) {
            begun.add(bout);
        }
        bout.results.add(result);
        bout.winner = bout.card().winner();
    }

    @Override
    public void takeBack() {
        Node bout = begun.get(begun.size() - 1);
        bout.results.remove(bout.results.size() - 1);
        bout.winner = "";
        if (bout.results.isEmpty()) {
            begun.remove(bout);
        }
    }

    @Override
    public boolean isInFirstRound() {
        for (Node bout : undecided()) {
            if (bout.ofFirstRound) {
                return true;
            }
        }
        return false;
    }

    /**
     * The guest meets the last to be called of those who have not played, which is one with a bye if there is any. If
     * all have played, the guest meets the winner of the earliest bout whose winner has not gone on. No result moves.
     */
    @Override
    public void join(TournamentMove guest) {
        List<Node> waiting = inOrder();
        waiting.removeAll(begun);
        Node parent = waiting.get(0);
        int side = 0;
        for (Node bout : waiting) {
            for (int each = 0; each < 2; each++) {
                if (bout.sides.get(each).sides.isEmpty()) {
                    parent = bout;
                    side = each;
                }
            }
        }
        Node rival = parent.sides.get(side);
        Node bout = new Node(rival, new Node(guest.name()));
        bout.ofFirstRound = rival.sides.isEmpty();
        parent.sides.set(side, bout);
    }

    @Override
    public List<Bout> bouts() {
        List<Bout> bouts = new ArrayList<>();
        for (Node bout : inOrder()) {
            bouts.add(bout.card().bout(bout.round, bout.slot));
        }
        return bouts;
    }

    @Override
    public @Nullable Bout following() {
        List<Node> open = undecided();
        return open.size() < 2 ? null : open.get(1).card().bout(open.get(1).round, open.get(1).slot);
    }

    @Override
    public List<String> queue() {
        return List.of();
    }

    @Override
    public List<String> podium() {
        List<String> podium = new ArrayList<>(List.of(root.winner));
        for (Node bout : List.of(root, root.sides.get(0), root.sides.get(1))) {
            if (!bout.sides.isEmpty()) {
                podium.add(bout.card().bout(0, 0).loser());
            }
        }
        return podium;
    }

    private List<Node> undecided() {
        List<Node> undecided = inOrder();
        undecided.removeIf(bout -> !bout.winner.isEmpty());
        return undecided;
    }

    /** Numbers the bouts, and lists those that were begun and then the others, the furthest from the final first. */
    private List<Node> inOrder() {
        List<Node> all = new ArrayList<>(List.of(root));
        List<Node> order = new ArrayList<>(begun);
        for (int index = 0; index < all.size(); index++) {
            Node bout = all.get(index);
            if (bout.results.isEmpty()) {
                order.add(begun.size(), bout);
            }
            for (int side = 1; side >= 0; side--) {
                Node feeder = bout.sides.get(side);
                if (!feeder.sides.isEmpty()) {
                    feeder.round = bout.round + 1;
                    feeder.slot = 2 * bout.slot + side;
                    all.add(feeder);
                }
            }
        }
        return order;
    }
}
