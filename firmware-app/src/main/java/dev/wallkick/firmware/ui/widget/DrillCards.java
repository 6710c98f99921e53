package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.visit.DrillGroup;
import dev.wallkick.firmware.visit.Lesson;

/** How drills are shown in the menu and before a try. */
public final class DrillCards {
    private static final Sprite TICK =
            new Sprite("......../.......S/......SS/S....SS./SS..SS../.SSSS.../..SS..../........");

    private DrillCards() {}

    public static Card ofGroup(DrillGroup group, int passed, int drills) {
        String drawing = switch (group) {
            case KICKS ->
                "=....... =......./=JJ..... =......./=J...... =JJJ..../=J...... =..J..../=....... =......./=....... =......./=....... =......./======== ========";
            case SPINS ->
                "........ ......../........ ......../........ ......../===T.... ===...../==.TT=== ==TTT===/===T==== ===T====/======== ========/======== ========";
            case OPENERS -> "......../......../......../...JJJ../L..ZZJS./L...ZZSS/LL.IIIIS/........";
            case OWN -> "......*./.....***/....***./...***../..***.../.#**..../.##...../........";
        };
        return new Card(
                new Sprite(drawing), group == DrillGroup.OWN ? "YOUR OWN" : group.name(), passed + " OF " + drills);
    }

    public static Card ofDrill(Drill drill, int index, boolean passed) {
        return new Card(picture(index, passed), drill.name(), Lesson.hintOf(drill));
    }

    public static Card ofLesson(Lesson lesson) {
        return new Card(picture(lesson.index, lesson.isPassed()), lesson.drill().name(), lesson.hint());
    }

    private static Picture picture(int index, boolean passed) {
        return passed ? TICK : new Numeral(index + 1);
    }
}
