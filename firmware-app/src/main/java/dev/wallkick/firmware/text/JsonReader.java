package dev.wallkick.firmware.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks values out of a JSON file. Keys that no one asks for are ignored, as such files keep their notes in them. */
public record JsonReader(String kind, Problems problems) {
    private static final int VERSION = 1;

    /** Room for a map of the largest panel, and little enough for the cabinet's heap. */
    private static final int MAX_TOKENS = 34_000;

    public Json parse(String file, String text) throws BadInputException {
        Json root = Json.parse(file, 1, text, MAX_TOKENS);
        Json version = optionalMember(root, "", "version");
        if (version != null) {
            FormatVersion.check(file, version.line(), kind, version.text(), VERSION);
        }
        return root;
    }

    /** A bad value is reported and gives the least. */
    public int number(Json value, String key, String meaning, int min, int max) {
        Integer number = Values.wholeNumber(value.text(), min, max);
        if (number == null) {
            problems.add(
                    value.line(),
                    key,
                    value.describe() + " is not " + meaning,
                    "Use a whole number from " + min + " to " + max);
            return min;
        }
        return number;
    }

    public @Nullable Json member(Json object, String prefix, String name) {
        Json member = optionalMember(object, prefix, name);
        if (member != null) {
            return member;
        }
        for (Json other : object.children()) {
            if (Words.nearest(other.name(), List.of(name)) != null) {
                String fix = Words.suggest(other.name(), List.of(name));
                problems.add(other.line(), prefix + other.name(), "there is no such key", fix);
                return null;
            }
        }
        problems.add(object.line(), prefix + name, "this key is missing", "Add it, or check that this is a " + kind);
        return null;
    }

    public @Nullable Json optionalMember(Json object, String prefix, String name) {
        Json found = null;
        for (Json member : object.children()) {
            if (!Words.fold(member.name()).equals(Words.fold(name))) {
                continue;
            }
            if (found == null) {
                found = member;
            } else {
                problems.addRepeat(member.line(), prefix + name, found.line());
            }
        }
        return found;
    }
}
