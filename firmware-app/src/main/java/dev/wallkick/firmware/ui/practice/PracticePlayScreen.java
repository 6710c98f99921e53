package dev.wallkick.firmware.ui.practice;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.Practice;
import dev.wallkick.hal.Button;

/** Practice in progress. Start opens its menu, and so does the chord, or on a panel with neither a long turn. */
public final class PracticePlayScreen extends PracticeScreen {
    private int askingTicks;
    private int piecesWhenAsked;
    private int ticksSinceEnd;

    public PracticePlayScreen(ScreenContext context, Practice practice) {
        super(context, "practice", practice);
        kind = Offer.Kind.GAME;
    }

    @Override
    protected void edge(int seat, Button button, boolean pressed) {
        if (button == Button.START && pressed) {
            interrupt();
        } else {
            practice.controls().edge(button, pressed);
        }
    }

    @Override
    public void interrupt() {
        practice.controls().releaseAll();
        go.practiceMenu(practice);
    }

    @Override
    void step() {
        piecesWhenAsked = askingTicks == 0 ? practice.pieces() : piecesWhenAsked;
        askingTicks = isAskingForMenu() ? askingTicks + 1 : 0;
        practice.tick();
        if (askingTicks == LONG_PRESS) {
            // Those buttons have moved or held the piece, which the player did not mean.
            practice.controls().releaseAll();
            practice.seek(Math.max(piecesWhenAsked, practice.earliest()));
            practice.playOn();
            interrupt();
        } else if (practice.presenter().match.isOver() && ++ticksSinceEnd == SECOND) {
            interrupt();
        }
    }

    private boolean isAskingForMenu() {
        int seat = practice.selection.seat();
        if (practice.panel.hasChord() || practice.panel.hasStart()) {
            return buttons.isChordDown(seat);
        }
        // The press that left the menu may still be down.
        return idleTicks() < age()
                && (buttons.isDown(seat, Button.ROTATE_CW) || buttons.isDown(seat, Button.ROTATE_CCW));
    }
}
