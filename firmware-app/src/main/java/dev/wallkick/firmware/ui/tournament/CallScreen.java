package dev.wallkick.firmware.ui.tournament;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.controls.MenuKey;
import java.util.function.IntConsumer;

/** Waits for the two who are called to press, or in turns for the one. Any other key opens the tournament's menu. */
public final class CallScreen extends Screen {
    /** Time for someone to be found in another room. */
    private static final int TIMEOUT = 120 * SECOND;

    private final Call call;
    private final IntConsumer play;
    private final Runnable menu;

    /** A game has just ended, and its buttons may still be mashed. */
    private boolean hurried;

    /** @param play takes the seat that pressed last */
    public CallScreen(
            ScreenContext context,
            Call call, boolean afterGame,
            IntConsumer play,
            Runnable menu) {
        super(context, "call");
        this.play = play;
        this.menu = menu;
        hurried = afterGame;
        this.call = call;
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (hurried) {
            return;
        }
        if (key == MenuKey.ACCEPT || key == MenuKey.START) {
            sound.play(Cue.ACCEPT);
            call.ready[seat] = true;
            if (call.isForOne() || call.ready[1 - seat]) {
                play.accept(seat);
            }
        } else if (!call.ready[seat]) {
            sound.play(Cue.MENU_MOVE);
            menu.run();
        } else if (key == MenuKey.BACK) {
            sound.play(Cue.BACK);
            call.ready[seat] = false;
        }
    }

    @Override
    public void tick() {
        hurried &= idleTicks() < SECOND;
        call.leaves.tick(call.leaves.size());
        if (idleTicks() >= TIMEOUT) {
            go.title();
        }
    }

    @Override
    public void draw() {
        call.draw(age());
    }
}
