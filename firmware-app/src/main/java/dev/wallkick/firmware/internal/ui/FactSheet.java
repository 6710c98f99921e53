package dev.wallkick.firmware.internal.ui;

import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Theme;
import java.util.ArrayList;
import java.util.List;

/**
 * Labelled figures, on as many leaves as the panel needs, which turn by themselves. A wide panel gets a table. On a
 * narrower one each figure stands under its label, broken into rows so that it need not scroll.
 */
public final class FactSheet {
    private static final int HEADING_ROWS = Font.HEIGHT + 2;
    private static final int ROWS_FOR_MARGIN = 40;
    private static final int DOT_ROWS = 2;
    private static final int ROWS_FOR_HEADING = 24;
    private static final int COLUMN_GAP = 3;
    private static final int ROOMY_GAP = 12;
    private static final int MAX_PITCH = Font.LINE + 2;
    private static final int TICKS_PER_FACT = 45;

    /** The span of a line that has the page's width to itself, and may scroll. */
    private static final int WHOLE = -1;

    private record Line(String text, int left, int span, int top, int size, int colour) {}

    private record Leaf(List<Line> lines, int ticks) {}

    private final Page page;
    private final String heading;
    private final boolean headed;
    private final int firstRow;
    private final int rows;
    private final List<Leaf> leaves = new ArrayList<>();
    private final int[] leafOfFact;
    private int current;
    private int ticksOnLeaf;
    private int ticks;

    public FactSheet(Page page, String heading, List<Fact> facts) {
        this.page = page;
        this.heading = heading;
        headed = page.height() >= ROWS_FOR_HEADING && (page.fits(heading) || page.width() >= Page.WIDE);
        firstRow = headed ? HEADING_ROWS + (page.height() >= ROWS_FOR_MARGIN ? 2 : 0) : 0;
        rows = page.height() - firstRow - DOT_ROWS;
        leafOfFact = new int[facts.size()];
        int widest = 0;
        boolean tabular = true;
        for (Fact fact : facts) {
            int rest = COLUMN_GAP + Font.width(fact.value());
            widest = Math.max(widest, Font.width(fact.label()) + rest);
            tabular &= Font.fits(fact.label(), page.width() - rest);
        }
        if (tabular) {
            layOutTable(
                    facts, Math.min(page.width(), Math.max(widest, Math.min(page.width() - 4, widest + ROOMY_GAP))));
        } else {
            layOutStacks(facts);
        }
    }

    public boolean isHeaded() {
        return headed;
    }

