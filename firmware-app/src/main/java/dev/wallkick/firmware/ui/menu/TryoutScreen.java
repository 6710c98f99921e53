package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import dev.wallkick.hal.Button;

/** A piece that hangs in the field, to be pushed about. Start ends it, and so does a rest, which a bar counts down. */
public final class TryoutScreen extends Screen {
    private static final int REST_TICKS = 3 * SECOND;
    private static final int LONGEST = 30 * SECOND;
    private static final InputSource NOBODY = () -> Input.NONE;

    private final MatchPresenter presenter;
    private final PlayerControls controls;
    private final Runnable back;
    private int activeAt = SECOND;

    public TryoutScreen(ScreenContext context, Selection player, MatchPresenter presenter, Runnable back) {
        super(context, "tryout", presenter);
        this.presenter = presenter;
        this.back = back;
        controls = offered.controls(player, 0, presenter.match, presenter.apply);
        heard = player;
        kind = Offer.Kind.GAME;
    }

    @Override
    protected void edge(int seat, Button button, boolean pressed) {
        if (button == Button.START && pressed) {
            back.run();
        } else {
            activeAt = pressed ? age() : activeAt;
            controls.edge(button, pressed);
        }
    }

    @Override
    protected void tick() {
        controls.tick();
        presenter.play(NOBODY);
        if (presenter.match.game(0).report().has(Report.SHIFTED | Report.FELL)) {
            activeAt = age();
        }
        if (ticksLeft() <= 0 || presenter.match.isOver()) {
            back.run();
        }
    }

    private int ticksLeft() {
        return Math.min(REST_TICKS + Math.min(0, activeAt - age()), LONGEST - age());
    }

    /** The bar lies across the middle of the field, where neither the piece nor its ghost waits. */
    @Override
    public void draw() {
        super.draw();
        Box field = presenter.layout.field(0);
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
