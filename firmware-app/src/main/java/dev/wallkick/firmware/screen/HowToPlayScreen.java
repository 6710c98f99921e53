package dev.wallkick.firmware.screen;

import java.util.ArrayList;
import java.util.List;

/** Shows what each control does, with a piece that acts it out. */
final class HowToPlayScreen extends AttractScreen {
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

    HowToPlayScreen(Stage stage) {
        super(stage, "controls");
        Scheme scheme = stage.settings.scheme();
        boolean easy = stage.settings.profile() == Profile.EASY;
        boolean chord = stage.settings.holdChord();
        add(MOVE, "MOVE", scheme.hasStick() ? "STICK" : "< >");
        switch (scheme) {
            case FOUR_BUTTON -> {
                add(TURN, "TURN", "ROTATE");
                add(LOWER, "LOWER", "DROP");
                add(DROP, "LOCK", "DROP X2");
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
        if (scheme.hasHoldButton()) {
            add(HOLD, "HOLD", "C");
        } else if (chord) {
            add(HOLD, "HOLD", scheme.hasStick() ? "A + B" : "< + >");
        }
    }

    private void add(Sprite picture, String action, String button) {
        cards.add(new Card(picture, action, button).inFull(stage.page));
    }

    @Override
    void tick() {
        if (++ticksOnCard < Math.max(TICKS_PER_CARD, cards.get(index).readingTicks(stage.page))) {
            return;
        }
        if (index == cards.size() - 1) {
            stage.showTitle();
        } else {
            index++;
            ticksOnCard = 0;
        }
    }

    @Override
    void draw(Page page) {
        cards.get(index).draw(page, page.either("HOW TO PLAY", "HOW TO"), ticksOnCard);
    }
}
