package dev.wallkick.firmware.store.value;

import java.util.ArrayList;
import java.util.List;

/**
 * Small values that are remembered by topic and key.
 *
 * @param list the most recently changed last
 */
public record Notes(List<Note> list) {
    public static final int MOST = 1200;
    public static final int MOST_PER_TOPIC = 400;
    static final int LONGEST_KEY = 100;
    static final int LONGEST_VALUE = 60;
    public static final Notes NONE = new Notes(List.of());

    public record Note(String topic, String key, String value) {}

    /** Empty if there is none. */
    public String get(String topic, String key) {
        String kept = cut(key, LONGEST_KEY);
        for (int index = 0; index < list.size(); index++) {
            Note note = list.get(index);
            if (note.key().equals(kept) && note.topic().equals(topic)) {
                return note.value();
            }
        }
        return "";
    }

    /** An empty value forgets the note. A full topic forgets its own oldest, and so crowds out no other. */
    public Notes with(String topic, String key, String value) {
        Note changed = new Note(topic, cut(key, LONGEST_KEY), cut(value, LONGEST_VALUE));
        List<Note> kept = new ArrayList<>();
        int inTopic = 0;
        int oldestInTopic = 0;
        for (Note note : list) {
            boolean sameTopic = note.topic().equals(topic);
            if (sameTopic && note.key().equals(changed.key())) {
                continue;
            }
            if (sameTopic && inTopic++ == 0) {
                oldestInTopic = kept.size();
            }
            kept.add(note);
        }
        if (!value.isEmpty()) {
            kept.add(changed);
            if (inTopic >= MOST_PER_TOPIC || kept.size() > MOST) {
                kept.remove(oldestInTopic);
            }
        }
        return new Notes(List.copyOf(kept));
    }

    private static String cut(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest) : text;
    }
}
