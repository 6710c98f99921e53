package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Fireworks;
import dev.wallkick.firmware.ui.widget.NameSigns;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Round;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One player's results. The score counts up, and then its rank is revealed, or a record celebrated. */
public final class SoloReport extends ResultsReport {
    /** Six steps a second, so that no LED of a digit flashes more than three times. */
    private static final int TICKS_PER_STEP = 10;

    private static final int STEPS = 8;
    private static final int COUNT_TICKS = STEPS * TICKS_PER_STEP;
    private static final int SEEN_TICKS = COUNT_TICKS + Screen.SECOND;
    private static final int HEADLINE_TICKS = COUNT_TICKS + 3 * Screen.SECOND;
    private static final int OPENING_FIGURES = 3;
    private static final int ROWS_FOR_SUMMARY = 30;
    private static final int WIDTH_FOR_TWO_COLUMNS = 120;
    private static final Card RECORD = new Card(Sprites.CUP, "NEW", "RECORD!");

    private final Sound sound;
    private final boolean record;
    private final boolean summarised;
    private final Fact[] count = new Fact[STEPS + 1];
    private final List<Fact> summary = new ArrayList<>();
    private final String opening;
    private final String verdict;
    private final int columns;
    private final int columnWidth;
    private final Fireworks fireworks;
    private int age;

    SoloReport(Page page, Sound sound, Round round) {
        super(page, round);
        this.sound = sound;
        record = round.isRecord();
        fireworks = new Fireworks(page);
        List<Fact> facts = facts(round);
        Match match = round.match;
        Figure counted = headline(match);
        for (int step = 0; step <= STEPS; step++) {
            String figure = counted.text(counted.of(match, 0) * step / STEPS);
            count[step] = new Fact(counted.label, figure, true);
        }
        opening = page.isRoomy()
                ? page.either(round.selection.label(), round.selection.modeLabel())
                : facts.get(0).label();
        verdict = record
                ? page.either("NEW RECORD", "RECORD!")
                : round.place() >= 0 && round.earnsName() ? "RANK " + (round.place() + 1) : opening;
        summarised = page.width() >= Page.WIDE && page.height() >= ROWS_FOR_SUMMARY && page.fits(count[STEPS].value());
        columns = page.width() >= WIDTH_FOR_TWO_COLUMNS ? 2 : 1;
        columnWidth = page.width() / columns - (page.width() < 2 * Page.WIDE ? 0 : 4 * columns);

        List<Fact> main = new ArrayList<>();
        List<Fact> rest = new ArrayList<>();
        List<Figure> figures = figures(round);
        int own = Math.min(OPENING_FIGURES, match.setup().mode().resultFigures().length);
        for (int index = 1; index < figures.size(); index++) {
            boolean opens = index <= own || (summarised && columns == 2);
            if (!(opens && summarised && summarise(facts.get(index), figures.get(index).brief))) {
                (index <= own ? main : rest).add(facts.get(index));
            }
            if (index == own && round.bestBefore != null) {
                String figure = TopTen.figure(match.setup().mode().rankedBy(), round.bestBefore);
                Fact best = new Fact(record ? "OLD BEST" : "BEST", figure);
                if (!(summarised && summarise(best, record ? "WAS" : "BEST"))) {
                    (record ? main : rest).add(best);
                }
            }
        }
        if (summarised) {
            add(HEADLINE_TICKS, ticks -> drawSummary());
        } else {
            // It does not count up: digits that fill the panel would make all of it flash.
            add(
                    COUNT_TICKS + FactSheet.readingTicks(page, count[STEPS]),
                    ticks -> FactSheet.drawAlone(page, count[STEPS], 0, page.height() - Booklet.DOT_ROWS, ticks));
            if (record) {
                add(2 * Screen.SECOND, this::drawCup);
            } else if (!verdict.equals(opening)) {
                main.add(new Fact("RANK", round.place() + 1));
            }
        }
        outcomeTicks = summarised ? SEEN_TICKS + (record ? Screen.SECOND : 0) : readingTicks();
        FactSheet.addTo(this, "", main);
        inTurn = size();
        FactSheet.addTo(this, page.isRoomy() ? opening : "", rest);
    }

    /** The figure that the game is played for, the mode's own, and then the lesser ones. */
    private static List<Figure> figures(Round round) {
        Match match = round.match;
        Set<Figure> figures = new LinkedHashSet<>(List.of(headline(match)));
        figures.addAll(List.of(match.setup().mode().resultFigures()));
        figures.addAll(List.of(Figure.TIME, Figure.SCORE, Figure.LINES, Figure.SPEED));
        Stream.of(Figure.T_SPINS, Figure.BEST_COMBO)
                .filter(feat -> feat.of(match, 0) > 0)
                .forEach(figures::add);
        if (round.selection.isModern()) {
            figures.add(Figure.EXTRA_MOVES);
        }
        return List.copyOf(figures);
    }

