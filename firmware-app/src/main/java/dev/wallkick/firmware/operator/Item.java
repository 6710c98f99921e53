package dev.wallkick.firmware.operator;

import dev.wallkick.firmware.render.Icon;
import dev.wallkick.firmware.render.Text;
import org.jspecify.annotations.Nullable;

/** One line of a list in the service menu. */
record Item(Icon icon, String label, Value value, String unit, Action action) {
    static final Value NO_VALUE = text -> {};

    Item(Icon icon, String label, Value value, Action action) {
        this(icon, label, value, "", action);
    }

    /** What the item stands at now. */
    interface Value {
        void write(Text text);
    }

    /** What accepting the item does. */
    interface Action {
        /** Returns a page to open, if any. */
        @Nullable
        Page run(Page list, Item item);
    }
}
