package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Theme;
import java.util.List;

/**
 * A top ten, each entry with its rank, its name and its whole figure. An entry takes one line where that fits, or else
 * two. A narrow panel shows one at a time: the rank with the name, and then the figure, both still.
 */
public final class Leaderboard extends Booklet {
    private static final int NOBODY = -1;

    private static final int GAP = 3;
    private static final int COLUMN_GAP = 6;
    private static final int WIDEST_COLUMN = 104;
    private static final int TICKS_PER_ENTRY = 50;
    private static final int NAME_TICKS = 80;

    private final String title;
    private final List<Fact> entries;
    /** The heights of the largest figure, of a name, and of an entry with the gap under it. */
    private final int rows;

    private final int nameRows;

    private final int pitch;
    private final int columns;
    private final int columnWidth;
    private final int perColumn;
    private final int perLeaf;
    private final int firstRow;
    private final boolean twoLines;
    private final String[] notes;
    private final int noteRows;
    private int marked = NOBODY;

    /** Each entry is a name and a figure, best first. Its details take a line under it, or the first of them a turn after it. */
    Leaderboard(Page page, String title, List<Fact> entries, List<List<Fact>> details) {
        super(page);
        this.title = title;
        this.entries = entries;
        boolean narrow = page.width() < Page.WIDE
                || page.height() < 2 * Font.LINE + 2
                || !entries.stream().allMatch(entry -> page.fits(entry.value()));
        int half = (page.width() - COLUMN_GAP) / 2;
        columns = entries.size() > 5 && lineWidth(Font.HEIGHT) <= half ? 2 : 1;
        columnWidth = columns == 2
                ? half
                : Math.min(WIDEST_COLUMN, page.width() - (lineWidth(Font.HEIGHT) + 4 <= page.width() ? 2 : 0));
        nameRows = page.isRoomy() && lineWidth(Page.BOLD) <= columnWidth ? Page.BOLD : Font.HEIGHT;
        twoLines = lineWidth(nameRows) > columnWidth;
        rows = page.isRoomy() && !twoLines ? Page.BOLD : Font.HEIGHT;
        firstRow = narrow ? 0 : FactSheet.headingRows(page, title);
        int room = page.height() - firstRow - 1;
        notes = details.stream().map(this::note).toArray(String[]::new);
        noteRows =
                room >= 3 * Font.LINE && !String.join("", notes).isEmpty() ? Font.LINE + (page.isRoomy() ? 1 : 0) : 0;
        int least = (twoLines ? 2 * Font.LINE : rows + 1) + noteRows;
        int needed = (entries.size() + columns - 1) / columns;
        perColumn = narrow ? 1 : FactSheet.evenShare(needed, room / least);
        perLeaf = perColumn * columns;
        pitch = Math.min(room / perColumn, least + (twoLines ? 3 : 5));
        for (int start = 0; start < entries.size(); start += perLeaf) {
            int first = start;
            Fact entry = entries.get(first);
            if (narrow) {
                Fact figure = new Fact("", entry.value(), true);
                int length = NAME_TICKS + FactSheet.readingTicks(page, figure);
                Fact detail =
                        details.get(first).isEmpty() ? null : details.get(first).get(0);
                int whole = length + (detail == null ? 0 : NAME_TICKS);
                add(whole, ticks -> {
                    if (detail != null && ticks % whole >= length) {
                        FactSheet.drawAlone(page, detail, 0, page.height() - Booklet.DOT_ROWS, 0);
                    } else {
                        drawAlone(first + 1, entry.label(), figure, ticks % whole);
                    }
                });
            } else {
                add(Math.max(2, perLeaf) * TICKS_PER_ENTRY + TICKS_PER_ENTRY, ticks -> drawLeaf(first));
            }
        }
    }

    /** Whether the title has room over the entries. */
    public boolean isTitled() {
        return firstRow > 0;
    }

    /** Picks out one entry, and stays on its leaf. */
    public void mark(int place) {
        marked = place;
        openAt(place / perLeaf);
    }

    /** The place, from 0, of the entry that is picked out. */
    public int marked() {
        return marked;
    }

    @Override
    protected void moved(int step) {
        mark(Math.floorMod(marked + step, entries.size()));
    }

    /** How long the leaf of the marked entry takes to read. */
    public int markedTicks() {
        return readingTicks(marked / perLeaf + 1) - readingTicks(marked / perLeaf);
    }

