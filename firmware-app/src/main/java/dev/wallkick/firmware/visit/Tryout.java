package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.visit.controls.PlayerControls;

/** A few pieces on which a player tries their handling. It costs nothing, and nothing of it is kept. */
public final class Tryout {
    private static final InputSource NOBODY = () -> Input.NONE;

    public final MatchPresenter presenter;
    public final PlayerControls controls;

    public Tryout(MatchPresenter presenter, OfferedGames offered, Selection selection) {
        this.presenter = presenter;
        controls = new PlayerControls(
                offered.buttons.schemeAt(selection.seat()),
                selection.profile(),
                offered.settings.holdChord(),
                presenter.match.game(0),
                0,
                presenter.apply);
    }

    public void tick() {
        controls.tick();
        presenter.play(NOBODY);
    }
}
