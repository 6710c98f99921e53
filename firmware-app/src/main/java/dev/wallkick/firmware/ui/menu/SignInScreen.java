package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.InitialsEntry;
import dev.wallkick.firmware.visit.controls.KeyRepeat;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Takes a player's name before a game. */
public final class SignInScreen extends Screen {
    private final InitialsEntry entry;
    private final KeyRepeat repeat = new KeyRepeat();
    private final int seat;
    private final Predicate<String> refused;
    private final Consumer<String> done;
    private final Runnable back;

    public SignInScreen(
            ScreenContext context,
            int seat,
            List<String> recent,
            Predicate<String> refused,
            Consumer<String> done,
            Runnable back) {
        super(context, "sign-in");
        this.seat = seat;
        this.refused = refused;
        this.done = done;
        this.back = back;
        entry = new InitialsEntry(page, recent);
        if (!recent.isEmpty()) {
            entry.skipQuestion();
        }
    }

    @Override
    public void press(int anySeat, Button button) {
        MenuKey key = buttons.keyOf(anySeat, button);
        if (anySeat == seat && key != MenuKey.NONE) {
            repeat.press(seat, button, key);
            act(key);
        }
    }

    @Override
    public void tick() {
        entry.tick();
        MenuKey repeated = repeat.tick(buttons);
        if (repeated != MenuKey.NONE) {
            act(repeated);
        } else if (idleTicks() >= MENU_TIMEOUT) {
            go.title();
        }
    }

    private void act(MenuKey key) {
        sound.play(key.isChoosing() ? Cue.MENU_MOVE : key == MenuKey.BACK ? Cue.BACK : Cue.ACCEPT);
        if (key.isChoosing()) {
            entry.step(key.step());
        } else if (key == MenuKey.BACK) {
            if (!entry.back()) {
                back.run();
            }
        } else if (entry.accept(key == MenuKey.START)) {
            takeName(entry.name());
        }
    }

    @Override
    public boolean asksName(int anySeat) {
        return anySeat == seat;
    }

    @Override
    public void takeName(String name) {
        if (name.isBlank() || refused.test(name)) {
            entry.restart();
        } else {
            done.accept(name);
        }
    }

    @Override
    public void draw() {
        entry.draw("WHO?", "");
    }
}
