package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.PieceQueue;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.theme.Theme;
import org.jspecify.annotations.Nullable;

/** The picture on a second display of any size: score, level and the pieces to come. It never allocates in a match. */
public final class SideView {
    private static final int STRIP_HEIGHT = 8;

    /** A piece, the level and the score, one above the other. */
    private static final int STACK_HEIGHT = 16;

    private static final int SIX_DIGITS = Font.digitsWidth(6);

    /** Between two numbers on one line, so that they cannot be read as one. */
    private static final int APART = 6;

    /** The cells that three pieces take with gaps of one cell, and of two. */
    private static final int TIGHT_QUEUE = 14;

    private static final int SPACED_QUEUE = 16;
    private static final int TURN_TICKS = 600;
    private static final int IDLE_PAGE_TICKS = 240;
    private static final String TITLE = "WALLKICK";

    private final Text figure = new Text();
    private final Text value = new Text();
    private final Text lesser = new Text();
    private @Nullable PlayerStatus shown;

    /** Shows the first player's game. In a mode without levels, what is left to go takes the level's place. */
    public void drawMatch(Canvas canvas, Theme theme, Match match) {
        PlayerStatus standing = shown != null && shown.match == match ? shown : new PlayerStatus(match, 0);
        shown = standing;
        canvas.clear();
        if (canvas.height() < STACK_HEIGHT || canvas.width() > 2 * canvas.height()) {
            drawStrip(canvas, theme, standing);
        } else {
            drawStack(canvas, theme, standing);
        }
    }

    /** Shows the title and, if there is one, the best score in turn. */
    public void drawIdle(Canvas canvas, Theme theme, long bestScore, int ticks) {
        canvas.clear();
        Text best = figure.clear().add("BEST ").number(bestScore);
        int titleTicks = Math.max(IDLE_PAGE_TICKS, Canvas.scrollTicks(TITLE, canvas.width()));
        int bestTicks = Math.max(IDLE_PAGE_TICKS, Canvas.scrollTicks(best, canvas.width()));
        int age = Math.floorMod(ticks, titleTicks + (bestScore > 0 ? bestTicks : 0));
        if (age < titleTicks) {
            canvas.write(TITLE, 0, 0, canvas.width(), canvas.height(), theme.accent(), age);
        } else {
            canvas.write(best, 0, 0, canvas.width(), canvas.height(), theme.highlight(), age - titleTicks);
        }
    }

    /** The score over the queue. The level stands at the left if that leaves a clear gap, or else takes turns. */
    private void drawStrip(Canvas canvas, Theme theme, PlayerStatus standing) {
        int width = canvas.width();
        int cell = Math.max(1, Math.min(canvas.height() / STRIP_HEIGHT, width / TIGHT_QUEUE));
        int line = canvas.height() - 3 * cell;
        writeHeadline(standing, width);
        int scoreWidth = Font.widthIn(figure, width, line);
        int room = width - scoreWidth - APART * cell;
        int ticks = standing.match.ticks();
        boolean beside = writeLesser(standing, room);
        if (beside) {
            canvas.writeLeft(lesser, 0, 0, room, Math.max(Font.HEIGHT, line * 2 / 3), theme.good(), 0);
        }
        if (!beside
                && width >= SIX_DIGITS
                && ticks % TURN_TICKS >= TURN_TICKS * 4 / 5
                && writeLesser(standing, width)) {
            canvas.writeLeft(lesser, 0, 0, width, line, theme.good(), 0);
        } else {
            canvas.writeRight(figure, 0, 0, width, line, theme.text(), ticks);
        }
        int step = (Piece.CELLS + (width >= SPACED_QUEUE * cell ? 2 : 1)) * cell;
        PieceQueue queue = standing.game.queue();
        for (int index = 0; index < Math.min(queue.previewCount(), (width - Piece.CELLS * cell) / step + 1); index++) {
            drawPiece(canvas, theme, queue.preview(index), index * step, canvas.height() - 2 * cell, cell);
        }
    }

    /** The next piece, then the level, then the score. */
    private void drawStack(Canvas canvas, Theme theme, PlayerStatus standing) {
        int width = canvas.width();
        int line = Math.max(Font.LINE, canvas.height() / 3);
        int above = canvas.height() - 2 * line;
        int cell = Math.max(1, Math.min(width / Piece.CELLS, above / 3));
        PieceQueue queue = standing.game.queue();
        if (queue.previewCount() > 0) {
            drawPiece(canvas, theme, queue.preview(0), width / 2 - 2 * cell, above / 2 - cell, cell);
        }
        int ticks = standing.match.ticks();
        writeLesser(standing, width);
        canvas.write(lesser, 0, above, width, Math.max(Font.HEIGHT, line - 2), theme.good(), ticks);
        writeHeadline(standing, width);
        canvas.write(figure, 0, above + line, width, line, theme.text(), ticks);
    }

    /** A display too narrow for a useful part of the score scrolls all of it. */
    private void writeHeadline(PlayerStatus standing, int width) {
        FigureWriter.write(figure, standing.main, standing, width < Font.digitsWidth(4) ? Integer.MAX_VALUE : width);
    }

    /** Writes the level or what takes its place, with its label if that fits too. Returns whether it fits at all. */
    private boolean writeLesser(PlayerStatus standing, int width) {
        Figure which = standing.mode.levelsUp() ? standing.side(0) : standing.side(1);
        if (which == null) {
            lesser.clear();
            return false;
        }
        FigureWriter.write(value, which, standing, SIX_DIGITS);
        if (!Font.fits(lesser.clear().add(which.label).add(' ').add(value), width)) {
            lesser.clear().add(value);
        }
        return Font.fits(lesser, width);
    }

    private static void drawPiece(Canvas canvas, Theme theme, Piece piece, int left, int top, int cell) {
        CellPainter.drawPiece(canvas, theme, piece, left, top, cell, theme.piece(piece.letter()));
    }
}
