package dev.wallkick.sim.controls;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.TypedLine;
import dev.wallkick.firmware.text.TypedText;
import dev.wallkick.firmware.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Button events by tick. A line is a tick, then any of {@code +left} (press), {@code -left} and {@code left} (tap). */
public final class Script {
    public static final Script EMPTY = new Script("", new TreeMap<>());

    private static final int VERSION = 1;
    private static final int MAX_BYTES = 1 << 20;

    private record Event(int line, Control control, boolean down) {}

    private final String fileName;
    private final NavigableMap<Long, List<Event>> events;

    private Script(String fileName, NavigableMap<Long, List<Event>> events) {
        this.fileName = fileName;
        this.events = events;
    }

    public static Script read(Path file) throws BadInputException {
        return parse(file.toString(), TypedText.read(file, MAX_BYTES));
    }

    public static Script parse(String fileName, String text) throws BadInputException {
        Problems problems = new Problems(fileName);
        NavigableMap<Long, List<Event>> events = new TreeMap<>();
        for (TypedLine line : TypedLine.allOf(fileName, "script", VERSION, List.of(), text)) {
            List<String> words = TypedLine.wordsOf(line.text());
            if (!line.isSetting() || words.isEmpty()) {
                continue;
            }
            if (!words.get(0).matches("[0-9]{1,9}")) {
                String cause = Words.quote(words.get(0)) + " is not a tick";
                problems.add(line.number(), "", cause, "Start the line with a whole number, as in: 30 +left");
                continue;
            }
            long tick = Long.parseLong(words.get(0));
            if (!events.isEmpty() && tick < events.lastKey()) {
                String cause = "tick " + tick + " comes after tick " + events.lastKey();
                problems.add(line.number(), "", cause, "Ticks count from the start, so put the lines in rising order");
            } else if (words.size() == 1) {
                problems.add(line.number(), "", "the line names no button", "Add one, as in: " + tick + " +left");
            }
            List<Event> atTick = events.computeIfAbsent(tick, unused -> new ArrayList<>());
            words.subList(1, words.size()).forEach(word -> addEvents(atTick, line.number(), word, problems));
        }
        problems.throwIfAny();
        return new Script(fileName, events);
    }

    private static void addEvents(List<Event> events, int line, String word, Problems problems) {
        boolean onlyPress = word.startsWith("+");
        boolean onlyRelease = word.startsWith("-");
        String name = onlyPress || onlyRelease ? word.substring(1) : word;
        Control control = Control.named(name);
        if (control == null) {
            problems.add(line, "", "there is no button " + Words.quote(name), Control.suggest(name));
            return;
        }
        if (!onlyRelease) {
            events.add(new Event(line, control, true));
        }
        if (!onlyPress) {
            events.add(new Event(line, control, false));
        }
    }

    /** Refuses presses that would go nowhere on a cabinet with only these buttons. */
    public void requireWired(Set<Control> wired) throws BadInputException {
        Problems problems = new Problems(fileName);
        for (List<Event> atTick : events.values()) {
            for (Event event : atTick) {
                if (event.down && !wired.contains(event.control)) {
                    String cause = "this cabinet has no such button";
                    problems.add(event.line, event.control.name(), cause, "Wire it in the config, or leave it out");
                }
            }
        }
        problems.throwIfAny();
    }

    /** The tick of the last line, or 0. */
    public long lastTick() {
        return events.isEmpty() ? 0 : events.lastKey();
    }

    /** Does what the script says once that many ticks have run. */
    public void play(long tick, Hands hands) {
        for (Event event : events.getOrDefault(tick, List.of())) {
            hands.set(event.control, event.down);
        }
    }
}
