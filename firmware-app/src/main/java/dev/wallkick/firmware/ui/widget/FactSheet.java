package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.canvas.LabelSigns;
import java.util.List;

/**
 * Sets labelled figures on as many leaves as the panel needs. A wide panel gets a table, and a narrower one each figure
 * under its label. Where they do not fit, the label becomes a sign and the figure is stacked, so that both stand still.
 */
public final class FactSheet {
    private static final int ROWS_FOR_HEADING = 24;
    private static final int COLUMN_GAP = 3;
    private static final int WIDEST_TABLE = 104;
    private static final int NUMERAL_ROWS = 10;
    private static final int STACK_ROWS = Font.LINE + NUMERAL_ROWS + 3;
    private static final int TICKS_PER_FACT = 50;
    private static final int SIGN_TICKS = 40;
    /** For each line of a figure. */
    private static final int TICKS_PER_LINE = 30;

    private FactSheet() {}

    public static void addTo(Booklet booklet, String heading, List<Fact> facts) {
        Page page = booklet.page;
        if (facts.isEmpty()) {
            return;
        }
        boolean tabular = page.height() > 2 * Font.LINE && facts.stream().allMatch(fact -> fitsRow(fact, page.width()));
        boolean still = facts.stream().allMatch(fact -> page.fits(fact.label()) && page.fits(fact.value()));
        int first = headingRows(page, heading);
        int room = page.height() - first - Booklet.DOT_ROWS;
        int width = Math.min(
                WIDEST_TABLE,
                page.width() - (facts.stream().allMatch(fact -> fitsRow(fact, page.width() - 6)) ? 4 : 0));
        int rows = page.isRoomy() ? Page.BOLD : Font.HEIGHT;
        int widest = facts.stream()
                .mapToInt(fact -> page.widthOf(fact.label(), rows) + page.widthOf(fact.value(), rows))
                .max()
                .orElse(0);
        int labelRows = widest + COLUMN_GAP <= width ? rows : Font.HEIGHT;
        int perLeaf = evenShare(facts.size(), tabular ? (room + 1) / (rows + 1) : still ? room / STACK_ROWS : 1);
        int pitch = tabular ? Math.min(rows + 3, (room + 1) / perLeaf) : room / perLeaf;
        for (int start = 0; start < facts.size(); start += perLeaf) {
            List<Fact> shown = facts.subList(start, Math.min(start + perLeaf, facts.size()));
            Fact[] leaf = shown.toArray(new Fact[0]);
            booklet.add(Math.max(leaf.length * TICKS_PER_FACT, readingTicks(page, leaf[0])), ticks -> {
                drawHeading(page, heading, page.theme().accent());
                int top = first + (room - perLeaf * pitch) / 2;
                for (int index = 0; index < leaf.length; index++, top += pitch) {
                    if (tabular) {
                        int y = top + (pitch - rows + 1) / 2;
                        drawRow(page, leaf[index], (page.width() - width) / 2, y, width, labelRows, rows);
                    } else {
                        drawAlone(page, leaf[index], top, pitch, ticks);
                    }
                }
            });
        }
    }

    /** The rows that a heading takes at the top of the page, which are none if there is no room for it. */
    public static int headingRows(Page page, String heading) {
        return heading.isEmpty() || page.height() < ROWS_FOR_HEADING || !page.fits(heading)
                ? 0
                : page.isRoomy() ? Page.BOLD + 4 : Font.HEIGHT + 2;
    }

    public static void drawHeading(Page page, String heading, int ink) {
        if (headingRows(page, heading) > 0) {
            page.heading(heading, page.isRoomy() ? 1 : 0, page.isRoomy() ? Page.BOLD : Font.HEIGHT, ink, 0);
        }
    }

    /** Whether the label and the figure have room side by side. */
    public static boolean fitsRow(Fact fact, int width) {
        return Font.fits(fact.label(), width - COLUMN_GAP - Font.width(fact.value()));
    }

