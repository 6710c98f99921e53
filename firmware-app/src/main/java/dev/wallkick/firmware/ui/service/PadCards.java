package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.hal.Button;
import java.util.List;

/** The pictures that a {@link TeachPage} asks with. A small panel has no room for their words. */
final class PadCards {
    static final List<Button> ORDER = List.of(
            Button.LEFT,
            Button.RIGHT,
            Button.SOFT_DROP,
            Button.HARD_DROP,
            Button.ROTATE_CW,
            Button.ROTATE_CCW,
            Button.HOLD,
            Button.ROTATE_HALF,
            Button.START,
            Button.COIN,
            Button.SERVICE);

    private static final Sprite PAD =
            new Sprite("....=.../....=.../.IIIIII./II#IIIZI/I###IIII/II#IISII/III..III/II....II");

    static final Card NEW_PAD = new Card(PAD, "NEW PAD");
    static final Card WHICH_PAD = new Card(PAD, "PRESS PAD", "ANY BUTTON");
    static final Card LEARNT = new Card(Sprites.TICK, "OK");
    static final Card FORGOTTEN = new Card(Sprites.TICK, "FORGOTTEN");
    static final Card SKIPPED = new Card(Sprites.QUIT, "SKIPPED");

    private PadCards() {}

    static Card of(Button button, boolean again) {
        String hint = again ? "" : "OR WAIT";
        return switch (button) {
            case LEFT -> card("...*..../..**..../.***..../********/********/.***..../..**..../...*....", "LEFT", hint);
            case RIGHT ->
                card("....*.../....**../....***./********/********/....***./....**../....*...", "RIGHT", hint);
            case SOFT_DROP ->
                card("...**.../...**.../...**.../...**.../********/.******./..****../...**...", "DOWN", hint);
            case HARD_DROP ->
                card("...**.../..****../.******./********/...**.../...**.../...**.../...**...", "UP", hint);
            case ROTATE_CW ->
                card(".....S../.....SS./..SSSSSS/.SSSSSSS/SSS..SS./SS...S../SSS...../.SSSSS..", "TURN", hint);
            case ROTATE_CCW ->
                card("..L...../.LL...../LLLLLL../LLLLLLL./.LL..LLL/..L...LL/.....LLL/..LLLLL.", "REVERSE", hint);
            case HOLD -> card("III..III/I......I/I..TT..I/..TTTT../..TTTT../I......I/I......I/III..III", "HOLD", hint);
            case ROTATE_HALF ->
                card(".TTTT.../TTTTTT../TT..TT../TT..TT../TT..TT../TTTTTTTT/TT.TTTT./TT..TT..", "180", hint);
            case START -> new Card(Sprites.PLAY, "START", hint);
            case COIN -> new Card(Sprites.COIN, "COIN", hint);
            case SERVICE ->
                card("..#..#../.##..##./.##..##./.######./..####../...##.../...##.../...##...", "SERVICE", hint);
        };
    }

    private static Card card(String drawing, String label, String hint) {
        return new Card(new Sprite(drawing), label, hint);
    }
}
