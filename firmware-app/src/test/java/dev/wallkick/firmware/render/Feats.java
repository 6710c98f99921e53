package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.field.FeatSize;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;

/** Scenes in which a feat has just been done. */
final class Feats {
    static final String WELL = "#########.\n";

    private Feats() {}

    /** For a field of ten columns. */
    static Scene of(int size, int width, int height, boolean mono, LookSettings look) {
        String board = switch (size) {
            case FeatSize.NONE -> "#.........";
            case FeatSize.CLEAR -> "##........\n###....###";
            case FeatSize.QUAD -> "#.........\n" + WELL.repeat(4);
            case FeatSize.SPIN -> Scene.T_SLOT;
            case FeatSize.LONG_COMBO -> "###....###\n".repeat(7);
            default -> "###....###";
        };
        Layout layout = Layout.of(width, height, mono, 1, false);
        String queue = size == FeatSize.SPIN ? "TO" : "IIIIIO";
        Scene scene = new Scene(
                width,
                height,
                layout,
                look,
                Modes.MARATHON,
                Handling.NORMAL.withGravity(false),
                Scene.scenario(board, queue));
        for (int clear = 0; size == FeatSize.LONG_COMBO && clear < FeatSize.LONG_COMBO_FROM; clear++) {
            scene.tap(Action.HARD_DROP).ticks(150);
        }
        return switch (size) {
            case FeatSize.QUAD -> scene.dropInWell();
            case FeatSize.SPIN -> scene.spinDouble();
            default -> scene.tap(Action.HARD_DROP);
        };
    }

    /** One player has just sent four rows. */
    static Scene attack(int sender, int width, int height, LookSettings look) {
        Layout layout = Layout.againstBot(width, height, false, false);
        Scene scene = new Scene(
                width,
                height,
                layout,
                look,
                Modes.VERSUS,
                Handling.NORMAL,
                Scene.scenario("#.........\n" + WELL.repeat(4), "IO"));
        int right = Action.RIGHT;
        for (int action : new int[] {Action.ROTATE_CW, right, right, right, right, Action.HARD_DROP}) {
            scene.apply(Input.of(sender, action, true)).apply(Input.of(sender, action, false));
        }
        return scene;
    }
}
