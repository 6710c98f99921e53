package dev.wallkick.firmware.visit;

import org.jspecify.annotations.Nullable;

/** The steps in which a drill that gives its own solution is taught. Each success without extra help leads to the next. */
enum OpenerStep {
    OUTLINED(TargetMarker.FULL, "", false, false),
    FAINT(TargetMarker.FAINT, "Less help", false, false),
    BY_HEART(0, "From memory", false, false),
    OTHER_ORDER(0, "New order", true, false),
    THIRD_ORDER(0, "New order", true, false),
    MIRRORED(TargetMarker.FAINT, "Mirrored", false, true),
    MIRRORED_IN_OTHER_ORDER(0, "Mirrored, new order", true, true);

    /** In percent. */
    final int outline;

    final String hint;
    final boolean redealt;
    final boolean mirrored;

    OpenerStep(int outline, String hint, boolean redealt, boolean mirrored) {
        this.outline = outline;
        this.hint = hint;
        this.redealt = redealt;
        this.mirrored = mirrored;
    }

    @Nullable
    OpenerStep next() {
        return ordinal() + 1 < values().length ? values()[ordinal() + 1] : null;
    }
}
