package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Piece;

/** The picture on a second display of any size: score, level and the pieces to come. It never allocates. */
public final class SideView {
    private static final int STRIP_WIDTH = 32;
    private static final int STRIP_HEIGHT = 8;

    /** A piece, the level and the score, one above the other. */
    private static final int STACK_HEIGHT = 18;

    private static final int SIX_DIGITS = Font.digitsWidth(6);
    private static final int SCORE_DIGITS = 6;
    private static final int LESSER_CHARACTERS = 4;

    /** The cells that three pieces take with gaps of one cell, and of two. */
    private static final int TIGHT_QUEUE = 14;

    private static final int SPACED_QUEUE = 16;
    private static final int IDLE_PAGE_TICKS = 240;
    private static final String TITLE = "WALLKICK";

    private final Text figure = new Text();

    /** Shows the first player's game. In a mode without levels, what is left to go takes the level's place. */
    public void drawMatch(Canvas canvas, Theme theme, Match match) {
        canvas.clear();
        boolean strip = canvas.width() >= SIX_DIGITS
                && (canvas.width() >= 2 * canvas.height() || canvas.height() < STACK_HEIGHT);
        if (strip) {
            drawStrip(canvas, theme, match);
        } else {
            drawStack(canvas, theme, match);
        }
    }

    /** Shows the title and, if there is one, the best score in turn. */
    public void drawIdle(Canvas canvas, Theme theme, long bestScore, int ticks) {
        canvas.clear();
        int scale = scale(canvas, STRIP_WIDTH, STRIP_HEIGHT);
        int top = (canvas.height() - Font.HEIGHT * scale) / 2;
        Text best = figure.clear().add("BEST ").number(bestScore);
        int titleTicks = Math.max(IDLE_PAGE_TICKS, Canvas.scrollTicks(TITLE, canvas.width() / scale));
        int bestTicks = Math.max(IDLE_PAGE_TICKS, Canvas.scrollTicks(best, canvas.width() / scale));
        int age = Math.floorMod(ticks, titleTicks + (bestScore > 0 ? bestTicks : 0));
        if (age < titleTicks) {
            canvas.label(TITLE, 0, top, canvas.width(), theme.accent(), scale, age);
        } else {
            canvas.label(best, 0, top, canvas.width(), theme.highlight(), scale, age - titleTicks);
        }
    }

    /** The level and the score side by side, over the queue. */
    private void drawStrip(Canvas canvas, Theme theme, Match match) {
        Game game = match.game(0);
        int scale = scale(canvas, STRIP_WIDTH, STRIP_HEIGHT);
        int spare = canvas.height() - STRIP_HEIGHT * scale;
        int cell = Math.max(1, Math.min(scale + spare / 3, canvas.width() / TIGHT_QUEUE));
        int top = Math.max(0, canvas.height() - Font.LINE * scale - 2 * cell) / 3;
        int characters = canvas.width() / scale / Font.ADVANCE;
        Text level = canvas.compose().add(lesser(match).write(figure, match, game, LESSER_CHARACTERS));
        int room = characters - level.length() - 1;
        Figure.headline(match).write(figure, match, game, Math.max(room, Math.min(SCORE_DIGITS, room + 1)));
        canvas.rightAligned(figure, canvas.width(), top, theme.text(), scale);
        boolean labelled = lesser(match) == Figure.LEVEL && figure.length() < room;
        canvas.text(level, labelled ? canvas.text("L", 0, top, theme.dim(), scale) : 0, top, theme.good(), scale);
        int step = (Piece.CELLS + (canvas.width() >= SPACED_QUEUE * cell ? 2 : 1)) * cell;
        int pieces = Math.min(game.queue().previewCount(), (canvas.width() - Piece.CELLS * cell) / step + 1);
        for (int index = 0; index < pieces; index++) {
            drawPiece(canvas, theme, game.queue().preview(index), index * step, 2 * top + Font.LINE * scale, cell);
        }
    }

    /** The next piece, then the level, then the score on as many lines as it needs. Low panels drop the level first. */
    private void drawStack(Canvas canvas, Theme theme, Match match) {
        Game game = match.game(0);
        int scale = scale(canvas, SIX_DIGITS + 1, STACK_HEIGHT + 2);
        int line = Font.LINE * scale;
        int perLine = Math.max(2, (canvas.width() / scale + 1) / Font.ADVANCE);
        int linesThatFit = (canvas.height() - 2) / line;
        int scoreLines = Math.min((SCORE_DIGITS + perLine - 1) / perLine, Math.max(1, linesThatFit - 1));
        int lines = Math.min(linesThatFit, scoreLines + 1);
        int cell = Math.max(1, Math.min(canvas.width() / Piece.CELLS, (canvas.height() - lines * line) / 3));
        int gap = Math.max(0, canvas.height() - lines * line - 2 * cell) / 4;
        if (game.queue().previewCount() > 0) {
            drawPiece(canvas, theme, game.queue().preview(0), (canvas.width() - Piece.CELLS * cell) / 2, gap, cell);
        }
        int top = 2 * gap + 2 * cell + scale;
        if (lines > scoreLines) {
            Figure lesser = lesser(match);
            Text label = canvas.compose().add(lesser == Figure.LEVEL && perLine > LESSER_CHARACTERS ? "LV " : "");
            label.add(lesser.write(figure, match, game, perLine - label.length()));
            canvas.centred(label, 0, top, canvas.width(), theme.good(), scale);
            top += line + gap;
        }
        if (perLine * scoreLines < LESSER_CHARACTERS) {
            Figure.headline(match).write(figure, match, game, SCORE_DIGITS);
            canvas.label(figure, 0, top, canvas.width(), theme.text(), scale, match.ticks());
            return;
        }
        Figure.headline(match).write(figure, match, game, perLine * scoreLines);
        for (int start = 0; start < figure.length() && lines > 0; start += perLine, top += line) {
            Text part = canvas.compose().add(figure, start, Math.min(figure.length(), start + perLine));
            canvas.centred(part, 0, top, canvas.width(), theme.text(), scale);
        }
    }

    private static Figure lesser(Match match) {
        return match.setup().mode().levelsUp() ? Figure.LEVEL : Figure.third(match);
    }

    private static int scale(Canvas canvas, int width, int height) {
        return Math.max(1, Math.min(canvas.width() / width, canvas.height() / height));
    }

    private static void drawPiece(Canvas canvas, Theme theme, Piece piece, int left, int top, int cell) {
        CellPainter.drawPiece(canvas, theme, piece, left, top, cell, theme.piece(piece.letter()));
    }
}
