package dev.wallkick.sim.flow;

import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PracticeFlowTest {
    private static final String THREE_BUTTONS = "[gpio]\nleft = 5\nright = 6\nrotate_cw = 17\n";

    static Stream<String> panels() {
        return Stream.of(
                THREE_BUTTONS,
                THREE_BUTTONS + "hard_drop = 26\n",
                Visitor.wiring(Scheme.FOUR_BUTTON),
                Visitor.wiring(Scheme.STICK_AB),
                Visitor.wiring(Scheme.STICK_FULL),
                "[usb]\ndevice = \"/dev/input/event0\"\n");
    }

    @ParameterizedTest
    @MethodSource("panels")
    void everyPanelCanUndoSwitchOnFinesseAndLeave(String panel) throws Exception {
        Visitor visitor = new Visitor("ws2812 10 20", panel + "[game]\nmode = \"practice\"\n", Launch.ATTRACT);
        visitor.rig.setBouncing(true);
        visitor.pass(100).tap(ROTATE_CW).sees("practice-menu").tap(ROTATE_CW).sees("practice");
        Game game = visitor.cabinet.match().game(0);
        String first = game.piece().piece().toString();
        drop(visitor, game);
        drop(visitor, game);
        assertThat(game.stats().pieces()).isEqualTo(2);

        openMenu(visitor).tap(RIGHT, ROTATE_CW).sees("practice-undo").tap(LEFT, ROTATE_CW);
        assertThat(game.field().stackHeight()).isZero();
        assertThat(game.heldPiece()).isNull();
        assertThat(game.piece().piece()).hasToString(first);

        // Finesse is the third card from the end, and the second after it is Quit.
        openMenu(visitor.sees("practice")).tap(LEFT, LEFT, LEFT, ROTATE_CW, RIGHT, RIGHT, RIGHT, ROTATE_CW);
        drop(visitor.sees("practice").tap(LEFT, RIGHT), game);
        assertThat(game.stats().pieces()).as("sent back").isZero();
        drop(visitor, game);
        assertThat(game.stats().pieces()).isOne();

        openMenu(visitor).tap(LEFT, ROTATE_CW).sees("title");
    }

    private static Visitor openMenu(Visitor visitor) {
        if (visitor.rig.isWired(0, Button.START)) {
            return visitor.tap(Button.START).sees("practice-menu");
        }
        boolean turns = visitor.rig.isWired(0, Button.ROTATE_CCW);
        Button first = turns ? ROTATE_CW : LEFT;
        Button second = turns ? Button.ROTATE_CCW : RIGHT;
        visitor.set(0, first, true).set(0, second, true).pass(700).sees("practice-menu");
        return visitor.set(0, first, false).set(0, second, false);
    }

    /** With no drop at all, gravity is on and does the work. */
    private static void drop(Visitor visitor, Game game) {
        if (visitor.rig.isWired(0, HARD_DROP)) {
            visitor.tap(HARD_DROP);
        } else if (visitor.rig.isWired(0, SOFT_DROP)) {
            visitor.set(0, SOFT_DROP, true).pass(1500).set(0, SOFT_DROP, false).tap(SOFT_DROP);
        } else {
            for (int second = 0; second < 30 && !game.piece().isResting(); second++) {
                visitor.pass(1000);
            }
            visitor.pass(600);
        }
        visitor.pass(200);
    }
}
