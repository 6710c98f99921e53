package dev.wallkick.sim.controls;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.TypedLine;
import dev.wallkick.firmware.text.TypedText;
import dev.wallkick.firmware.text.Words;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The keys that the user has changed, as a file. A line is a button, then its keys. */
public final class KeyFile {
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 16 << 10;

    private KeyFile() {}

    /** With no such file, the keys are the defaults. */
    public static KeyMap read(Path file) throws BadInputException {
        return Files.exists(file) ? parse(file.toString(), TypedText.read(file, MAX_BYTES)) : KeyMap.DEFAULT;
    }

    static KeyMap parse(String fileName, String text) throws BadInputException {
        Problems problems = new Problems(fileName);
        Map<Control, List<Integer>> changes = new HashMap<>();
        Map<Integer, Control> owners = new HashMap<>();
        for (TypedLine line : TypedLine.allOf(fileName, "key file", VERSION, Control.spellings(), text)) {
            List<String> words = TypedLine.wordsOf(line.text());
            if (!line.isSetting() || words.isEmpty()) {
                continue;
            }
            String button = line.key().isEmpty() ? words.get(0) : line.key();
            Control control = Control.named(button);
            if (control == null) {
                problems.add(line.number(), button, "there is no such button", Control.suggest(button));
                continue;
            }
            List<Integer> keys = changes.computeIfAbsent(control, unused -> new ArrayList<>());
            for (String name : KeyNames.in(line.rest())) {
                int key = KeyNames.code(name);
                Control owner = owners.get(key);
                if (!canHold(key)) {
                    String fix = "Use a letter, a digit or a name such as LEFT, SPACE, SHIFT, NUMPAD4 or F1";
                    problems.add(line.number(), control.name(), "there is no key " + Words.quote(name), fix);
                } else if (owner != null) {
                    String cause = Words.quote(name) + " already presses " + owner.name();
                    problems.add(line.number(), control.name(), cause, "Give each key to one button");
                } else {
                    owners.put(key, control);
                    keys.add(key);
                }
            }
        }
        problems.throwIfAny();
        return new KeyMap(changes, false);
    }

    public static String format(KeyMap keys) {
        StringBuilder text =
                new StringBuilder("# The simulator's keys. A button that is not listed keeps its usual keys.\n");
        text.append("version " + VERSION + "\n");
        for (Control control : Control.ALL) {
            if (keys.changes().containsKey(control)) {
                text.append(control.name());
                List<String> names =
                        keys.keysOf(control).stream().map(KeyNames::name).toList();
                // The two keys LEFT and SHIFT need a comma, or they would read back as one.
                boolean clear = KeyNames.in(String.join(" ", names)).equals(names);
                text.append(names.isEmpty() ? "" : " ").append(String.join(clear ? " " : ", ", names));
                text.append('\n');
            }
        }
        return text.toString();
    }

    /** Whether the key has a name by which the file can hold it. */
    public static boolean canHold(int key) {
        return key != KeyEvent.VK_UNDEFINED && KeyNames.code(KeyNames.name(key)) == key;
    }
}
