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
import static dev.wallkick.firmware.play.fumen.FumenCodes.USUAL_COLOURS;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes pages as one string of version 115. */
final class FumenWriter {
    private static final int FIELD_CELLS = (FumenPage.HEIGHT + 1) * FumenPage.WIDTH;
    private static final String NEVER_ESCAPED = "@*_+-./";
    private static final int NO_COUNT = -1;

    private final StringBuilder text = new StringBuilder("v115@");

    /** Where the digit is that counts the latest run of unchanged boards. */
    private int countAt = NO_COUNT;

    String write(List<FumenPage> pages) {
        FumenPage inherited = new FumenPage(List.of(), null, "");
        int colours = USUAL_COLOURS;
        for (FumenPage page : pages) {
            addField(inherited.cells(FumenPage.HEIGHT), page.cells(FumenPage.HEIGHT));
            boolean commented = !page.comment().equals(inherited.comment());
            int flags = (page.rises() ? RISES : 0)
                    | (page.mirrors() ? MIRRORS : 0)
                    | (commented ? HAS_COMMENT : 0)
                    | (page.locks() ? 0 : STAYS_LOOSE);
            add((flags | colours) * FIELD_CELLS * Facing.COUNT * PIECE_CODES + code(page.piece()), 3);
            if (commented) {
                addComment(page.comment());
            }
            inherited = page.next(null);
            colours = 0;
        }
        return text.toString();
    }

    private void addField(String before, String after) {
        int count = countAt == NO_COUNT ? BASE : DIGITS.indexOf(text.charAt(countAt)) + 1;
        if (before.equals(after) && count < BASE) {
            text.setCharAt(countAt, DIGITS.charAt(count));
            return;
        }
        int start = 0;
        for (int end = 1; end <= FIELD_CELLS; end++) {
            int change = change(before, after, start);
            if (end == FIELD_CELLS || change(before, after, end) != change) {
                add((change + UNCHANGED) * FIELD_CELLS + end - start - 1, 2);
                start = end;
            }
        }
        countAt = before.equals(after) ? text.length() : NO_COUNT;
        if (countAt != NO_COUNT) {
            add(0, 1);
        }
    }

    private static int change(String before, String after, int cell) {
        return CELLS.indexOf(after.charAt(cell)) - CELLS.indexOf(before.charAt(cell));
    }

    private static int code(@Nullable PlacedPiece placed) {
        if (placed == null) {
            return 0;
        }
        Piece piece = placed.piece();
        int x = placed.left() + FumenCodes.anchorX(piece, placed.facing());
        int y = placed.bottom() + FumenCodes.anchorY(piece, placed.facing());
        int anchor = (FumenPage.HEIGHT - 1 - y) * FumenPage.WIDTH + x;
        return (anchor * Facing.COUNT + FACINGS.indexOf(placed.facing())) * PIECE_CODES + CELLS.indexOf(piece.letter());
    }

    private void addComment(String comment) {
        StringBuilder escaped = new StringBuilder();
        HexFormat hex = HexFormat.of().withUpperCase();
        for (int index = 0; index < comment.length(); index++) {
            char character = comment.charAt(index);
            if (DIGITS.indexOf(character) >= 0 || NEVER_ESCAPED.indexOf(character) >= 0) {
                escaped.append(character);
            } else {
                escaped.append(
                        character > 0xFF ? "%u" + hex.toHexDigits(character) : "%" + hex.toHexDigits((byte) character));
            }
        }
        if (escaped.length() >= BASE * BASE) {
            throw new IllegalArgumentException("The comment is too long for a fumen");
        }
        add(escaped.length(), 2);
        for (int start = 0; start < escaped.length(); start += GROUP_CHARACTERS) {
            int group = 0;
            for (int index = Math.min(start + GROUP_CHARACTERS, escaped.length()) - 1; index >= start; index--) {
                group = group * CHARACTERS + escaped.charAt(index) - ' ';
            }
            add(group, GROUP_DIGITS);
        }
    }

    private void add(int number, int digits) {
        for (int index = 0, rest = number; index < digits; index++, rest /= BASE) {
            text.append(DIGITS.charAt(rest % BASE));
        }
    }
}
