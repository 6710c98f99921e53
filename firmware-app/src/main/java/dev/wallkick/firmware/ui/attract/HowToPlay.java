package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;

/** Shows what each control does, with a piece that acts it out. */
public final class HowToPlay extends Booklet {
    private static final int TICKS_PER_CARD = 3 * Screen.SECOND;

    private static final Sprite MOVE = new Sprite("""
            ........ ........ ........ ........
            ...TT... ..TT.... ...TT... ....TT..
            ...TT... ..TT.... ...TT... ....TT..
            .TTTTTT. TTTTTT.. .TTTTTT. ..TTTTTT
            .TTTTTT. TTTTTT.. .TTTTTT. ..TTTTTT
            ........ ........ ........ ........
            ........ ........ ........ ........
            ======== ======== ======== ========
            """);
    private static final Sprite TURN = new Sprite("""
            ........ ........ ........ ........
            ...TT... ...TT... ........ ...TT...
            ...TT... ...TT... ........ ...TT...
            .TTTTTT. ...TTTT. .TTTTTT. .TTTT...
            .TTTTTT. ...TTTT. .TTTTTT. .TTTT...
            ........ ...TT... ...TT... ...TT...
            ........ ...TT... ...TT... ...TT...
            ........ ........ ........ ........
            """);
    private static final Sprite LOWER = new Sprite("""
            ...T.... ........ ........ ........
            ..TTT... ...T.... ........ ........
            ........ ..TTT... ...T.... ........
            ........ ........ ..TTT... ...T....
            ........ ........ ........ ..TTT...
            ........ ........ ........ ........
            ........ ........ ........ ........
            ======== ======== ======== ========
            """);
    private static final Sprite DROP = new Sprite("""
            ..TTT... ........ ........
            ...T.... ..#.#... ........
            ........ ........ ........
            ........ ..#.#... ........
            ........ ........ ........
            ........ ........ ........
            ==...=== ==TTT=== ==TTT===
            ===.==== ===T==== ===T====
            """);
    private static final Sprite HOLD = new Sprite("""
            ........ ........ ........ ........
            .T...... .T...... .SS..... .SS.....
            TTT..... TTT..... SS...... SS......
            ........ ........ ........ ........
            ...=.SS= ...=.SS= ...=.T.= ...=.T.=
            ...=SS.= ...=SS.= ...=TTT= ...=TTT=
            ...=...= ...=...= ...=...= ...=...=
            ...===== ...===== ...===== ...=====
            """);


    public HowToPlay(Page page, VisitSettings settings) {
        super(page);
withoutDots();
        Scheme scheme = settings.scheme();
        add(MOVE, "MOVE", scheme.hasStick() ? "STICK" : page.either("LEFT RIGHT", "< >"));
        boolean four = scheme == Scheme.FOUR_BUTTON;
add(TURN, "TURN", four ? "ROTATE" : scheme.hasStick() ? "A OR B" : "X OR Z");
add(LOWER, "LOWER", four ? "DROP" : "DOWN");
        if (four) {
add(DROP, "LOCK", "DROP AGAIN");
} else if (settings.profile() != Profile.EASY) {
            add(DROP, "DROP", scheme.hasStick() ? "UP" : "SPACE");
        }
        if (scheme.buttons().contains(Button.HOLD)) {
            add(HOLD, "HOLD", "C");
        } else if (settings.holdChord()) {
            add(HOLD, "HOLD", scheme.hasStick() ? "A + B" : page.either("LEFT + RIGHT", "< + >"));
        }
    }

    private void add(Sprite picture, String action, String button) {
        Card card = new Card(picture, action, button).inFull(page);
String heading = page.either("HOW TO PLAY", "HOW TO");
add(Math.max(TICKS_PER_CARD, card.readingTicks(page)), ticks -> card.draw(page, heading, ticks));
    }


}
