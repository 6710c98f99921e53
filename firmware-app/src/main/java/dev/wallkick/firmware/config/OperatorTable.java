package dev.wallkick.firmware.config;

import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.InputSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what {@code [operator]} says about running the cabinet among strangers. */
final class OperatorTable {
    private static final String TIME = "(\\d{1,2})(?:[:.h]?([0-5]\\d))?\\s*(am|pm)?";
    private static final String INITIALS = "[A-Za-z0-9 ]{1,3}";
    private static final int HOURS_PER_DAY = 24;
    private static final int NOON = 12;

    private OperatorTable() {}

    /** A code that cannot be pressed would lock the owner out, so that is an error. */
    static List<Button> serviceCode(Key key, InputSettings inputs) {
        List<String> usable = new ArrayList<>();
        List<Button> usableButtons = new ArrayList<>();
        boolean halfBuilt = inputs.gpio().isEmpty() && inputs.usb().isEmpty();
        for (Button button : Button.values()) {
            if (ServiceCode.mayUse(button) && (halfBuilt || inputs.isWired(0, button) || inputs.isWired(1, button))) {
                usable.add(button.key());
                usableButtons.add(button);
            }
        }
        List<Button> code = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<String> folded = usable.stream().map(Words::fold).toList();
        for (String word : entries(key, text -> folded.contains(Words.fold(text)))) {
            int index = folded.indexOf(Words.fold(word));
            if (index < 0) {
                key.reject(
                        quoted(word) + " is not one of this cabinet's playing buttons",
                        usable.isEmpty() ? "Wire the buttons first" : "Use " + Words.either(usable));
                return List.of();
            }
            code.add(usableButtons.get(index));
            names.add(usable.get(index));
        }
        if (!code.isEmpty() && (code.size() < ServiceCode.SHORTEST || code.size() > ServiceCode.LONGEST)) {
            key.reject(
                    "a code is " + ServiceCode.SHORTEST + " to " + ServiceCode.LONGEST + " presses, not " + code.size(),
                    "Name a button for each press, or use [] for no code");
        }
        key.settle(names);
        return List.copyOf(code);
    }

    static List<String> refusedInitials(Key key) {
        if (!key.isGiven()) {
            return key.settle(OperatorSettings.DEFAULTS.refusedInitials());
        }
        List<String> refused = new ArrayList<>();
        // Initials may hold a space, so in a list a space never parts two of them.
        for (String word : entries(key, text -> key.isList() || text.matches(INITIALS))) {
            refused.add(word.toUpperCase(Locale.ROOT));
            if (!word.matches(INITIALS)) {
                key.reject("no one can enter " + quoted(word), "Use up to three of A to Z and 0 to 9");
            }
        }
        return key.settle(List.copyOf(refused));
    }

    static List<Integer> openingHours(Key key) {
        List<Integer> minutes = new ArrayList<>();
        List<String> printed = new ArrayList<>();
        for (String typed : entries(key, text -> true)) {
            Matcher span =
                    Pattern.compile(TIME + "\\s*(?:-|–|—|to)\\s*" + TIME).matcher(typed.toLowerCase(Locale.ROOT));
            int opens = span.matches() ? minuteOf(span, 1) : -1;
            int closes = opens < 0 ? -1 : minuteOf(span, 4);
            if (closes < 0 || opens == closes || (span.group(3) == null) != (span.group(6) == null)) {
                key.reject(
                        quoted(typed) + " is not a span of the day",
                        "Write it by the 24-hour clock, as in \"10:00-22:00\"");
                return List.of();
            }
            minutes.addAll(List.of(opens, closes));
            printed.add(String.format(
                    Locale.ROOT, "%02d:%02d-%02d:%02d", opens / 60, opens % 60, closes / 60, closes % 60));
            if (closes < opens
                    && opens < NOON * 60
                    && span.group(3) == null
                    && !span.group(4).startsWith("0")) {
                key.warn(
                        quoted(typed) + " closes the next morning, at " + closes / 60,
                        "If you mean the afternoon or evening, write " + (closes / 60 + NOON));
            }
        }
        key.settle(printed);
        return List.copyOf(minutes);
    }

    /** -1 if no clock shows that time. */
    private static int minuteOf(Matcher span, int group) {
        int hour = Integer.parseInt(span.group(group));
        int minute = span.group(group + 1) == null ? 0 : Integer.parseInt(span.group(group + 1));
        String half = span.group(group + 2);
        if (half == null) {
            return hour * 60 + minute <= HOURS_PER_DAY * 60 ? hour * 60 + minute : -1;
        }
        return hour < 1 || hour > NOON ? -1 : (hour % NOON + (half.equals("pm") ? NOON : 0)) * 60 + minute;
    }

    /** A list, or one text. Commas part its entries, and so do spaces in what is not one entry as it stands. */
    private static List<String> entries(Key key, Predicate<String> isOneEntry) {
        return key.items().stream()
                .flatMap(item -> Stream.of(item.toString().split(",", -1)))
                .map(String::strip)
                .flatMap(text -> isOneEntry.test(text) ? Stream.of(text) : Stream.of(text.split("\\s+", -1)))
                .filter(entry -> !entry.isEmpty())
                .toList();
    }

    private static String quoted(String typed) {
        return '"' + Words.shorten(typed) + '"';
    }
}
