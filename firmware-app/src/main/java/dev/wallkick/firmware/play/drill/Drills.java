package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.TypedText;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/** The drills that ship with the firmware. */
public final class Drills {
    private static final List<String> IN_RISING_ORDER = List.of(
            "tuck",
            "wall-kick",
            "floor-kick",
            "i-kick",
            "s-twist",
            "mini-t-spin",
            "t-spin-single",
            "t-spin-double",
            "build-a-t-spin",
            "t-spin-triple",
            "perfect-clear",
            "dtd");

    private static final List<Drill> SHIPPED = readAll(IN_RISING_ORDER);
    private static final List<Drill> OPENERS =
            readAll(List.of("tki", "mko", "pco", "hachispin", "dt-cannon", "gamushiro"));

    private Drills() {}

    /** Easiest first. The first call reads them from the jar. */
    public static List<Drill> shipped() {
        return SHIPPED;
    }

    /** Shortest first. Each starts from an empty field and gives its own solution. */
    public static List<Drill> openers() {
        return OPENERS;
    }

    public static Drill perfectClearOpener() {
        return OPENERS.stream()
                .filter(drill -> drill.name().equals("PCO"))
                .findFirst()
                .orElseThrow();
    }

    private static List<Drill> readAll(List<String> names) {
        return names.stream().map(name -> read(name + DrillFormat.EXTENSION)).toList();
    }

    private static Drill read(String file) {
        try (InputStream in = Objects.requireNonNull(Drills.class.getResourceAsStream(file), file)) {
            return DrillFormat.parse(file, TypedText.decode(file, in.readAllBytes(), DrillFormat.MAX_BYTES));
        } catch (IOException | BadInputException damaged) {
            throw new IllegalStateException("The jar's copy of " + file + " is damaged", damaged);
        }
    }
}
