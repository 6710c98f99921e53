package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.canvas.LabelSigns;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.layout.Readout;
import org.jspecify.annotations.Nullable;

/** Draws a player's figures, each in the place and the type that the seat has room for. */
final class FigurePainter extends SeatPainter {
    private static final int VALUE_PERCENT = 60;
    private static final int SIDE_LABEL_PERCENT = 25;
    private static final int IN_FIELD_PERCENT = 9;
    private static final int GAP = 2;
    private static final int SIGN = 5;

    /** A row from this width has room for a label in larger type. */
    private static final int WIDE_ROW = 64;

    private final Readout headline;

    /** The same with less margin, for a number that would otherwise be cut. */
    private final Readout longHeadline;

    private final Text text = new Text();

    FigurePainter(SeatPainter owner) {
        super(owner);
        // Two players' scores stand side by side, and must not read as one.
        Box box = seat.headline.value();
        int margin = seat.headlineOnTop && standing.match.players() == 2 ? Math.min(GAP, box.width() / 16) : 0;
        headline = margin == 0 ? seat.headline : Readout.bare(box.narrowed(margin));
        longHeadline = margin == 0
                ? seat.headline
                : Readout.bare(new Box(box.left() + standing.player, box.top(), box.width() - 1, box.height()));
    }

    /** Whether the games won have a place among the figures. */
    boolean showsWins() {
        return seat.record.exists() || seat.second.exists() || (seat.third.exists() && !standing.mode.isRace());
    }

    int labelColour() {
        return standing.match.players() == 1 ? theme.dim() : Colours.duty(side(), SIDE_LABEL_PERCENT);
    }

    void draw(Canvas canvas, boolean withHeadline, int ticks) {
        boolean alone = standing.match.players() == 1;
        if (withHeadline) {
            Figure figure = standing.headline();
            FigureWriter.write(text, figure, standing, longHeadline.value().width());
            draw(
                    canvas,
                    Font.fits(text, headline.value().width()) ? headline : longHeadline,
                    figure,
                    headlineColour(),
                    ticks);
        }
        Figure second = standing.side(0);
        Figure third = standing.side(1);
        if (standing.wins == PlayerStatus.NO_TALLY) {
            drawRecord(canvas, ticks);
        } else if (seat.record.exists()) {
            draw(canvas, seat.record, Figure.WINS, side(), ticks);
        } else if (seat.second.exists()) {
            second = Figure.WINS;
        } else if (showsWins()) {
            third = Figure.WINS;
        }
        draw(canvas, seat.second, second, second == Figure.PACE ? paceColour() : alone ? theme.good() : side(), ticks);
        draw(canvas, seat.third, third, alone ? theme.accent() : side(), ticks);
        Figure fourth = standing.side(2);
        if (fourth == Figure.COMBO) {
            drawLoose(
                    canvas, seat.backToBacks, Figure.BACK_TO_BACKS, game.stats().backToBacks() > 0, theme.highlight());
            drawLoose(canvas, seat.combo, Figure.COMBO, game.lastLock().combo() > 0, theme.accent());
        } else {
            drawLoose(canvas, seat.combo, fourth, fourth != null, theme.text());
        }
    }

    /** A headline with no other place, or else a racer's name, stands faintly in the field. */
    void drawInField(Canvas canvas, int ticks) {
        Box box = seat.inField;
        Figure figure = seat.headline.exists() ? Figure.PLAYER : standing.headline();
        // Before and after the match, screens write there.
        boolean playing = standing.match.ticks() > 0 && !standing.match.isOver();
        boolean needed = !seat.headline.exists() || (standing.mode.isRace() && !standing.name.isEmpty());
        if (box.exists() && needed && playing && figure != Figure.GOAL) {
            int rgb = Colours.duty(headlineColour(), IN_FIELD_PERCENT);
            canvas.write(FigureWriter.write(text, figure, standing, box.width()), box, rgb, ticks);
        }
    }

    /** A panel with no place for the pace gives the clock its colour. */
    private int headlineColour() {
        if (standing.match.players() == 2) {
            return side();
        }
        if (standing.hasBeatenRecord()) {
            return theme.highlight();
        }
        return standing.hasPace() && !seat.second.exists() ? paceColour() : theme.text();
    }

