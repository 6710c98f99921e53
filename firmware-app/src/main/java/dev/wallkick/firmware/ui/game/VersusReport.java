package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.FigureWriter;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.NameSigns;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Wins;
import dev.wallkick.hal.Frame;
import java.util.ArrayList;
import java.util.List;

/** The results of a game for two, in a column for each side. A narrow panel gives each pair of figures as a score is given. */
public final class VersusReport extends ResultsReport {
    /**
     * One figure for each side, or an empty text for a side that has none.
     *
     * @param brief the label where there is little room between the two
     */
    public record Pair(String label, String brief, String first, String second) {
        private Pair(String label, String brief, Wins wins) {
            this(label, brief, Integer.toString(wins.first()), Integer.toString(wins.second()));
        }

        /** Such as {@code 12-7}. */
        public String both() {
            return first + (first.isEmpty() || second.isEmpty() ? "" : "-") + second;
        }
    }

    private static final int WIDEST = 104;
    private static final int WIDTH_FOR_ROWS = 60;
    private static final int LABEL_GAP = 2;
    private static final int LOSER_PERCENT = 35;

    private final String verdict;
    private final String[] sides;
    private final int winner;
    private final Sprite prize;
    private final int width;
    private final boolean grand;

    VersusReport(Page page, Round round) {
        super(page, round);
        width = Math.min(WIDEST, page.width());
        grand = page.isRoomy() && width == WIDEST;
        sides = new String[] {round.sideName(0), round.sideName(1)};
        winner = round.winner();
        prize = winner < round.selection.people()
                ? Sprites.CUP
                : Sprites.bot(round.selection.rival().ordinal());
        String full = round.verdict();
        String brief = full.replace(" MATCH", "");
        boolean endsMatch = !full.equals(brief);
        verdict = page.fits(full) ? full : brief;
        boolean narrow = page.width() < Page.WIDE || page.height() < 4 * Font.LINE;
        boolean inPictures = winner != Match.NOBODY && !Card.showsCaptions(page) && !page.fits(full);
        if (inPictures || narrow || endsMatch || !page.fits(verdict)) {
            Card card = card(full);
            add(inPictures ? 3 * Screen.SECOND : card.readingTicks(page), ticks -> {
                if (inPictures) {
                    drawWinner(ticks);
                } else {
                    card.draw(page, "", ticks);
                    tint();
                }
            });
        }
        outcomeTicks = Math.max(2 * Screen.SECOND, readingTicks(1));
        // Where figures pass by, a race's can be whole.
        List<Pair> pairs = pairs(round, narrow && round.selection.mode().isRace() ? Integer.MAX_VALUE : column());
        // The figure that decided it, the tally and, if there is one, the record.
        int mainPairs = round.rivalry() == null ? 2 : 3;
        if (narrow) {
            List<Fact> facts = pairs.stream()
                    .map(pair -> new Fact(labelWithin(pair, width), pair.both()))
                    .toList();
            FactSheet.addTo(this, "", facts.subList(0, mainPairs));
            inTurn = size();
            FactSheet.addTo(this, "", facts.subList(mainPairs, facts.size()));
            return;
        }
        int room = page.height() - firstRow() - 1;
        int perLeaf = FactSheet.evenShare(
                pairs.size(), room / (!hasRows() ? 2 * Font.LINE + 2 : grand ? Page.BOLD + 1 : Font.LINE));
        inTurn = size() + (mainPairs + perLeaf - 1) / perLeaf;
        for (int start = 0; start < pairs.size(); start += perLeaf) {
            Pair[] leaf = pairs.subList(start, Math.min(start + perLeaf, pairs.size()))
                    .toArray(new Pair[0]);
            add((1 + perLeaf) * Screen.SECOND, ticks -> draw(leaf, room / perLeaf, ticks));
        }
    }

    private int ink() {
        return winner == Match.NOBODY ? page.theme().text() : page.theme().player(winner);
    }

    /** Where the words would scroll, the picture and the name stand still in turn. */
    private void drawWinner(int ticks) {
        if (ticks / (3 * Screen.SECOND / 2) % 2 == 0) {
            prize.drawAlone(page, NameSigns.room(page), ticks);
            tint();
        } else {
            NameSigns.alone(page, sides[winner], ink());
        }
    }