    /** A figure takes the largest face that fits beside its label, which may be a larger one than the label has. */
    public static void drawRow(Page page, Fact fact, int left, int top, int width, int labelRows, int rows) {
        int spare = width - COLUMN_GAP;
        int labelWidth = Math.min(page.widthOf(fact.label(), labelRows), spare - Font.width(fact.value()));
        page.writeLeft(fact.label(), left, top + (rows - labelRows) / 2, labelWidth, labelRows, labelInk(page, fact));
        page.writeRight(
                fact.value(), left + width - spare + labelWidth, top, spare - labelWidth, rows, valueInk(page, fact));
    }

    /** How long {@link #drawAlone} takes to read. */
    public static int readingTicks(Page page, Fact fact) {
        int rows = page.height() - Booklet.DOT_ROWS;
        StackedFigure figure = page.stacked.set(page, fact.value(), rows);
        if (figure.height() > rows) {
            return page.tickerTicks(fact.label(), fact.value());
        }
        return page.readingTicks(LabelSigns.of(fact.label()) == null ? fact.label() : "")
                + (figure.lines() - 1) * TICKS_PER_LINE;
    }

    /** One figure in so many rows. If it needs them all, its sign shows first, unless it is the one to notice. */
    public static void drawAlone(Page page, Fact fact, int top, int rows, int ticks) {
        StackedFigure figure = page.stacked.set(page, fact.value(), rows);
        Icon sign = LabelSigns.of(fact.label());
        int ink = labelInk(page, fact);
        boolean labelled = !fact.label().isEmpty() && figure.height() + Font.LINE <= rows;
        if (figure.height() > rows
                || (!labelled && sign == null && !fact.label().isEmpty())) {
            int line = top + (rows - Font.HEIGHT + 1) / 2;
            page.ticker(fact.label(), ink, fact.value(), valueInk(page, fact), line, ticks);
        } else if (labelled) {
            int most = Math.min(rows - Font.LINE, page.isRoomy() ? 2 * NUMERAL_ROWS : NUMERAL_ROWS);
            int valueRows = figure.lines() == 1
                    ? page.heightOf(fact.value(), page.width(), most)
                    : Math.min(rows - Font.LINE - 1, figure.height() + figure.lines() - 1);
            valueRows = Math.max(valueRows, figure.height());
            int gap = Math.min(2, rows - Font.HEIGHT - valueRows);
            int labelTop = top + (rows - Font.HEIGHT - gap - valueRows + 1) / 2;
            if (sign == null || Font.fitsClearly(fact.label(), page.width())) {
                page.line(fact.label(), labelTop, ink, ticks);
            } else {
                page.sign(sign, labelTop, 1, ink);
            }
            figure.draw(page, labelTop + Font.HEIGHT + gap, valueRows, valueInk(page, fact));
        } else if (sign != null && !fact.starred() && ticks < SIGN_TICKS) {
            int side = Math.max(1, Math.min(page.width() / sign.width(), rows / sign.height()));
            page.sign(sign, top + (rows - side * sign.height() + 1) / 2, side, ink);
        } else {
            figure.draw(page, top, rows, valueInk(page, fact));
        }
    }

    /** Centres a picture, if there is room for it, over one line of text, and returns that line's top. */
    public static int drawOverLine(Page page, Picture picture, int top, int rows, int ticks) {
        int spare = rows - Picture.CELLS - Font.HEIGHT;
        if (spare < 0) {
            return top + (rows - Font.HEIGHT + 1) / 2;
        }
        int gap = Math.max(1, Math.min(3, spare / 2));
        int pictureTop = top + Math.max(0, (spare - gap + 1) / 2);
        picture.draw(page, (page.width() - Picture.CELLS) / 2, pictureTop, 1, ticks);
        return pictureTop + Picture.CELLS + gap;
    }

    /** How many things go on a leaf, so that the last leaf is not left nearly empty. */
    public static int evenShare(int count, int mostPerLeaf) {
        int leaves = (count - 1) / Math.max(1, mostPerLeaf) + 1;
        return (count + leaves - 1) / leaves;
    }

    private static int labelInk(Page page, Fact fact) {
        return fact.starred() ? page.theme().accent() : page.theme().dim();
    }

    private static int valueInk(Page page, Fact fact) {
        return fact.starred() ? page.theme().highlight() : page.theme().text();
    }
}