    private int paceColour() {
        return standing.ticksBehind() > 0 ? theme.danger() : theme.good();
    }

    private void drawRecord(Canvas canvas, int ticks) {
        Box box = seat.record.value();
        if (box.exists() && standing.hasBeatenRecord() && Font.fits("RECORD!", box.width())) {
            canvas.write("RECORD!", box, theme.highlight(), 0);
        } else if (standing.record != PlayerStatus.NO_TALLY) {
            draw(canvas, seat.record, Figure.BEST, theme.highlight(), ticks);
        } else if (box.exists() && !headline.label().exists() && !seat.headlineOnTop) {
            canvas.write(standing.main.label, box, labelColour(), 0);
        }
    }

    /** A figure with no plate of its own brings its own black. A chain shows only for as long as it lasts. */
    private void drawLoose(Canvas canvas, Readout readout, @Nullable Figure figure, boolean alive, int ink) {
        if (alive && readout.exists()) {
            boolean isChain = figure == Figure.COMBO || figure == Figure.BACK_TO_BACKS;
            Box box = readout.value();
            int top = readout.label().exists() ? readout.label().top() : box.top();
            if (seat.frame.exists()) {
                canvas.fill(box.left() - 1, top - 1, box.width() + 2, box.bottom() - top + 2, Colours.BLACK);
            }
            draw(canvas, readout, figure, isChain ? Colours.duty(ink, VALUE_PERCENT) : labelColour(), ink, 0);
        }
    }

    private void draw(Canvas canvas, Readout readout, @Nullable Figure figure, int ink, int ticks) {
        draw(canvas, readout, figure, labelColour(), ink, ticks);
    }

    private void draw(Canvas canvas, Readout readout, @Nullable Figure figure, int labelRgb, int ink, int ticks) {
        Box box = readout.value();
        if (!box.exists() || figure == null) {
            return;
        }
        int rgb = Colours.duty(ink, VALUE_PERCENT);
        FigureWriter.write(text, figure, standing, box.width());
        if (readout.isRow() || (figure == Figure.WINS && !readout.label().exists())) {
            drawRow(canvas, box, figure, labelRgb, rgb, ticks);
            return;
        }
        Box label = readout.label();
        Icon sign = LabelSigns.of(figure.label);
        String word = figure == Figure.SPEED ? figure.brief : figure.label;
        if (label.exists() && Font.fits(word, label.width())) {
            canvas.write(word, label, labelRgb, 0);
        } else if (label.exists() && sign != null) {
            canvas.icon(sign, label.left() + (label.width() - sign.width()) / 2, label.top(), labelRgb);
        }
        canvas.write(text, box, rgb, ticks);
    }

    /** The number comes first: its label gives way to a sign, or goes, before the number is cut. */
    private void drawRow(Canvas canvas, Box box, Figure figure, int labelRgb, int rgb, int ticks) {
        int room = box.width() - GAP - Font.widthIn(text, box.width(), Font.HEIGHT);
        int taken = 0;
        Icon sign = LabelSigns.of(figure.label);
        String word = figure == Figure.SPEED ? figure.brief : figure.label;
        if (Font.fitsClearly(word, room)) {
            int height = box.width() >= WIDE_ROW ? box.height() : Font.HEIGHT;
            canvas.writeLeft(word, box.left(), box.top() + (box.height() - height) / 2, room, height, labelRgb, 0);
            taken = Font.widthIn(word, room, height) + GAP;
        } else if (sign != null && room >= sign.width()) {
            canvas.icon(
                    sign, box.left(), box.top() + (box.height() - SIGN) / 2, figure == Figure.BEST ? rgb : labelRgb);
            taken = sign.width() + GAP;
            if (figure == Figure.WINS) {
                // At the right it would stand nearer the other player's cup than its own.
                canvas.writeLeft(text, box.left() + taken, box.top(), box.width() - taken, box.height(), rgb, ticks);
                return;
            }
        }
        canvas.writeRight(text, box.left() + taken, box.top(), box.width() - taken, box.height(), rgb, ticks);
    }

    /** Each player's text has a colour of its own, since the two sides may nearly touch. */
    private int side() {
        return theme.player(standing.player);
    }
}
