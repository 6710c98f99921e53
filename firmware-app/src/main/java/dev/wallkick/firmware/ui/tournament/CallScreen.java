package dev.wallkick.firmware.ui.tournament;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.controls.MenuKey;
import java.util.function.IntConsumer;

/** Waits for the two who are called to press, or in turns for the one. Any other key opens the tournament's menu. */
public final class CallScreen extends LeavesScreen {
    /** Time for someone to be found in another room. */
    private static final int TIMEOUT = 120 * SECOND;

    private final Call call;
    private final IntConsumer play;

    /** @param play takes the seat that pressed last */
    public CallScreen(ScreenContext context, Call call, boolean afterGame, IntConsumer play, Runnable menu) {
        super(context, "call", call, afterGame, menu);
        this.play = play;
        patience = TIMEOUT;
        this.call = call;
    }

    @Override
    void answer(int seat, MenuKey key) {
        if (key == MenuKey.ACCEPT || key == MenuKey.START) {
            sound.play(Cue.ACCEPT);
            call.ready[seat] = true;
            if (call.isForOne() || call.ready[1 - seat]) {
                play.accept(seat);
            }
        } else if (!call.ready[seat]) {
            sound.play(Cue.MENU_MOVE);
            done.run();
        } else if (key == MenuKey.BACK) {
            sound.play(Cue.BACK);
            call.ready[seat] = false;
        }
    }

    @Override
    public void draw() {
        call.drawWaiting(age());
    }
}
