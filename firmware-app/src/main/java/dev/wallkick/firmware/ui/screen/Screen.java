package dev.wallkick.firmware.ui.screen;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.controls.HeldButtons;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** One thing that the panel shows. It takes presses and ticks, draws itself, and names where to go next. */
public abstract class Screen {
    public static final int SECOND = Match.TICKS_PER_SECOND;

    /** A screen that waits for an answer goes back to the title when it is left alone for this long. */
    protected static final int MENU_TIMEOUT = 30 * SECOND;

    protected final Page page;
    protected final Sound sound;
    protected final HeldButtons buttons;
    protected final Routes go;
    /** The match on show, or behind it. */
    public final @Nullable Match match;

    public final String name;
    private int age;
    private int idleTicks;
    private int lastSeat;

    protected Screen(ScreenContext context, String name) {
        this(context, name, null);
    }

    protected Screen(ScreenContext context, String name, @Nullable Match match) {
        this.match = match;
        page = context.page();
        sound = context.sound();
        buttons = context.buttons();
        go = context.routes();
        this.name = name;
    }

    /** The ticks since it came on show. */
    public final int age() {
        return age;
    }

    /** The ticks since it came on show or a button was last pressed. */
    public final int idleTicks() {
        return idleTicks;
    }

    /** The control panel that pressed last. */
    public final int lastSeat() {
        return lastSeat;
    }

    public final void advance() {
        age++;
        idleTicks++;
        tick();
    }

    public final void take(int seat, Button button, boolean pressed) {
        if (pressed) {
            lastSeat = seat;
            press(seat, button);
            idleTicks = 0;
        } else {
            release(seat, button);
        }
    }

    /** A button went down while this screen was on show. One held from the screen before never arrives. */
    public void press(int seat, Button button) {
        MenuKey key = buttons.keyOf(seat, button);
        if (key != MenuKey.NONE) {
            key(seat, key);
        }
    }

    public void release(int seat, Button button) {}

    public void key(int seat, MenuKey key) {}

    public abstract void tick();

    /** A screen with a menu gives that menu's offer. */
    public Offer offer() {
        return Offer.of(Offer.Kind.KEYS);
    }

    /** The page is clear. Changes no state. */
    public abstract void draw();

    /** Moves through a menu or accepts its choice, with the sound for that. */
    protected final void choose(Menu menu, MenuKey key) {
        sound.play(key.isChoosing() ? Cue.MENU_MOVE : Cue.ACCEPT);
        if (key.isChoosing()) {
            menu.front().move(key.step());
        } else {
            menu.front().accept();
        }
    }

    /** The player has turned away, as when the simulator's window loses the keyboard. */
    public void interrupt() {}

    /** Whether it belongs to a game of whoever stands at that control panel. */
    public boolean isPlayedFrom(int seat) {
        return false;
    }

    /** Whether it waits for a name from that seat, which {@link #takeName} may then give whole. */
    public boolean asksName(int seat) {
        return false;
    }

    public void takeName(String name) {}

    /** Whether the panel must not dim, though no button is pressed. */
    public boolean keepsAwake() {
        return true;
    }

    /** The visit ends here, as when the cabinet stops. What was earned is saved. */
    public void abandon() {}
}
