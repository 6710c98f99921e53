package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** One thing that the panel shows. It takes presses and ticks, draws itself, and gives the stage its successor. */
abstract class Screen {
    static final int SECOND = Match.TICKS_PER_SECOND;

    /** A screen that waits for an answer goes back to the title when it is left alone for this long. */
    static final int MENU_TIMEOUT = 30 * SECOND;

    final Stage stage;
    private final String name;
    private int age;
    private int idleTicks;

    Screen(Stage stage, String name) {
        this.stage = stage;
        this.name = name;
    }

    final String name() {
        return name;
    }

    /** The ticks since it came on show. */
    final int age() {
        return age;
    }

    /** The ticks since it came on show or a button was last pressed. */
    final int idleTicks() {
        return idleTicks;
    }

    final void advance() {
        age++;
        idleTicks++;
        tick();
    }

    final void take(int seat, Button button, boolean pressed) {
        if (pressed) {
            press(seat, button);
            idleTicks = 0;
        } else {
            release(seat, button);
        }
    }

    /** A button went down while this screen was on show. One held from the screen before never arrives. */
    void press(int seat, Button button) {
        Key key = stage.keyOf(seat, button);
        if (key != Key.NONE) {
            key(seat, key);
        }
    }

    void release(int seat, Button button) {}

    void key(int seat, Key key) {}

    abstract void tick();

    /** The page is clear. Changes no state. */
    abstract void draw(Page page);

    /** The match on show, or behind it. */
    @Nullable
    Match match() {
        Round round = round();
        return round == null ? null : round.match();
    }

    /** The game that someone is playing or has just played. */
    @Nullable
    Round round() {
        return null;
    }

    /** The player has turned away, as when the simulator's window loses the keyboard. */
    void interrupt() {}

    /** Whether the panel must not dim, though no button is pressed. */
    boolean keepsAwake() {
        return true;
    }

    /** The visit ends here, as when the cabinet stops. What was earned is saved. */
    void abandon() {
        Round round = round();
        if (round != null) {
            round.finish();
        }
    }
}
