package dev.wallkick.hal;

/** Debounced presses and releases, in the order that they happened. Only the frame thread calls this. */
public interface Buttons {
    /** Returns the oldest edge not yet taken, or {@link Edge#NONE}. Never blocks, so a stalled frame loses no tap. */
    int nextEdge();
}