    /** Gives all that is lit the winner's colour. A golden cup would be the second player's. */
    private void tint() {
        Frame frame = page.canvas().frame();
        for (int y = 0; y < frame.height() && winner != Match.NOBODY && !page.mono(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                frame.set(x, y, Colours.scale(ink(), Colours.peak(frame.get(x, y)) * Colours.FULL / 0xFF));
            }
        }
    }

    /** Where it has a caption, the winner's name stands still over the rest of the words. */
    private Card card(String words) {
        if (winner == Match.NOBODY) {
            return new Card(Sprites.of(round.selection.mode().solo().id()), words);
        }
        return Card.showsCaptions(page)
                ? new Card(prize, sides[winner], words.substring(sides[winner].length() + 1))
                : new Card(prize, words);
    }

    /** Each figure is shortened to fit so many pixels. */
    public static List<Pair> pairs(Round round, int room) {
        Match match = round.match;
        List<Pair> pairs = new ArrayList<>(List.of(new Pair(Figure.WINS.label, Figure.WINS.label, round.wins())));
        List<Figure> figures = new ArrayList<>(List.of(match.setup().mode().resultFigures()));
        if (match.setup().mode().sendsGarbage()) {
            figures.add(0, Figure.SENT_A_MINUTE);
        }
        for (Figure figure : figures) {
            Pair pair =
                    new Pair(figure.label, figure.brief, text(figure, match, 0, room), text(figure, match, 1, room));
            if (!pair.both().isEmpty()) {
                pairs.add(pair);
            }
        }
        Wins rivalry = round.rivalry();
        if (rivalry != null) {
            pairs.add(2, new Pair("ALL TIME", "EVER", rivalry));
        }
        return pairs;
    }

    /** Only one who finished has a time. */
    private static String text(Figure figure, Match match, int player, int room) {
        return figure == Figure.TIME && !match.setup().mode().isCompletedBy(match.game(player))
                ? ""
                : FigureWriter.write(new Text(), figure, match, player, room).toString();
    }

    /** Whether a label has room between its two figures. Otherwise it stands over them. */
    private boolean hasRows() {
        return page.width() >= WIDTH_FOR_ROWS;
    }

    private static String labelWithin(Pair pair, int room) {
        return Font.fitsClearly(pair.label(), room) ? pair.label() : pair.brief();
    }

    private int column() {
        String label = page.width() >= 2 * WIDTH_FOR_ROWS ? Figure.ROWS_SENT.label : Figure.SCORE.label;
        return hasRows() ? (width - page.widthOf(label, Font.HEIGHT)) / 2 - LABEL_GAP : width / 2 - 1;
    }

    private int firstRow() {
        return FactSheet.headingRows(page, verdict) + (page.isRoomy() ? Page.BOLD + 3 : Font.LINE);
    }

    private void draw(Pair[] pairs, int pitch, int ticks) {
        Theme theme = page.theme();
        int column = column();
        int rows = Math.min(
                hasRows() ? pitch - (grand ? 1 : 2) : pitch - Font.LINE - 1,
                hasRows() && !page.isRoomy() ? 10 : Page.BOLD);
        FactSheet.drawHeading(page, verdict, ink());
        for (int side = 0; side < 2; side++) {
            int left = (page.width() - width) / 2 + side * (width - column);
            int ink = side == winner || winner == Match.NOBODY || page.mono()
                    ? theme.player(side)
                    : Colours.duty(theme.player(side), LOSER_PERCENT);
            int sideRows = page.isRoomy() ? Page.BOLD : Font.HEIGHT;
            page.write(sides[side], left, FactSheet.headingRows(page, verdict), column, sideRows, ink, ticks);
            if (page.isRoomy()) {
                page.fill(left, firstRow() - 2, column, 1, side == winner ? ink : theme.faint());
            }
            for (int index = 0; index < pairs.length; index++) {
                int top = firstRow() + index * pitch + (page.isRoomy() ? 1 : 0);
                Pair pair = pairs[index];
                int figure = Math.max(page.widthOf(pair.first(), rows), page.widthOf(pair.second(), rows));
                int between = hasRows() ? Math.max(width - 2 * column, width - column - figure - 3 * LABEL_GAP) : width;
                page.write(
                        labelWithin(pair, between),
                        (page.width() - between + 1) / 2,
                        hasRows() ? top + (Math.max(rows, Font.HEIGHT) - Font.HEIGHT) / 2 : top + 1,
                        between,
                        Font.HEIGHT,
                        theme.dim(),
                        0);
                page.write(
                        side == 0 ? pair.first() : pair.second(),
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
