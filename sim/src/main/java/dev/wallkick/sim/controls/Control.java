package dev.wallkick.sim.controls;

import dev.wallkick.firmware.text.Words;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.InputSettings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One button of one player, who is 0 or 1. */
public record Control(int player, Button button) {
    private static final String FIRST_PLAYER = "p1.";
    private static final String SECOND_PLAYER = "p2.";

    /** Player 1's buttons, then player 2's. */
    public static final List<Control> ALL = IntStream.range(0, InputSettings.PLAYERS)
            .boxed()
            .flatMap(player -> Arrays.stream(Button.values()).map(button -> new Control(player, button)))
            .toList();

    /** The name that people type, such as {@code left} or {@code p2.left}. */
    public String name() {
        return (player == 0 ? "" : SECOND_PLAYER) + button.key();
    }

    /** Every name that {@link #named} knows, folded. */
    static List<String> spellings() {
        return ALL.stream()
                .flatMap(control -> Stream.of(control.name(), FIRST_PLAYER + control.name()))
                .toList();
    }

    static @Nullable Control named(String name) {
        String folded = Words.fold(name);
        for (Control control : ALL) {
            if (folded.equals(control.name()) || folded.equals(FIRST_PLAYER + control.name())) {
                return control;
            }
        }
        return null;
    }

    /** The fix for a name that is no button's. */
    static String suggest(String name) {
        String nearest = Words.nearest(name, ALL.stream().map(Control::name).toList());
        List<String> buttons = Arrays.stream(Button.values()).map(Button::key).toList();
        return nearest == null
                ? "Use " + Words.either(buttons) + ", with " + SECOND_PLAYER + " in front for player 2"
                : "Did you mean " + Words.quote(nearest) + "?";
    }
}
