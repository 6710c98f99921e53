package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;

/**
 * Draws the field's edges and what they tell: danger, garbage on its way, and progress. On a mono panel a plain edge is
 * dotted, to set it apart from the stack, and a lit one is solid.
 */
final class WallPainter extends SeatPainter {
    private static final int FULL = Colours.FULL;

    /** Danger starts with this many free rows left, and lasts until there are two more, so that it cannot flicker. */
    private static final int DANGER_ROWS = 4;

    private static final int DANGER_FADE_TICKS = 24;
    private static final int DANGER_PERCENT = 30;
    private static final int PROGRESS_PERCENT = 25;
    private static final int RULE_PERCENT = 14;
    static final int SIDE_PERCENT = 12;
    private static final int MARK_TICKS = 60;

    private boolean inDanger;
    private int dangerTicks;

    WallPainter(SeatPainter owner) {
        super(owner);
    }

    void tick() {
        int freeRows = grid.rows() - game.field().stackHeight();
        if (dangerTicks == (inDanger ? DANGER_FADE_TICKS : 0)) {
            inDanger = freeRows <= DANGER_ROWS + (inDanger ? 2 : 0);
        }
        dangerTicks = Math.max(0, Math.min(DANGER_FADE_TICKS, dangerTicks + (inDanger ? 1 : -1)));
    }

    /** How far danger has faded in, as a share of {@link Colours#FULL}. */
    int danger() {
        return dangerTicks * FULL / DANGER_FADE_TICKS;
    }

    /**
     * @param rivalRows the height of an unseen rival's stack, or 0
     * @param dip the pixels by which the walls are knocked down
     */
    void draw(Canvas canvas, int rivalRows, int dip) {
        int danger = danger();
        int trim = Colours.duty(Scenery.colour(theme, standing.stage()), RULE_PERCENT);
        // Where rules part the figures, the walls take half of their colour, to make one frame with them.
        int plain = Colours.mix(theme.wall(), trim, seat.rules.isEmpty() ? 0 : FULL / 2);
        boolean two = standing.match.players() == 2;
        plain = two ? Colours.duty(theme.player(standing.player), SIDE_PERCENT) : plain;
        int edge = canvas.mono()
                ? Colours.WHITE
                : Colours.mix(plain, Colours.duty(theme.danger(), DANGER_PERCENT), danger);
        drawWall(canvas, seat.leftWall, edge, dip);
        drawWall(canvas, seat.rightWall, edge, dip);
        drawEdge(canvas, seat.floor, edge, canvas.mono());
        // The ceiling stays dotted in colour too, so that it is not taken for a wall that stops the piece.
        drawEdge(canvas, seat.ceiling, edge, !inDanger);
        if (!seat.rightWall.exists() && !seat.ceiling.exists()) {
            drawDangerInCorners(canvas, danger);
        }
        int progress = Colours.duty(
                theme.player(standing.player), canvas.mono() ? 100 : two ? 3 * SIDE_PERCENT : PROGRESS_PERCENT);
        Box bar = seat.floor.exists() ? seat.floor : seat.progress;
        canvas.fill(bar.left(), bar.top(), (bar.width() * progress() + FULL / 2) / FULL, bar.height(), progress);
        Box gauge = seat.leftWall.exists() ? seat.leftWall : seat.rightWall;
        int height = Math.min(gauge.height(), rivalRows * grid.cell());
        canvas.fill(
                gauge.left(),
                gauge.bottom() - height,
                gauge.width(),
                height,
                Colours.duty(theme.player(1), PROGRESS_PERCENT));
        drawRules(canvas, canvas.mono() ? Colours.WHITE : trim);
        if (standing.match.setup().hasHandicap() && !seat.headline.exists()) {
            drawHandicap(canvas);
        }
        drawGarbageMeter(canvas, game.waitingGarbage(), theme.player(1 - standing.player), canvas.mono());
        // Against walls that are red already, it pales.
        drawGarbageMeter(canvas, game.ripeGarbage(), Colours.mix(theme.danger(), theme.text(), danger / 3), false);
    }

