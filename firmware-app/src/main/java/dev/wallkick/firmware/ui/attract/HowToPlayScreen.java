package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.List;

/** Shows what each control does, with a piece that acts it out. */
public final class HowToPlayScreen extends AttractScreen {
    private static final int TICKS_PER_CARD = 3 * SECOND;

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

    private final List<Card> cards = new ArrayList<>();
    private int index;
    private int ticksOnCard;

    public HowToPlayScreen(ScreenContext context, VisitSettings settings) {
        super(context, "controls", null);
        Scheme scheme = settings.scheme();
        boolean easy = settings.profile() == Profile.EASY;
        boolean chord = settings.holdChord();
        add(MOVE, "MOVE", scheme.hasStick() ? "STICK" : page.either("LEFT RIGHT", "< >"));
        switch (scheme) {
            case FOUR_BUTTON -> {
                add(TURN, "TURN", "ROTATE");
                add(LOWER, "LOWER", "DROP");
                add(DROP, "LOCK", "DROP AGAIN");
            }
            case STICK_AB, STICK_FULL -> {
                add(TURN, "TURN", "A OR B");
                add(LOWER, "LOWER", "DOWN");
            }
            case KEYBOARD -> {
                add(TURN, "TURN", "X OR Z");
                add(LOWER, "LOWER", "DOWN");
            }
        }
        if (!easy && scheme != Scheme.FOUR_BUTTON) {
            add(DROP, "DROP", scheme.hasStick() ? "UP" : "SPACE");
        }
        if (scheme.buttons().contains(Button.HOLD)) {
            add(HOLD, "HOLD", "C");
        } else if (chord) {
            add(HOLD, "HOLD", scheme.hasStick() ? "A + B" : page.either("LEFT + RIGHT", "< + >"));
        }
    }

    private void add(Sprite picture, String action, String button) {
        cards.add(new Card(picture, action, button).inFull(page));
    }

    @Override
    public void tick() {
        if (++ticksOnCard < Math.max(TICKS_PER_CARD, cards.get(index).readingTicks(page))) {
            return;
        }
        if (index == cards.size() - 1) {
            go.nextAttractPage();
        } else {
            index++;
            ticksOnCard = 0;
        }
    }

    @Override
    public void draw() {
        cards.get(index).draw(page, page.either("HOW TO PLAY", "HOW TO"), ticksOnCard);
    }
}
