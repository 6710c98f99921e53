package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.Tryout;
import dev.wallkick.hal.Button;

/** A piece that hangs in the field, to be pushed about. Start ends it, and so does a rest, which a bar counts down. */
public final class TryoutScreen extends Screen {
    private static final int REST_TICKS = 3 * SECOND;
    private static final int LONGEST = 30 * SECOND;

    private final int seat;
    private final Tryout tryout;
    private final Runnable back;
    private int activeAt = SECOND;

    public TryoutScreen(ScreenContext context, int seat, Tryout tryout, Runnable back) {
        super(context, "tryout", tryout.presenter.match);
        this.seat = seat;
        this.tryout = tryout;
        this.back = back;
    }

    @Override
    public void press(int anySeat, Button button) {
        if (anySeat == seat && button == Button.START) {
            back.run();
        } else if (anySeat == seat) {
            activeAt = age();
            tryout.controls.press(button, buttons.dropsWithStick(seat));
        }
    }

    @Override
    public void release(int anySeat, Button button) {
        if (anySeat == seat) {
            tryout.controls.release(button);
        }
    }

    @Override
    public void tick() {
        tryout.tick();
        if (tryout.presenter.match.game(0).report().has(Report.SHIFTED | Report.FELL)) {
            activeAt = age();
        }
        if (ticksLeft() <= 0 || tryout.presenter.match.isOver()) {
            back.run();
        }
    }

    private int ticksLeft() {
        return Math.min(REST_TICKS + Math.min(0, activeAt - age()), LONGEST - age());
    }

    @Override
    public Offer offer() {
        return Offer.of(Offer.Kind.GAME);
    }

    /** The bar lies across the middle of the field, where neither the piece nor its ghost waits. */
    @Override
    public void draw() {
        tryout.presenter.draw(page.canvas());
        Box field = tryout.presenter.layout.field(0);
        if (ticksLeft() < REST_TICKS * 2 / 3) {
            int width = (field.width() * ticksLeft() + REST_TICKS * 2 / 3 - 1) / (REST_TICKS * 2 / 3);
            page.canvas()
                    .fill(
                            field.left() + (field.width() - width) / 2,
                            field.top() + field.height() / 2,
                            width,
                            1,
                            page.theme().accent());
        }
    }
}
