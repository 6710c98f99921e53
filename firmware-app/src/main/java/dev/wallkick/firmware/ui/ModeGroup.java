package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;

/** The kinds of game, in the menu's order. */
enum ModeGroup {
    LEARN("DRILLS", "..SSSS../.SS..SS./.....SS./....SS../...SS.../......../...##.../...##..."),
    SURVIVE("POINTS", ".ZZ..ZZ./Z#ZZZZZZ/ZZZZZZZZ/ZZZZZZZZ/.ZZZZZZ./..ZZZZ../...ZZ.../........"),
    TIMED("BE QUICK", "**....**/*.IIII.*/.I..#.I./I...#..I/I.###..I/I......I/.I....I./I.IIII.I"),
    VERSUS("A RIVAL", "");

    private final String caption;
    private final String drawing;

    ModeGroup(String caption, String drawing) {
        this.caption = caption;
        this.drawing = drawing;
    }

    Card card() {
        return new Card(this == VERSUS ? Sprites.of("versus") : new Sprite(drawing), name(), caption);
    }

    static ModeGroup of(Mode mode) {
        if (mode.playsDrills() || mode.allowsUndo()) {
            return LEARN;
        } else if (mode.players() == 2) {
            return VERSUS;
        }
        return mode.ranking() == Mode.SHORTEST_TIME || mode.tickLimit() > 0 ? TIMED : SURVIVE;
    }
}