    /** As many of them as have room on one line. */
    private String note(List<Fact> details) {
        String note = "";
        for (Fact fact : details) {
            String longer = (note + " " + (fact.label() + " " + fact.value()).strip()).strip();
            if (!Font.fits(longer, columnWidth)) {
                break;
            }
            note = longer;
        }
        return note;
    }

    private int rankWidth(int letterRows) {
        return entries.size() < 10 ? page.widthOf("8", letterRows) : page.widthOf("10", Font.HEIGHT);
    }

    private int lineWidth(int letterRows) {
        int widest = 0;
        for (Fact entry : entries) {
            widest =
                    Math.max(widest, page.widthOf(entry.label(), letterRows) + page.widthOf(entry.value(), letterRows));
        }
        return rankWidth(letterRows) + 2 * GAP + widest;
    }

    /** A name too wide for the page runs downwards: under its rank, or else beside it. */
    private void drawAlone(int rank, String name, Fact figure, int ticks) {
        int room = page.height() - Booklet.DOT_ROWS;
        int accent = page.theme().accent();
        int ink = page.theme().text();
        int column = name.length() * Font.LINE - 1;
        if (ticks >= NAME_TICKS) {
            FactSheet.drawAlone(page, figure, 0, room, ticks - NAME_TICKS);
        } else if (!page.fits(name) && column <= room) {
            boolean under = column + Font.LINE + 2 <= room;
            int top = (room - column + (under ? Font.LINE + 3 : 1)) / 2;
            int left = under ? 0 : page.width() - Font.width("W");
            int rankTop = under ? top - Font.LINE - 2 : top;
            page.write(page.compose().number(rank), 0, rankTop, under ? page.width() : left, Font.HEIGHT, accent, 0);
            page.fill(1, rankTop + Font.LINE, under ? page.width() - 2 : left - 2, 1, accent);
            for (int letter = 0; letter < name.length(); letter++, top += Font.LINE) {
                page.write(
                        page.compose().add(name.charAt(letter)), left, top, page.width() - left, Font.HEIGHT, ink, 0);
            }
        } else if (room > 2 * Font.HEIGHT) {
            int rankRows = Math.min(10, room - Font.LINE - 1);
            int top = (room - rankRows - Font.LINE) / 2;
            page.line(page.compose().number(rank), top, rankRows, accent, 0);
            page.line(name, top + rankRows + 2, ink, 2 * ticks);
        } else {
            page.line(page.compose().number(rank).add(' ').add(name), (room - Font.HEIGHT) / 2, ink, 2 * ticks);
        }
    }

    private void drawLeaf(int first) {
        Theme theme = page.theme();
        FactSheet.drawHeading(page, title, theme.accent());
        for (int place = first; place < Math.min(first + perLeaf, entries.size()); place++) {
            Fact entry = entries.get(place);
            int left = columns == 2
                    ? (place - first) / perColumn * (page.width() - columnWidth)
                    : (page.width() - columnWidth) / 2;
            int height = twoLines ? Font.LINE + rows : rows;
            int top = firstRow + (place - first) % perColumn * pitch + (pitch - height - noteRows) / 2;
            int ink = place == 0
                    ? theme.highlight()
                    : Colours.mix(theme.festive(place + 1), theme.text(), Colours.FULL / 3);
            int rankInk = theme.dim();
            if (place == marked) {
                // A mono panel has no dark colour for the bar, so the entry is inverted instead.
                page.fill(
                        left - 1,
                        top - 1,
                        columnWidth + 2,
                        height + 2,
                        page.mono() ? theme.text() : Colours.scale(theme.accent(), Colours.FULL / 4));
                ink = page.mono() ? Colours.BLACK : theme.text();
                rankInk = ink;
            }
            int nameLeft = left + rankWidth(nameRows) + GAP;
            int nameTop = top + (rows - nameRows) / 2;
            int figureLeft = twoLines ? left : nameLeft + page.widthOf(entry.label(), nameRows) + GAP - 1;
            page.writeRight(page.compose().number(place + 1), left, nameTop, rankWidth(nameRows), nameRows, rankInk);
            page.writeLeft(entry.label(), nameLeft, nameTop, left + columnWidth - nameLeft, nameRows, ink);
            page.writeRight(entry.value(), figureLeft, top + height - rows, left + columnWidth - figureLeft, rows, ink);
            if (noteRows > 0) {
                page.writeRight(
                        notes[place],
                        left,
                        top + height + noteRows - Font.HEIGHT,
                        columnWidth,
                        Font.HEIGHT,
                        theme.dim());
            }
        }
    }
}
