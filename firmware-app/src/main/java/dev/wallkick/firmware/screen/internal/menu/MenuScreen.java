package dev.wallkick.firmware.screen.internal.menu;

import dev.wallkick.firmware.internal.controls.MenuKey;
import dev.wallkick.firmware.internal.round.Selection;
import dev.wallkick.firmware.internal.ui.Menu;
import dev.wallkick.firmware.screen.internal.stage.Screen;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.firmware.sound.Cue;

/** One question of the menu. Start answers it and takes the usual answer to the rest. */
public final class MenuScreen extends Screen {
    public final Menu choices;
    private final Selection selection;
    private final Runnable back;

    public MenuScreen(ScreenContext context, String name, String heading, Selection selection, Runnable back) {
        super(context, name);
        this.choices = new Menu(heading, false);
        this.selection = selection;
        this.back = back;
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (!selection.includes(seat)) {
            go.join(selection);

        } else if (key == MenuKey.BACK) {
            sound.play(Cue.BACK);
            if (choices.front().equals(choices)) {
                back.run();
            } else {
                choices.front().finish();
            }
        } else {
            choose(choices, key);
            if (key == MenuKey.START) {
                go.skipQuestion(seat);
            }
        }
    }

    @Override
    public void tick() {
        choices.front().advance();
        if (idleTicks() >= MENU_TIMEOUT) {
            go.title();
        }
    }

    @Override
    public void draw() {
        choices.front().draw(page);
    }
}
