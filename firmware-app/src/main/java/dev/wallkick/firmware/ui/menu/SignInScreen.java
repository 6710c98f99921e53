package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.InitialsEntry;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.owner.Adjustments;
import java.util.List;
import java.util.function.Consumer;

/** Takes a player's name before a game. */
public final class SignInScreen extends Screen {
    private final InitialsEntry entry;
    private final int seat;
    private final Consumer<String> done;
    private final Runnable back;

    /** Names that are left out cannot be given. */
    public SignInScreen(ScreenContext context, int seat, List<String> leftOut, Consumer<String> done, Runnable back) {
        super(context, "sign-in");
        this.seat = seat;
        this.done = done;
        this.back = back;
        heard = offered.defaultSelection(seat);
        patience = MENU_TIMEOUT;
        repeats = true;
        Adjustments owners = offered.parts.adjustments();
        entry = new InitialsEntry(page, offered.store, name -> leftOut.contains(name) || owners.refuses(name));
        entry.skipQuestion();
    }

    @Override
    protected void tick() {
        entry.tick();
    }

    @Override
    public void key(int anySeat, MenuKey key) {
        click(key);
        if (key == MenuKey.BACK && !entry.canGoBack()) {
            back.run();
        } else if (entry.take(key)) {
            takeName(entry.name());
        }
    }

    @Override
    public boolean asksName(int anySeat) {
        return anySeat == seat;
    }

    @Override
    public void takeName(String name) {
        if (name.isBlank() || entry.refused.test(name)) {
            entry.restart();
        } else {
            offered.store.meet(name);
            done.accept(name);
        }
    }

    @Override
    public void draw() {
        entry.draw("WHO?", "");
    }
}
