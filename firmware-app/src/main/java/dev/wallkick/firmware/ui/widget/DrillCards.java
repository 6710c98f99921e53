package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.visit.DrillGroup;
import dev.wallkick.firmware.visit.Lesson;
import java.util.List;
import java.util.Locale;

/** How drills are shown in the menu and before a try. */
public final class DrillCards {

    private static final int SIDE = 10;
    private static final List<String> SMALL_TICK = List.of("......#...", "...#.#....", "....#.....");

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
        return new Card(picture(drill, index, passed), drill.name(), Lesson.hintOf(drill));
    }

    public static Card ofLesson(Lesson lesson) {
        return new Card(
                picture(lesson.drill(), lesson.index, lesson.isPassed()),
                lesson.drill().name(),
                lesson.hint());
    }

    /** Whether its picture is the shape that it builds. */
    public static boolean showsShape(Drill drill) {
        return !drill.solution().isEmpty()
                && drill.width() <= SIDE
                && drill.shape().size() <= SIDE;
    }

    /** In a shape, the pieces that clear rows come and go, which shows the slots that are left for them. */
    private static Picture picture(Drill drill, int index, boolean passed) {
        if (!showsShape(drill)) {
            return passed ? Sprites.TICK : new Numeral(index + 1);
        }
        List<String> shape = drill.shape();
        StringBuilder drawing = new StringBuilder();
        for (int y = 0; y < SIDE; y++) {
            StringBuilder row = new StringBuilder(SIDE - 1 - y < shape.size() ? shape.get(SIDE - 1 - y) : "");
            row.append(".".repeat(SIDE - row.length()));
            for (int x = 0; passed && y < SMALL_TICK.size() && x < SIDE; x++) {
                row.setCharAt(x, SMALL_TICK.get(y).charAt(x) == '#' ? '#' : row.charAt(x));
            }
            String whole = row.toString().toUpperCase(Locale.ROOT) + " ";
            drawing.append(whole)
                    .append(whole)
                    .append(row.toString().replaceAll("[a-z]", "."))
                    .append('/');
        }
        return new Sprite(drawing.toString());
    }
}
