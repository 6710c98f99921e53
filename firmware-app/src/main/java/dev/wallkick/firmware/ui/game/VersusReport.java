package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Round;
import java.util.ArrayList;
import java.util.List;

/** The results of Versus, in a column for each side. A narrow panel gives each pair of figures as a score is given. */
public final class VersusReport extends ResultsReport {
    /** One figure for each side. */
    public record Pair(String label, long first, long second) {}

    private static final int LEAF_TICKS = 4 * Screen.SECOND;
    private static final int WIDEST = 104;
    private static final int WIDTH_FOR_ROWS = 48;

    private static final String ROWS_SENT = Figure.ROWS_SENT.label;

    /** The wins and the rows sent. */
    private static final int MAIN_PAIRS = 2;

    private final Page page;
    private final String verdict;
    private final String[] sides;
    private final int winner;

    VersusReport(Page page, Round round, Booklet leaves) {
        this.page = page;
        sides = round.selection.isAgainstBot() ? new String[] {"YOU", "BOT"} : new String[] {"1P", "2P"};
        winner = round.winner();
        verdict = winner == Match.NOBODY
                ? (round.match.isOver() ? "DRAW" : "NO RESULT")
                : sides[winner] + (sides[winner].equals("YOU") ? " WIN" : " WINS");
        List<Pair> pairs = pairs(round);
        if (page.width() < Page.WIDE || page.height() < 4 * Font.LINE) {
            Card card = new Card(
                    winner == Match.NOBODY || (winner == 1 && round.selection.isAgainstBot())
                            ? Sprites.of("versus")
                            : Sprites.CUP,
                    verdict,
                    "");
            leaves.add(card.readingTicks(page), ticks -> card.draw(page, "", ticks));
            List<Fact> facts = pairs.stream()
                    .map(pair -> new Fact(pair.label(), pair.first() + "-" + pair.second()))
                    .toList();
            FactSheet.addTo(leaves, page, "", facts.subList(0, MAIN_PAIRS));
            mainLeaves = leaves.size();
            outcomeTicks = leaves.readingTicks(1);
            FactSheet.addTo(leaves, page, "", facts.subList(MAIN_PAIRS, facts.size()));
            return;
        }
        int room = page.height() - firstRow() - 1;
        int perLeaf = FactSheet.evenShare(pairs.size(), room / (hasRows() ? Font.LINE : 2 * Font.LINE + 2));
        for (int start = 0; start < pairs.size(); start += perLeaf) {
            Pair[] leaf = pairs.subList(start, Math.min(start + perLeaf, pairs.size()))
                    .toArray(new Pair[0]);
            leaves.add(LEAF_TICKS, ticks -> draw(leaf, room / perLeaf, ticks));
        }
        mainLeaves = (MAIN_PAIRS + perLeaf - 1) / perLeaf;
        outcomeTicks = 2 * Screen.SECOND;
    }

    public static List<Pair> pairs(Round round) {
        Match match = round.match;
        List<Pair> pairs = new ArrayList<>();
        pairs.add(new Pair(Figure.WINS.label, round.wins().first(), round.wins().second()));
        for (Figure figure : match.setup().mode().resultFigures()) {
            pairs.add(new Pair(figure.label, figure.of(match, 0), figure.of(match, 1)));
        }
        return pairs;
    }

    /** Whether a label has room between its two figures. Otherwise it stands over them. */
    private boolean hasRows() {
        return page.width() >= WIDTH_FOR_ROWS;
    }

    private boolean isWordy() {
        return page.width() >= 2 * WIDTH_FOR_ROWS;
    }

    private int firstRow() {
        return FactSheet.headingRows(page, verdict) + (page.isRoomy() ? Page.BOLD + 3 : Font.LINE);
    }

    private void draw(Pair[] pairs, int pitch, int ticks) {
        Theme theme = page.theme();
        int width = Math.min(WIDEST, page.width());
        int column = hasRows()
                ? (width - page.widthOf(isWordy() ? ROWS_SENT : "PIECES", Font.HEIGHT) - 4) / 2
                : width / 2 - 1;
        int rows = Math.min(hasRows() ? pitch - 2 : pitch - Font.LINE - 1, page.isRoomy() ? Page.BOLD : 10);
        FactSheet.drawHeading(page, verdict, ticks);
        for (int side = 0; side < 2; side++) {
            int left = (page.width() - width) / 2 + side * (width - column);
            int ink = side == winner ? theme.highlight() : theme.text();
            int sideRows = page.isRoomy() ? Page.BOLD : Font.HEIGHT;
            page.write(sides[side], left, FactSheet.headingRows(page, verdict), column, sideRows, ink, 0);
            if (page.isRoomy()) {
                page.fill(left, firstRow() - 2, column, 1, side == winner ? ink : theme.faint());
            }
            for (int index = 0; index < pairs.length; index++) {
                int top = firstRow() + index * pitch + (page.isRoomy() ? 1 : 0);
                Pair pair = pairs[index];
                page.line(
                        isWordy() || !pair.label().equals(ROWS_SENT) ? pair.label() : "SENT",
                        hasRows() ? top + (Math.max(rows, Font.HEIGHT) - Font.HEIGHT) / 2 : top + 1,
                        theme.dim(),
                        0);
                page.write(
                        page.compose().countWithin(side == 0 ? pair.first() : pair.second(), column),
                        left,
                        hasRows() ? top : top + Font.LINE + 1,
                        column,
                        Math.max(rows, Font.HEIGHT),
                        ink,
                        ticks);
            }
        }
    }
}
