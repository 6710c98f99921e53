package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;
import org.jspecify.annotations.Nullable;

/** One question of the menu. Start answers it and takes the usual answer to the rest. */
public final class MenuScreen extends Screen {
    /** It leads to no game, so Start has no usual answer to give there. */
    public static final String MORE = "menu-more";

    public final Menu choices;
    private final @Nullable Selection selection;
    private final Runnable back;

    /** With no selection it takes keys from both control panels, nobody joins, and Start only accepts. */
    public MenuScreen(
            ScreenContext context, String name, String heading, @Nullable Selection selection, Runnable back) {
        super(context, name);
        choices = show(new Menu(heading, false));
        patience = MENU_TIMEOUT;
        this.selection = selection;
        this.back = back;
    }

    /** Whether a friend can join from that seat. */
    public boolean invites(int seat) {
        return selection != null && selection.fixture() == null && !selection.includes(seat);
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (selection != null && invites(seat)) {
            if (!key.isChoosing()) {
                go.join(selection);
            }

        } else if (key == MenuKey.BACK && choices.front().equals(choices)) {
            click(key);
            back.run();
        } else {
            choose(choices, key);
            boolean skips = key == MenuKey.START && selection != null;
            if (skips && go.screen() instanceof MenuScreen next && !next.name.equals(MORE)) {
                next.key(seat, key);
            }
        }
    }
}
