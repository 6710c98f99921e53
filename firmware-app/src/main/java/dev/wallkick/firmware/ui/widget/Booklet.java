package dev.wallkick.firmware.ui.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Leaves that are shown one at a time, over dots that say which. They turn by themselves until someone turns one. */
public final class Booklet {
    /** The rows at the foot of the page that the dots need. */
    public static final int DOT_ROWS = 2;

    private record Leaf(int ticks, IntConsumer painter) {}

    private final Page page;
    private final List<Leaf> leaves = new ArrayList<>();
    private int current;
    private int ticksOnLeaf;
    private boolean turnedByHand;

    public Booklet(Page page) {
        this.page = page;
    }

    /** Adds a leaf that takes so long to read. Its painter is given the ticks that it has been on show. */
    public void add(int readingTicks, IntConsumer painter) {
        leaves.add(new Leaf(readingTicks, painter));
    }

    public int size() {
        return leaves.size();
    }

    /** How long it takes to read the first so many leaves. */
    public int readingTicks(int count) {
        int total = 0;
        for (int leaf = 0; leaf < Math.min(count, size()); leaf++) {
            total += leaves.get(leaf).ticks();
        }
        return total;
    }

    public void turn(int step) {
        openAt(Math.floorMod(current + step, size()));
    }

    void openAt(int leaf) {
        current = leaf;
        ticksOnLeaf = 0;
        turnedByHand = true;
    }

    /** Moves on by a tick. Left alone, it goes round the first so many leaves. */
    public void tick(int inTurn) {
        if (++ticksOnLeaf >= leaves.get(current).ticks() && !turnedByHand && Math.min(inTurn, size()) > 1) {
            current = (current + 1) % Math.min(inTurn, size());
            ticksOnLeaf = 0;
        }
    }

    public void draw() {
        leaves.get(current).painter().accept(ticksOnLeaf);
        page.dots(page.height() - 1, size(), current);
    }
}
