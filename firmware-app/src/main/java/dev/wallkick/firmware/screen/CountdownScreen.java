package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.render.Box;
import dev.wallkick.firmware.render.Canvas;
import dev.wallkick.firmware.render.Colours;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Layout;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.hal.Button;

/** Counts three, two, one over the field, before a game starts or resumes. Before a start, a second player can join. */
final class CountdownScreen extends Screen {
    private static final int COUNTS = 3;
    private static final int DOTS_ACROSS_FIELD = 5;
    private static final int ROWS_FOR_INVITATION = 24;
    private static final int BACKDROP = 176;

    private final Round round;
    private final int ticksPerCount;

    CountdownScreen(Stage stage, Round round) {
        super(stage, "countdown");
        this.round = round;
        ticksPerCount = round.selection().profile() == Profile.PRO ? SECOND / 4 : SECOND / 2;
        stage.sound.play(Cue.COUNT);
    }

    @Override
    void press(int seat, Button button) {
        if (!round.selection().includes(seat) && isOpenToJoin()) {
            Starts.joined(stage, round);
        }
    }

    @Override
    void interrupt() {
        stage.show(new PauseScreen(stage, round));
    }

    @Override
    void tick() {
        if (age() == COUNTS * ticksPerCount) {
            stage.sound.play(Cue.GO);
            stage.show(new PlayScreen(stage, round));
            round.takeUpHeldDirections();
        } else if (age() % ticksPerCount == 0) {
            stage.sound.play(Cue.COUNT);
        }
    }

    @Override
    void draw(Page page) {
        round.showing().draw(page);
        Canvas canvas = page.canvas();
        if (!page.mono()) {
            canvas.dim(BACKDROP);
        }
        Layout layout = round.showing().layout;
        for (int player = 0; player < layout.fields(); player++) {
            drawCount(page, layout.field(player));
        }
        if (stage.settings.players() == 2 && isOpenToJoin() && page.height() >= ROWS_FOR_INVITATION) {
            int top = page.height() - Font.LINE;
            page.fill(0, top - 1, page.width(), Font.LINE + 1, Colours.BLACK);
            page.line(
                    round.selection().seat() == 0 ? "2P JOIN" : "1P JOIN",
                    top,
                    page.theme().accent(),
                    0);
        }
    }

    @Override
    Round round() {
        return round;
    }

    private boolean isOpenToJoin() {
        return !round.hasBegun() && round.selection().people() == 1 && stage.catalogue.fitsTwoPeople();
    }

    private void drawCount(Page page, Box field) {
        Canvas canvas = page.canvas();
        int dot = field.width() / DOTS_ACROSS_FIELD;
        int width = (Font.ADVANCE - 1) * dot;
        int height = Font.HEIGHT * dot;
        int left = field.left() + (field.width() - width) / 2;
        int top = field.top() + (field.height() - height) / 2;
        canvas.fill(left - 1, top - 1, width + 2, height + 2, Colours.BLACK);
        canvas.text(
                canvas.compose().number(COUNTS - age() / ticksPerCount),
                left,
                top,
                page.theme().text(),
                dot);
    }
}
