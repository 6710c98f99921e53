package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;

/** Offers the last visit to whoever walks up. Any key but accept declines, and so does waiting. */
public final class ResumeScreen extends Screen {
    private static final int TIMEOUT = 5 * SECOND;

    /** A stranger's double tap must not take up someone else's name. */
    private static final int QUIET_TICKS = SECOND / 3;

    /** A tick over a button, and then a cross over Left and Right. */
    private static final Sprite ANSWERS = new Sprite("""
            ......S. ......S. ..Z..Z.. ..Z..Z..
            .....S.. .....S.. ...ZZ... ...ZZ...
            ..S.S... ..S.S... ...ZZ... ...ZZ...
            ...S.... ...S.... ..Z..Z.. ..Z..Z..
            ........ ........ ........ ........
            ..####.. ........ ..#..#.. .#....#.
            .######. .######. .##..##. ##....##
            ======== ======== ..#..#.. .#....#.
            """);

    private final Runnable accepted;
    private final Runnable declined;
    private final Card card;
    private final String heading;

    public ResumeScreen(ScreenContext context, Selection last, Runnable accepted, Runnable declined) {
        super(context, "resume");
        this.accepted = accepted;
        this.declined = declined;
        String name = last.nameOf(0).strip();
        String what = last.mode().players() == 2 ? last.wins().label() : name.isEmpty() ? last.modeLabel() : name;
        String both = name + " " + what + " " + last.nameOf(1).strip();
        heading = !name.isEmpty() && !last.nameOf(1).isEmpty() && page.fits(both) ? both : what;
        card = Card.showsCaptions(page) && Card.showsHeading(page, heading)
                ? new Card(ANSWERS, "AGAIN?", page.either("<NEW GAME>", "<NEW>"))
                : new Card(ANSWERS, Card.showsHeading(page, heading) ? "?" : what, "AGAIN?");
        sound.play(Cue.MENU_MOVE);
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (key != MenuKey.ACCEPT && key != MenuKey.START) {
            declined.run();
        } else if (idleTicks() >= QUIET_TICKS) {
            sound.play(Cue.ACCEPT);
            accepted.run();
        }
    }

    @Override
    protected void tick() {
        if (age() >= TIMEOUT) {
            declined.run();
        }
    }

    @Override
    public void draw() {
        card.draw(page, heading, age());
        page.gauge(page.height() - 1, TIMEOUT - age(), TIMEOUT);
    }
}
