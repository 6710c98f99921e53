package dev.wallkick.firmware.internal.round;

import dev.wallkick.firmware.internal.ui.Card;
import dev.wallkick.firmware.internal.ui.Sprite;

/** The parts into which the menu divides the drills. */
public enum DrillGroup {
    KICKS(
            "KICKS",
            "=....... =......./=JJ..... =......./=J...... =JJJ..../=J...... =..J..../=....... =......./=....... =......./=....... =......./======== ========"),
    SPINS(
            "SPINS",
            "........ ......../........ ......../........ ......../===T.... ===...../==.TT=== ==TTT===/===T==== ===T====/======== ========/======== ========"),
    OPENERS("OPENERS", "......../......../......../...JJJ../L..ZZJS./L...ZZSS/LL.IIIIS/........"),
    OWN("YOUR OWN", "......*./.....***/....***./...***../..***.../.#**..../.##...../........");

    private final String label;
    private final String drawing;

    DrillGroup(String label, String drawing) {
        this.label = label;
        this.drawing = drawing;
    }

    public Card card(int passed, int drills) {
        return new Card(new Sprite(drawing), label, passed + " OF " + drills);
    }
}
