package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.sound.Cue;

/** One question of the menu. Start answers it and takes the usual answer to the rest. */
final class MenuScreen extends Screen {
    final Carousel choices;
    private final Selection selection;
    private final Runnable back;
    private int timeout = MENU_TIMEOUT;

    MenuScreen(Stage stage, String name, String heading, Selection selection, Runnable back) {
        super(stage, name);
        this.choices = new Carousel(stage, heading);
        this.selection = selection;
        this.back = back;
    }

    void timeOutAfter(int ticks) {
        timeout = ticks;
    }

    @Override
    void key(int seat, Key key) {
        if (!selection.includes(seat)) {
            Menus.join(stage, selection);
        } else if (key.isChoosing()) {
            choices.move(key.step());
        } else if (key == Key.BACK) {
            stage.sound.play(Cue.BACK);
            back.run();
        } else {
            choices.accept();
            if (key == Key.START && stage.screen() instanceof MenuScreen next) {
                next.key(seat, key);
            }
        }
    }

    @Override
    void tick() {
        choices.tick();
        stage.catalogue.syllabus().prepare();
        if (idleTicks() >= timeout) {
            stage.showTitle();
        }
    }

    @Override
    void draw(Page page) {
        choices.draw(page);
    }
}
