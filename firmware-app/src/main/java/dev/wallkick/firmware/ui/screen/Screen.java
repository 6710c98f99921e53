package dev.wallkick.firmware.ui.screen;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.HeldButtons;
import dev.wallkick.firmware.visit.controls.KeyRepeat;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.owner.Coins;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the panel shows. It takes presses and ticks, draws itself, and names where to go next. Unless it draws
 * something else, it shows its dialog, or with none its match.
 */
public abstract class Screen {
    public static final int SECOND = Match.TICKS_PER_SECOND;

    /** The patience of a screen that waits for an answer. */
    protected static final int MENU_TIMEOUT = 30 * SECOND;

    protected final Page page;
    protected final Sound sound;
    protected final HeldButtons buttons;
    protected final Routes go;
    protected final OfferedGames offered;
    protected final Coins coins;
    /** The match on show, or behind it. */
    public final @Nullable Match match;

    public final String name;
    /** Left alone for so many ticks, it goes back to the title. */
    protected int patience = Integer.MAX_VALUE;
    /** Whether a direction that is kept down repeats. */
    protected boolean repeats;
    /** If it is set, only its control panels are heard. */
    protected @Nullable Selection heard;
    /** What it offers while it has no dialog. */
    protected Offer.Kind kind = Offer.Kind.KEYS;

    private final @Nullable MatchPresenter shown;
    private final KeyRepeat repeat = new KeyRepeat();
    private @Nullable Dialog dialog;
    private int age;
    private int idleTicks;
    private int lastSeat;

    protected Screen(ScreenContext context, String name) {
        this(context, name, null);
    }

    protected Screen(ScreenContext context, String name, @Nullable MatchPresenter shown) {
        this.name = name;
        this.shown = shown;
        match = shown == null ? null : shown.match;
        page = context.page();
        go = context.routes();
        offered = context.offered();
        sound = offered.parts.sound();
        buttons = offered.buttons;
        coins = offered.coins;
    }

    /** From now on that is moved on, drawn and offered. */
    protected final <T extends Dialog> T show(T next) {
        dialog = next;
        return next;
    }

    /** The ticks since it came on show. */
    public final int age() {
        return age;
    }

    /** The ticks since it came on show or a button was last pressed. */
    public final int idleTicks() {
        return idleTicks;
    }

    /** The control panel that was heard last. */
    public final int lastSeat() {
        return lastSeat;
    }

    public final void advance() {
        age++;
        if (++idleTicks >= patience) {
            go.title();
            return;
        }
        if (dialog != null) {
            dialog.front().advance();
        }
        MenuKey repeated = repeat.tick(buttons);
        if (repeated != MenuKey.NONE) {
            key(lastSeat, repeated);
        }
        tick();
    }

    public final void take(int seat, Button button, boolean pressed) {
        if (heard == null || heard.includes(seat)) {
            lastSeat = pressed ? seat : lastSeat;
            edge(seat, button, pressed);
        }
        idleTicks = pressed ? 0 : idleTicks;
    }

    /** A button that was held from the screen before arrives only as a release. */
    protected void edge(int seat, Button button, boolean pressed) {
        if (pressed) {
            MenuKey key = buttons.keyOf(seat, button);
            repeat.press(seat, button, repeats ? key : MenuKey.NONE);
            press(seat, button, key);
        }
    }

    /** A button went down, which in a menu is that key. */
    protected void press(int seat, Button button, MenuKey key) {
        if (key != MenuKey.NONE) {
            key(seat, key);
        }
    }

    public void key(int seat, MenuKey key) {}

    protected void tick() {}

    /** What it lets someone do just now. */
    public Offer offer() {
        return dialog == null ? Offer.of(kind) : dialog.front().offer();
    }

    /** The page is clear. Changes no state. */
    public void draw() {
        if (dialog != null) {
            dialog.front().draw(page);
        } else if (shown != null) {
            shown.view.draw(page.canvas());
        }
    }

    /** Gives a key to a dialog, or to what that has opened, with its sound. */
    protected final void choose(Dialog chosen, MenuKey key) {
        click(key);
        chosen.front().take(key);
    }

    protected final void click(MenuKey key) {
        sound.play(key.isChoosing() ? Cue.MENU_MOVE : key == MenuKey.BACK ? Cue.BACK : Cue.ACCEPT);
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
