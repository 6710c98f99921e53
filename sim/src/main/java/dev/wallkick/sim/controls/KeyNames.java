package dev.wallkick.sim.controls;

import java.awt.AWTKeyStroke;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keys as people name them, such as {@code Left Shift}, {@code Page Up} or {@code ,}, and as Java does. */
final class KeyNames {
    private static final String STROKE_PREFIX = "pressed ";
    private static final Set<String> MODIFIERS = Set.of("SHIFT", "CONTROL", "ALT", "META", "WINDOWS");
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "CTRL",
            "CONTROL",
            "ESC",
            "ESCAPE",
            "RETURN",
            "ENTER",
            "BACKSPACE",
            "BACK_SPACE",
            "DEL",
            "DELETE",
            "SPACEBAR",
            "SPACE");

    private KeyNames() {}

    /** Parts the rest of a line into names, one for each key. */
    static List<String> in(String typed) {
        String text = typed.strip();
        if (text.matches("[\"']?\\p{Punct}[\"']?") && !text.matches("\"\"|''")) {
            return List.of(String.valueOf(text.charAt(text.length() == 1 ? 0 : 1)));
        }
        List<String> names = new ArrayList<>();
        String list = text.split("#", 2)[0];
        // A separator with no name before it can only be a key.
        Matcher part = Pattern.compile("\\s*([,;:=]|[^,;:=]+)\\s*[,;:=]?").matcher(list);
        while (part.find()) {
            addWords(names, part.group(1));
        }
        return names;
    }

    private static void addWords(List<String> names, String part) {
        boolean follows = false;
        for (String word :
                part.replaceAll("[\"']([^\"']+)[\"']", " $1 ").strip().split("\\s+", -1)) {
            String joined = follows ? names.get(names.size() - 1) + " " + word : "";
            if (follows && code(joined) != KeyEvent.VK_UNDEFINED) {
                names.set(names.size() - 1, joined);
            } else if (!word.isEmpty()) {
                names.add(word);
                follows = true;
            }
        }
    }

    /** The key's code, or {@link KeyEvent#VK_UNDEFINED}. The two Shift keys are one to Java, as are the other pairs. */
    static int code(String name) {
        String[] words = name.toUpperCase(Locale.ROOT)
                .replaceFirst("(?<=\\w)[ _-](ARROW|BAR|KEY)$", "")
                .split("(?<=\\w)[ -](?=\\w)", 2);
        String last = OTHER_NAMES.getOrDefault(words[words.length - 1], words[words.length - 1]);
        if (words.length == 1 || (words[0].matches("LEFT|RIGHT") && MODIFIERS.contains(last))) {
            return last.matches("\\p{Punct}") ? KeyEvent.getExtendedKeyCodeForChar(last.charAt(0)) : javaCode(last);
        }
        return javaCode(words[0] + (words[0].equals("NUMPAD") ? "" : "_") + last);
    }

    /** Unlike {@link KeyEvent#getKeyText}, the same in every language. */
    static String name(int key) {
        return AWTKeyStroke.getAWTKeyStroke(key, 0).toString().substring(STROKE_PREFIX.length());
    }

    private static int javaCode(String name) {
        try {
            return name.matches("\\w+")
                    ? AWTKeyStroke.getAWTKeyStroke(STROKE_PREFIX + name).getKeyCode()
                    : KeyEvent.VK_UNDEFINED;
        } catch (IllegalArgumentException unknown) {
            return KeyEvent.VK_UNDEFINED;
        }
    }
}
