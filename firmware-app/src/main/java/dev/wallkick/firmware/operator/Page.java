package dev.wallkick.firmware.operator;

import org.jspecify.annotations.Nullable;

/** What the service menu shows: its list of items, or the page that one of them opens. */
abstract class Page {

    private boolean finished;

    /** Takes -1 for previous and 1 for next. */
    void move(int step) {}

    /** Returns a page to open, if any. */
    @Nullable
    Page accept() {
        finish();
        return null;
    }

    /** Whether it takes raw edges in place of the four actions. */
    boolean readsEdges() {
        return false;
    }

    void edge(int edge) {}

    void tick() {}

    abstract void draw(Card card);

    final void finish() {
        finished = true;
    }

    final boolean isFinished() {
        return finished;
    }
}
