package dev.wallkick.firmware.play.fumen;

import static dev.wallkick.firmware.play.fumen.FumenCodes.BASE;
import static dev.wallkick.firmware.play.fumen.FumenCodes.CELLS;
import static dev.wallkick.firmware.play.fumen.FumenCodes.CHARACTERS;
import static dev.wallkick.firmware.play.fumen.FumenCodes.DIGITS;
import static dev.wallkick.firmware.play.fumen.FumenCodes.FACINGS;
import static dev.wallkick.firmware.play.fumen.FumenCodes.GROUP_CHARACTERS;
import static dev.wallkick.firmware.play.fumen.FumenCodes.GROUP_DIGITS;
import static dev.wallkick.firmware.play.fumen.FumenCodes.HAS_COMMENT;
import static dev.wallkick.firmware.play.fumen.FumenCodes.MIRRORS;
import static dev.wallkick.firmware.play.fumen.FumenCodes.PIECE_CODES;
import static dev.wallkick.firmware.play.fumen.FumenCodes.RISES;
import static dev.wallkick.firmware.play.fumen.FumenCodes.STAYS_LOOSE;
import static dev.wallkick.firmware.play.fumen.FumenCodes.UNCHANGED;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decodes one string, and says at which character and page it goes wrong. */
final class FumenReader {
    static final Pattern MARK = Pattern.compile("[vmdVMD](\\d{3})(@|%40)");

    private static final Pattern ESCAPE = Pattern.compile("%(?:u(\\p{XDigit}{4})|(\\p{XDigit}{2}))");

    /** A character as a URL, HTML, Markdown or JSON may spell it. */
    private static final Pattern SPELT =
            Pattern.compile("(?:%|&#[xX](?=..;))(\\p{XDigit}{2});?|&#(\\d{2,3});|\\\\([/+?])");
    /** Markup ends a link at once. Punctuation does unless digits go on after it, which is damage. */
    private static final Pattern LINK_END =
            Pattern.compile("[<>()\\[\\]{}\"'`|&#\\\\\\P{ASCII}]|[.,:;!*_~=-](?![A-Za-z0-9+/])");

    private static final Pattern WORD = Pattern.compile("[\\w+/?%]*");

    private static final int HEIGHT_OF_VERSION_110 = 21;
    private static final String COPY_AGAIN = "Copy the whole string again";

    private final String file;
    private final int line;
    private final String text;
    private final List<FumenPage> pages = new ArrayList<>();
    private int height;
    private int cells;
    private int position;
    private int lengthOfPeeked;
    /** Whether a space stands before the page in hand, which may then be the words after the link. */
    private boolean afterSpace;

    private int unchangedPages;

    FumenReader(String file, int line, String text) {
        this.file = file;
        this.line = line;
        this.text = text;
    }

    List<FumenPage> pages() throws BadInputException {
        readMark();
        FumenPage inherited = new FumenPage(List.of(), null, "");
        do {
            if (pages.size() == Fumen.MAX_PAGES) {
                throw refusal("it has more than " + Fumen.MAX_PAGES + " pages", "Share a part of it");
            }
            char[] field = inherited.cells(height).toCharArray();
            if (!readField(field)) {
                break;
            }
            FumenPage page = page(inherited, field);
            pages.add(page);
            inherited = page.next(null);
        } while (unchangedPages > 0 || hasAnotherPage());
        return List.copyOf(pages);
    }

    private void readMark() throws BadInputException {
        if (text.length() > Fumen.MAX_CHARACTERS) {
            throw refusal("it is longer than " + Fumen.MAX_CHARACTERS + " characters", "Share a part of it");
        }
        Matcher mark = MARK.matcher(text);
        if (!mark.find()) {
            throw refusal(
                    Words.quote(text.strip()) + " is not a fumen",
                    "Give a string or a link that holds v115@; a shortened link does not");
        }
        mark.find(startOfLongest());
        height = switch (mark.group(1)) {
            case "115" -> FumenPage.HEIGHT;
            case "110" -> HEIGHT_OF_VERSION_110;
            default ->
                throw refusal(
                        "it is of version " + mark.group(1) + ", and Wallkick reads 115 and 110",
                        "Open it in a fumen editor, and copy it from there");
        };
        cells = (height + 1) * FumenPage.WIDTH;
        position = mark.end();
    }

    /** A link's words or picture may hold a part of the string that the link itself holds whole. */
    private int startOfLongest() {
        return MARK.matcher(text)
                .results()
                .max(Comparator.comparingInt(mark -> {
                    Matcher word = WORD.matcher(text).region(mark.end(), text.length());
                    return word.lookingAt() ? word.group().length() : 0;
                }))
                .orElseThrow()
                .start();
    }

    private boolean hasAnotherPage() {
        int pageEnd = position;
        boolean more = hasMore();
        afterSpace = !text.substring(pageEnd, position).matches("(\\?|%3[Ff])?");
        return more;
    }

    /** False where words follow the last page. */
    private boolean readField(char[] field) throws BadInputException {
        if (unchangedPages > 0) {
            unchangedPages--;
            return true;
        }
        boolean mayBeWords = afterSpace && !text.startsWith("vh", position);
        try {
            change(field);
        } catch (BadInputException refusal) {
            if (mayBeWords) {
                return false;
            }
            throw refusal;
        }
        return true;
    }