    public static List<Fact> facts(Round round) {
        return figures(round).stream().map(figure -> fact(figure, round)).toList();
    }

    /** A game against the clock that was not finished has no time to show, but how far it came. */
    private static Figure headline(Match match) {
        Figure rankedBy = match.setup().mode().rankedBy();
        return rankedBy == Figure.TIME && !match.isCompleted() ? Figure.LINES : rankedBy;
    }

    private static Fact fact(Figure figure, Round round) {
        return new Fact(
                figure.label,
                figure == Figure.EXTRA_MOVES ? figure.text(round.wastedPresses(0)) : figure.text(round.match, 0));
    }

    /** Returns whether it had room there, under its label, the brief one or none but its own colon. */
    private boolean summarise(Fact fact, String brief) {
        boolean high = page.height() >= 2 * ROWS_FOR_SUMMARY;
        int lines = high && columns == 1 ? 4 : high || page.isRoomy() ? 3 : 2;
        for (String label : List.of(fact.label(), brief, fact.label().equals(Figure.TIME.label) ? "" : brief)) {
            Fact worded = new Fact(label, fact.value());
            if (summary.size() < columns * lines && FactSheet.fitsRow(worded, columnWidth)) {
                return summary.add(worded);
            }
        }
        return false;
    }

    @Override
    void reach(int newAge) {
        age = newAge;
        if (summarised && age < COUNT_TICKS && age % (TICKS_PER_STEP / 2) == 0) {
            sound.play(Cue.TALLY, 12 * age / COUNT_TICKS);
        } else if (age == COUNT_TICKS && round.earnsName()) {
            sound.play(record ? Cue.RECORD : Cue.HIGH_SCORE);
        }
    }

    private void drawSummary() {
        Theme theme = page.theme();
        boolean counting = age < COUNT_TICKS;
        boolean tall = page.height() >= 2 * ROWS_FOR_SUMMARY || page.isRoomy();
        int titleRows = tall ? Page.BOLD : Font.HEIGHT;
        int titleInk = counting || verdict.equals(opening) ? theme.accent() : record ? theme.highlight() : theme.good();
        page.heading(counting ? opening : verdict, tall ? 1 : 0, titleRows, titleInk, age);

        int lines = (summary.size() + columns - 1) / columns;
        int figureRows = page.isRoomy() && page.height() > 48 ? Page.BOLD : Font.HEIGHT;
        int pitch = figureRows + 1;
        int listTop = page.height() - (tall ? 2 : 1) - lines * pitch;
        int top = titleRows + (tall ? 3 : 1);
        boolean labelled = tall && listTop - top > 3 * Font.LINE && (page.isRoomy() || !verdict.equals(opening));
        int labelRows = labelled ? Font.LINE + 1 : 0;
        int rows = page.heightOf(count[STEPS].value(), page.width(), Math.min(20, listTop - top - labelRows - 2));
        top += (listTop - top - labelRows - rows) / 2;
        if (labelled && record && !counting && top >= titleRows + 4) {
            Sprites.CUP.draw(page, (page.width() - Picture.CELLS) / 2, top - 3, 1, 0);
        } else if (labelled && (page.isRoomy() || !counting)) {
            page.line(count[STEPS].label(), top, theme.dim(), 0);
        }
        String figure = count[Math.min(STEPS, age / TICKS_PER_STEP)].value();
        page.line(figure, top + labelRows, rows, record && !counting ? theme.highlight() : theme.text(), 0);

        for (int index = 0; index < summary.size(); index++) {
            int left = page.width() * (2 * (index % columns) + 1) / (2 * columns) - columnWidth / 2;
            FactSheet.drawRow(
                    page,
                    summary.get(index),
                    left,
                    listTop + index / columns * pitch,
                    columnWidth,
                    Font.HEIGHT,
                    figureRows);
        }
        if (columns == 2) {
            // Without it a figure on the left reads with the label on its right.
            page.fill(page.width() / 2, listTop, 1, lines * pitch - 2, theme.dim());
        }
        if (labelled) {
            page.write("<", 0, top, Font.ADVANCE, Font.HEIGHT, theme.accent(), 0);
            page.write(">", page.width() - Font.ADVANCE, top, Font.ADVANCE, Font.HEIGHT, theme.accent(), 0);
        }
        if (record && !counting) {
            fireworks.draw(age - COUNT_TICKS);
        }
    }

    private void drawCup(int ticks) {
        if (Card.showsCaptions(page)) {
            RECORD.draw(page, "", ticks);
        } else {
            Sprites.CUP.drawAlone(page, NameSigns.room(page), ticks);
        }
        fireworks.draw(ticks);
    }
}
