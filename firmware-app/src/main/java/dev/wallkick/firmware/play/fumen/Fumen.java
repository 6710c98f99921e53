package dev.wallkick.firmware.play.fumen;

import dev.wallkick.firmware.text.BadInputException;
import java.util.List;

/** Reads and writes fumen strings. */
public final class Fumen {
    static final int MAX_CHARACTERS = 32_000;
    static final int MAX_PAGES = 1000;

    private Fumen() {}

    /**
     * Reads version 115 or 110, bare or in a URL.
     *
     * @param file with {@code line}, which may be {@link Problems#NO_LINE}, says where a refused string came from
     */
    public static List<FumenPage> read(String file, int line, String text) throws BadInputException {
        return new FumenReader(file, line, text).pages();
    }

    /** Whether the text is meant as a fumen, sound or not. */
    public static boolean isMeant(String text) {
        return FumenReader.MARK.matcher(text).find();
    }

    /** Writes version 115. A comment takes at most 4,095 characters, of which a space is 3 and a kanji 6. */
    public static String write(List<FumenPage> pages) {
        return new FumenWriter().write(pages);
    }
}
