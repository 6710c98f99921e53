package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** Counts three, two, one over the field, before a game starts or resumes. Before a start, a second player can join. */
public final class CountdownScreen extends RoundScreen {
    private static final int COUNTS = 3;

    private static final int ROWS_FOR_INVITATION = 24;
    private static final int BACKDROP = 176;

    private final int ticksPerCount;
    private final boolean openToJoin;
    private final boolean inviting;
    private final @Nullable Runnable back;

    /** Back does nothing, unless the count is one that a friend has broken into. */
    public CountdownScreen(ScreenContext context, Round round, OfferedGames offered, @Nullable Runnable back) {
        super(context, "countdown", round);
        this.back = back;
        boolean allPro = round.selection.profileOf(0) == Profile.PRO && round.selection.profileOf(1) == Profile.PRO;
        ticksPerCount = allPro ? SECOND / 4 : SECOND / 2;
        openToJoin = !round.hasBegun()
                && round.selection.fixture() == null
                && round.selection.people() == 1
                && offered.fitsTwoPeople();
        inviting = openToJoin && offered.hasRoomForSecondPerson() && page.height() >= ROWS_FOR_INVITATION;
        sound.play(Cue.COUNT);
    }

    @Override
    public void press(int seat, Button button) {
        if (!round.selection.includes(seat) && openToJoin && buttons.joins(seat, button)) {
            go.join(round, button == Button.START);
        } else if (back != null && buttons.keyOf(seat, button) == MenuKey.BACK) {
            back.run();
        }
    }

    @Override
    public void interrupt() {
        go.pause(round, 0);
    }

    @Override
    public void tick() {
        if (age() == COUNTS * ticksPerCount) {
            sound.play(Cue.GO);
            go.play(round);
            round.takeUpHeldButtons(buttons);
        } else if (age() % ticksPerCount == 0) {
            sound.play(Cue.COUNT);
        }
    }

    @Override
    public void draw() {
        round.presenter.draw(page.canvas());
        if (!page.mono()) {
            page.canvas().dim(BACKDROP);
        }
        Layout layout = round.presenter.layout;
        for (int player = 0; player < layout.fields(); player++) {
            drawCount(layout.field(player));
        }
        if (inviting) {
            drawInvitation(layout.field(0));
        }
    }

    /** It stands in a field that is wide enough, where it cuts through no figure, or else along the foot of the panel. */
    private void drawInvitation(Box field) {
        String words = round.selection.seat() == 0 ? "2P JOIN" : "1P JOIN";
        int ink = page.theme().accent();
        if (Font.width(words) <= field.width()) {
            int rows = Font.heightIn(words, field.width(), field.height() / 8);
            int top = field.top() + field.height() * 4 / 5;
            page.canvas().fill(field.left(), top - 1, field.width(), rows + 2, Colours.BLACK);
            page.canvas().write(words, field.left(), top, field.width(), rows, ink, 0);
        } else {
            int top = page.height() - Font.LINE;
            page.fill(0, top - 1, page.width(), Font.LINE + 1, Colours.BLACK);
            page.line(words, top, ink, 0);
        }
    }

    private void drawCount(Box field) {
        Canvas canvas = page.canvas();
        Text count = canvas.compose().number(COUNTS - age() / ticksPerCount);
        int height = Font.heightIn(count, field.width() - 2, field.height() / 2);
        int width = Font.widthIn(count, field.width() - 2, height);
        int left = field.left() + (field.width() - width) / 2;
        int top = field.top() + (field.height() - height) / 2;
        canvas.fill(left - 1, top - 1, width + 2, height + 2, Colours.BLACK);
        canvas.write(count, left, top, width, height, page.theme().text(), 0);
    }
}