    private FumenPage page(FumenPage inherited, char[] field) throws BadInputException {
        List<String> rows = new ArrayList<>();
        for (int start = 0; start < cells; start += FumenPage.WIDTH) {
            rows.add(new String(field, start, FumenPage.WIDTH));
        }
        int action = number(3);
        int flags = action / (PIECE_CODES * Facing.COUNT * cells);
        if (flags >= 2 * STAYS_LOOSE) {
            throw damage("there is no such action");
        }
        PlacedPiece piece = piece(action);
        String comment = (flags & HAS_COMMENT) == 0 ? inherited.comment() : comment();
        return new FumenPage(
                rows.subList(0, height),
                rows.get(height),
                piece,
                comment,
                (flags & STAYS_LOOSE) == 0,
                (flags & RISES) != 0,
                (flags & MIRRORS) != 0);
    }

    private void change(char[] field) throws BadInputException {
        int done = 0;
        while (done < cells) {
            int run = number(2);
            int change = run / cells - UNCHANGED;
            int length = run % cells + 1;
            if (done + length > cells) {
                throw damage("the board has too many cells");
            }
            for (int end = done + length; done < end; done++) {
                int code = CELLS.indexOf(field[done]) + change;
                if (code < 0 || code >= CELLS.length()) {
                    throw damage("a cell has no such colour");
                }
                field[done] = CELLS.charAt(code);
            }
            if (change == 0 && length == cells) {
                unchangedPages = number(1);
            }
        }
    }

    private @Nullable PlacedPiece piece(int action) throws BadInputException {
        Piece piece = Piece.ofLetter(CELLS.charAt(action % PIECE_CODES));
        if (piece == null) {
            return null;
        }
        int facing = FACINGS.get(action / PIECE_CODES % Facing.COUNT);
        int anchor = action / (PIECE_CODES * Facing.COUNT) % cells;
        PlacedPiece placed = new PlacedPiece(
                piece,
                facing,
                anchor % FumenPage.WIDTH - FumenCodes.anchorX(piece, facing),
                height - 1 - anchor / FumenPage.WIDTH - FumenCodes.anchorY(piece, facing));
        if (!placed.isInside(FumenPage.WIDTH, height)) {
            throw damage("the " + piece + " is outside the field");
        }
        return placed;
    }

    private String comment() throws BadInputException {
        int length = number(2);
        StringBuilder escaped = new StringBuilder();
        while (escaped.length() < length) {
            int group = number(GROUP_DIGITS);
            for (int index = 0; index < GROUP_CHARACTERS; index++) {
                escaped.append((char) (' ' + group % CHARACTERS));
                group /= CHARACTERS;
            }
            if (group != 0) {
                throw damage("the comment has no such character");
            }
        }
        return ESCAPE.matcher(escaped.substring(0, length)).replaceAll(escape -> {
            String hex = escape.group(escape.group(1) == null ? 2 : 1);
            return Matcher.quoteReplacement(String.valueOf((char) HexFormat.fromHexDigits(hex)));
        });
    }

    /** Least significant digit first. */
    private int number(int digits) throws BadInputException {
        int number = 0;
        for (int index = 0, weight = 1; index < digits; index++, weight *= BASE) {
            if (!hasMore()) {
                throw refusal(
                        "it ends after character " + position + ", in the middle of page " + (pages.size() + 1),
                        COPY_AGAIN);
            }
            char character = peek();
            position += lengthOfPeeked;
            if (DIGITS.indexOf(character) < 0) {
                throw damage(Words.quote(String.valueOf(character)) + " does not belong in a fumen");
            }
            number += weight * DIGITS.indexOf(character);
        }
        return number;
    }

    /** Skips what editors put in to let a line break. The data ends where its link does. */
    private boolean hasMore() {
        for (; position < text.length(); position += lengthOfPeeked) {
            char next = peek();
            if (next != '?' && !Character.isWhitespace(next) && "\u00A0\u200B".indexOf(next) < 0) {
                int after = position + lengthOfPeeked;
                return !LINK_END.matcher(next + text.substring(after, Math.min(after + 1, text.length())))
                        .lookingAt();
            }
        }
        return false;
    }

    private char peek() {
        Matcher spelt = SPELT.matcher(text).region(position, text.length());
        if (!spelt.lookingAt()) {
            lengthOfPeeked = 1;
            return text.charAt(position);
        }
        lengthOfPeeked = spelt.group().length();
        if (spelt.group(3) != null) {
            return spelt.group(3).charAt(0);
        }
        return (char)
                (spelt.group(1) != null ? Integer.parseInt(spelt.group(1), 16) : Integer.parseInt(spelt.group(2)));
    }

    private BadInputException damage(String cause) {
        return refusal("at character " + position + ", on page " + (pages.size() + 1) + ", " + cause, COPY_AGAIN);
    }

    private BadInputException refusal(String cause, String fix) {
        return Problems.ofLine(file, line, "fumen", cause, fix);
    }
}
