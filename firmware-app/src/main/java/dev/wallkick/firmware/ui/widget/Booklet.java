package dev.wallkick.firmware.ui.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Leaves that are shown one at a time, over dots that say which. They turn by themselves until someone turns one. */
public class Booklet extends Dialog {
    /** The rows at the foot of the page that the dots need. */
    public static final int DOT_ROWS = 2;

    private static final int TURNING = -1;

    private record Leaf(int ticks, IntConsumer painter) {}

    protected final Page page;
    /** How many of the leaves pass by themselves. The rest are on request. */
    protected int inTurn = Integer.MAX_VALUE;

    private final List<Leaf> leaves = new ArrayList<>();
    private boolean dotted = true;
    private int opened = TURNING;

    public Booklet(Page page) {
        this.page = page;
    }

    /** For leaves that nobody can turn. */
    public final Booklet withoutDots() {
        dotted = false;
        return this;
    }

    /** Adds a leaf that takes so long to read. Its painter is given the ticks that it has been on show. */
    public final void add(int readingTicks, IntConsumer painter) {
        leaves.add(new Leaf(readingTicks, painter));
    }

    public final void add(Card card, String heading) {
        add(card.readingTicks(page), ticks -> card.draw(page, heading, ticks));
    }

    public final int size() {
        return leaves.size();
    }

    /** How long it takes to read the leaves that pass by themselves. */
    public final int readingTicks() {
        return readingTicks(inTurn);
    }

    /** How long it takes to read the first so many leaves. */
    public final int readingTicks(int count) {
        int total = 0;
        for (int leaf = 0; leaf < Math.min(count, size()); leaf++) {
            total += leaves.get(leaf).ticks();
        }
        return total;
    }

    @Override
    protected void moved(int step) {
        openAt(Math.floorMod(leafAt(ticks()) + step, size()));
    }

    final void openAt(int leaf) {
        opened = leaf;
    }

    @Override
    public final void draw(Page ownPage) {
        drawAt(ticks());
    }

    /** As it looks so many ticks after it came on show, or was last turned by hand. */
    public final void drawAt(int ticks) {
        int leaf = leafAt(ticks);
        boolean turns = opened == TURNING && Math.min(inTurn, size()) > 1;
        leaves.get(leaf).painter().accept(turns ? ticks % readingTicks() - readingTicks(leaf) : ticks);
        page.dots(page.height() - 1, dotted ? size() : 0, leaf);
    }

    private int leafAt(int ticks) {
        int leaf = 0;
        for (int left = ticks % readingTicks(); left >= leaves.get(leaf).ticks(); leaf++) {
            left -= leaves.get(leaf).ticks();
        }
        return opened == TURNING ? leaf : opened;
    }
}
