package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Controller;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What a pad was taught, as it is stored: the version, 1, and then for each {@link Button} in order a comma and a key's
 * code, an axis's code and its sign, or nothing.
 */
public final class TaughtButtons {
    private static final String VERSION = "1";
    private static final int LONGEST_NAME = 80;

    private TaughtButtons() {}

    /** Ids alone would not do: every board on the header has the same, and so have many unbranded pads. */
    public static String modelOf(Controller pad) {
        return pad.ids() + " " + pad.name().substring(0, Math.min(pad.name().length(), LONGEST_NAME));
    }

    public static String write(Map<Button, UsbControl> answers) {
        StringBuilder text = new StringBuilder(VERSION);
        for (Button button : Button.values()) {
            UsbControl control = answers.get(button);
            text.append(',');
            if (control != null) {
                UsbControl.Kind kind = control.kind();
                text.append(control.code());
                text.append(kind == UsbControl.Kind.KEY ? "" : kind == UsbControl.Kind.AXIS_LOW ? "-" : "+");
            }
        }
        return text.toString();
    }

    /** Empty for anything that this release did not write, so that the pad is guessed at or taught again. */
    static Map<Button, List<UsbControl>> read(String text) {
        String[] fields = text.split(",", -1);
        Map<Button, List<UsbControl>> answers = new EnumMap<>(Button.class);
        if (!fields[0].equals(VERSION) || fields.length != Button.values().length + 1) {
            return answers;
        }
        for (Button button : Button.values()) {
            String field = fields[button.ordinal() + 1];
            UsbControl control =
                    UsbControl.named((field.endsWith("-") || field.endsWith("+") ? "axis_" : "code_") + field);
            if (control != null) {
                answers.put(button, List.of(control));
            }
        }
        return answers;
    }
}