    /** With no wall to climb, the rival's height is a mark at each side of the field. It breathes, as no cell does. */
    void drawRivalMark(Canvas canvas, int rivalRows, int ticks) {
        if (rivalRows == 0 || seat.rightWall.exists()) {
            return;
        }
        int y = grid.top(Math.min(rivalRows, grid.rows()) - 1);
        int pulse = Colours.pulse(ticks, MARK_TICKS);
        for (int x = seat.field.left(); x < seat.field.right(); x += seat.field.width() - 1) {
            boolean onStack =
                    game.field().isFilled((x - seat.field.left()) / grid.cell(), Math.min(rivalRows, grid.rows()) - 1);
            int under = onStack ? canvas.frame().get(x, y) : Colours.BLACK;
            if (!canvas.mono()) {
                canvas.pixel(x, y, Colours.mix(under, theme.text(), FULL / 4 + pulse / 2));
            } else if (pulse > FULL * 3 / 4) {
                canvas.pixel(x, y, under ^ Colours.WHITE);
            }
        }
    }

    private void drawRules(Canvas canvas, int rgb) {
        for (int index = 0; index < seat.rules.size(); index++) {
            canvas.fill(seat.rules.get(index), rgb);
        }
        if (standing.hasHold() && !seat.frame.exists()) {
            Box corner = seat.holdPlate;
            canvas.fill(corner.left(), corner.top(), 1, corner.height(), rgb);
            canvas.fill(corner.left(), corner.bottom() - 1, corner.width(), 1, rgb);
        }
    }

    private void drawWall(Canvas canvas, Box wall, int rgb, int dip) {
        if (!canvas.mono()) {
            canvas.fill(wall.left(), wall.top() + dip, wall.width(), wall.height() - dip, rgb);
            return;
        }
        for (int up = 0; up < wall.height(); up++) {
            if (up % 2 == 1 || (inDanger && up >= wall.height() / 2)) {
                canvas.fill(wall.left(), wall.bottom() - 1 - up, wall.width(), 1, rgb);
            }
        }
    }

    private static void drawEdge(Canvas canvas, Box edge, int rgb, boolean dotted) {
        int dash = dotted ? 1 : edge.width();
        for (int x = edge.left(); x < edge.right(); x += 2 * dash) {
            canvas.fill(x, edge.top(), dash, edge.height(), rgb);
        }
    }

    /** With no edge to tint, the outer columns stand in for the walls, behind the stack. */
    private void drawDangerInCorners(Canvas canvas, int danger) {
        Box field = grid.field();
        int rows = canvas.mono() ? 1 : DANGER_ROWS + 2;
        int rgb = Colours.scale(Colours.duty(theme.danger(), PROGRESS_PERCENT / 2), danger);
        if (dangerTicks > 0) {
            canvas.fill(field.left(), field.top(), 1, rows * grid.cell(), rgb);
            canvas.fill(field.right() - 1, field.top(), 1, rows * grid.cell(), rgb);
        }
    }

    /** Where it has no place as a figure, it hangs from the top of the right wall: a cell for each row that a quad sends. */
    private void drawHandicap(Canvas canvas) {
        Box wall = seat.rightWall;
        int cells = standing.match.setup().handicap(standing.player) * Piece.CELLS / MatchSetup.NO_HANDICAP;
        int rgb = canvas.mono() ? Colours.WHITE : Colours.duty(theme.good(), PROGRESS_PERCENT);
        canvas.fill(wall.left(), wall.top(), wall.width(), cells * grid.cell(), rgb);
    }

    /**
     * Garbage climbs the right wall, a cell for a row. With no wall it grows along the top of the field.
     *
     * @param dashed whether every third pixel is dark
     */
    private void drawGarbageMeter(Canvas canvas, int rows, int rgb, boolean dashed) {
        Box wall = seat.rightWall;
        int length = Math.min(rows, wall.exists() ? grid.rows() : grid.columns() - 2) * grid.cell();
        int top = seat.ceiling.exists() ? seat.ceiling.top() : seat.field.top();
        for (int along = 0; along < length; along++) {
            int ink = dashed && along % 3 == 2 ? Colours.BLACK : rgb;
            if (wall.exists()) {
                canvas.fill(wall.left(), wall.bottom() - 1 - along, wall.width(), 1, ink);
            } else {
                canvas.pixel(grid.left(1) + along, top, Colours.duty(ink, DANGER_PERCENT));
            }
        }
    }

    /** The way to the next level, or in a mode without levels to its end. */
    private int progress() {
        Match match = standing.match;
        Mode mode = standing.mode;
        if (mode.levelsUp()) {
            return game.stats().stagePercent() * FULL / 100;
        } else if (standing.goal() > 0) {
            return FULL - mode.linesLeft(game) * FULL / standing.goal();
        } else if (mode.tickLimit() > 0) {
            return (int) ((long) match.ticks() * FULL / mode.tickLimit());
        }
        return game.goalsMet() * FULL / Math.max(1, match.setup().scenario().goalCount());
    }
}