    /** How long it takes to show every leaf once. */
    public int readingTicks() {
        int total = 0;
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            total += leaves.get(leaf).ticks();
        }
        return total;
    }

    public void turn(int leavesOn) {
        current = Math.floorMod(current + leavesOn, leaves.size());
        ticksOnLeaf = 0;
    }

    public void turnToFact(int fact) {
        turn(leafOfFact[fact] - current);
    }

    public void tick() {
        ticks++;
        if (++ticksOnLeaf >= leaves.get(current).ticks()) {
            turn(1);
        }
    }

    public void draw() {
        if (headed) {
            page.line(heading, firstRow - HEADING_ROWS, page.theme().accent(), ticks);
        }
        List<Line> lines = leaves.get(current).lines();
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            if (line.span() == WHOLE) {
                page.line(line.text(), line.top(), line.colour(), line.size(), ticksOnLeaf);
            } else {
                page.centred(line.text(), line.left(), line.top(), line.span(), line.colour(), line.size());
            }
        }
        page.dots(page.height() - 1, leaves.size(), current);
    }

    private void layOutTable(List<Fact> facts, int width) {
        int perLeaf = evenShare(facts.size(), (rows + 1) / Font.LINE);
        int pitch = Math.min(MAX_PITCH, (rows + 1) / perLeaf);
        int left = (page.width() - width) / 2;
        for (int first = 0; first < facts.size(); first += perLeaf) {
            List<Line> lines = new ArrayList<>();
            int top = centredTop((perLeaf - 1) * pitch + Font.HEIGHT);
            for (int index = first; index < Math.min(first + perLeaf, facts.size()); index++, top += pitch) {
                Fact fact = facts.get(index);
                leafOfFact[index] = leaves.size();
                int valueSpan = Font.width(fact.value());
                int labelSpan = Math.min(Font.width(fact.label()), width - valueSpan - COLUMN_GAP);
                lines.add(new Line(fact.label(), left, labelSpan, top, 1, labelColour(fact)));
                lines.add(new Line(fact.value(), left + width - valueSpan, valueSpan, top, 1, valueColour(fact)));
            }
            addLeaf(lines);
        }
    }

    private void layOutStacks(List<Fact> facts) {
        int tallest = 0;
        for (Fact fact : facts) {
            tallest = Math.max(
                    tallest, 1 + FigureText.rows(fact.value(), page.width()).size());
        }
        int pitch = tallest * Font.LINE + 2;
        // Several labels scrolling at once cannot be read.
        int perLeaf = page.width() < Page.WIDE ? 1 : evenShare(facts.size(), Math.max(1, (rows + 3) / pitch));
        for (int first = 0; first < facts.size(); first += perLeaf) {
            if (perLeaf == 1) {
                leafOfFact[first] = leaves.size();
                layOutAlone(facts.get(first));
                continue;
            }
            List<Line> lines = new ArrayList<>();
            int top = centredTop(perLeaf * pitch - 3);
            for (int index = first; index < Math.min(first + perLeaf, facts.size()); index++, top += pitch) {
                Fact fact = facts.get(index);
                leafOfFact[index] = leaves.size();
                lines.add(label(fact, top));
                lines.addAll(value(fact, FigureText.rows(fact.value(), page.width()), top + Font.LINE, 1));
            }
            addLeaf(lines);
        }
    }

    private void layOutAlone(Fact fact) {
        List<String> parts = FigureText.rows(fact.value(), page.width());
        int linesThatFit = (rows + 1) / Font.LINE;
        if (parts.size() == linesThatFit) {
            addLeaf(List.of(label(fact, centredTop(Font.HEIGHT))));
            addLeaf(value(fact, parts, centredTop(parts.size() * Font.LINE - 1), 1));
            return;
        }
        if (parts.size() > linesThatFit) {
            parts = List.of(fact.value());
        }
        boolean doubled = 2 * Font.width(fact.value()) <= page.width() && rows >= 3 * Font.LINE;
        int size = doubled ? 2 : 1;
        int valueRows = (parts.size() * Font.LINE - 1) * size;
        int gap = Math.min(3, rows - Font.HEIGHT - valueRows);
        int top = centredTop(Font.HEIGHT + gap + valueRows);
        List<Line> lines = value(fact, parts, top + Font.HEIGHT + gap, size);
        lines.add(label(fact, top));
        addLeaf(lines);
    }

    private Line label(Fact fact, int top) {
        return new Line(fact.label(), 0, WHOLE, top, 1, labelColour(fact));
    }

    /** The rows of one number line up on the right, as its digits would in a sum. */
    private List<Line> value(Fact fact, List<String> parts, int top, int size) {
        int widest = 0;
        for (String part : parts) {
            widest = Math.max(widest, Font.width(part));
        }
        List<Line> lines = new ArrayList<>();
        for (String part : parts) {
            int left = (page.width() + widest) / 2 - Font.width(part);
            int span = parts.size() == 1 ? WHOLE : Font.width(part);
            lines.add(new Line(part, left, span, top + lines.size() * Font.LINE, size, valueColour(fact)));
        }
        return lines;
    }

    private void addLeaf(List<Line> lines) {
        int reading = lines.size() / 2 * TICKS_PER_FACT;
        for (Line line : lines) {
            reading = Math.max(reading, page.readingTicks(line.text()));
        }
        leaves.add(new Leaf(lines, reading));
    }

    private int centredTop(int height) {
        return firstRow + (rows - height + 1) / 2;
    }

    private int labelColour(Fact fact) {
        Theme theme = page.theme();
        return fact.starred() ? theme.highlight() : theme.dim();
    }

    private int valueColour(Fact fact) {
        Theme theme = page.theme();
        return fact.starred() ? theme.highlight() : theme.text();
    }

    /** How many facts go on a leaf, so that the last leaf is not left nearly empty. */
    private static int evenShare(int facts, int mostPerLeaf) {
        int leafCount = (facts + mostPerLeaf - 1) / mostPerLeaf;
        return (facts + leafCount - 1) / leafCount;
    }
}
