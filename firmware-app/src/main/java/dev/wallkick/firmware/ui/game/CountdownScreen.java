package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.render.Message.Kind;
import dev.wallkick.firmware.render.Overlay;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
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
    private final @Nullable Runnable back;

    /** Back does nothing, unless the count is one that a friend has broken into. */
    public CountdownScreen(ScreenContext context, Round round, @Nullable Runnable back) {
        super(context, "countdown", round);
        this.back = back;
        boolean allPro = round.selection.profileOf(0) == Profile.PRO && round.selection.profileOf(1) == Profile.PRO;
        ticksPerCount = allPro ? SECOND / 4 : SECOND / 2;
        openToJoin = !round.hasBegun()
                && round.selection.fixture() == null
                && round.selection.people() == 1
                && offered.fitsTwoPeople();
        if (openToJoin && offered.hasRoomForSecondPerson() && page.height() >= ROWS_FOR_INVITATION) {
            String words = round.selection.seat() == 0 ? "2P JOIN" : "1P JOIN";
            round.presenter
                    .view
                    .overlay(0)
                    .say(Kind.FOOTNOTE)
                    .line(words, page.theme().accent());
        }
        count();
    }

    @Override
    protected void press(int seat, Button button, MenuKey key) {
        if (!round.selection.includes(seat) && openToJoin && buttons.joins(seat, button)) {
            go.join(round, button == Button.START);
        } else if (back != null && key == MenuKey.BACK) {
            back.run();
        }
    }

    @Override
    public void interrupt() {
        go.pause(round, 0);
    }

    @Override
    protected void tick() {
        if (age() == COUNTS * ticksPerCount) {
            sound.play(Cue.GO);
            for (int player = 0; player < round.presenter.layout.fields(); player++) {
                round.presenter.view.overlay(player).drop(Kind.COUNT);
                round.presenter.view.overlay(player).drop(Kind.FOOTNOTE);
            }
            go.play(round);
            round.takeUpHeldButtons();
        } else if (age() % ticksPerCount == 0) {
            count();
        }
    }

    @Override
    public void draw() {
        round.presenter.view.draw(page.canvas(), BACKDROP);
    }

    private void count() {
        sound.play(Cue.COUNT);
        for (int player = 0; player < round.presenter.layout.fields(); player++) {
            Overlay overlay = round.presenter.view.overlay(player);
            overlay.say(Kind.COUNT)
                    .line("", COUNTS - age() / ticksPerCount, page.theme().text());
            overlay.arrange();
        }
    }
}
