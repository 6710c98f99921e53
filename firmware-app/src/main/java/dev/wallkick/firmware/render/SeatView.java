package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Lights;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.hal.Frame;
import org.jspecify.annotations.Nullable;

/** One player's part of the picture. It passes events to the painters and stacks their layers, the piece on top. */
final class SeatView extends SeatPainter {
    private final Backdrop backdrop;
    final Overlay overlay;
    final Celebration celebration;
    private final StackPainter stack;
    private final PiecePainter piece;
    private final WallPainter walls;
    private final Dashboard dashboard;
    final Coaching coaching;
    private final FigurePainter figures;
    private final @Nullable Scenery scenery;
    private int garbageBefore;
    private boolean wordsBefore;

    /** @param picture where a framed seat keeps its scenery; null on a panel with none */
    SeatView(PlayerStatus standing, Seat seat, Palette palette, Lights lights, @Nullable Frame picture) {
        super(standing, seat, palette);
        followLevel();
        backdrop = new Backdrop(this, lights);
        overlay = new Overlay(this);
        celebration = new Celebration(this, lights.mono, backdrop, overlay);
        stack = new StackPainter(this);
        piece = new PiecePainter(this);
        walls = new WallPainter(this);
        figures = new FigurePainter(this);
        dashboard = new Dashboard(this, figures.labelColour());
        scenery = picture == null ? null : new Scenery(this, picture, dashboard.plates());
        coaching = new Coaching(this, overlay);
    }

    void observe() {
        Report report = game.report();
        piece.observe(report);
        if (game.isToppedOut()) {
            stack.startEnding();
        }
        standing.observe();
        celebration.observe();
        if (report.has(Report.LOCKED)) {
            locked(report);
        }
        garbageBefore = game.waitingGarbage();
    }

    private void locked(Report report) {
        Lock lock = game.lastLock();
        boolean mayLightUp = celebration.locked();
        if (lock.lines() > 0) {
            stack.startWipe(mayLightUp);
        }
        stack.locked(lock.hardDropRows() > 0);
        if (effects) {
            backdrop.locked(lock);
        }
        if (report.has(Report.GARBAGE_ROSE)) {
            int rows = Math.max(1, garbageBefore - game.waitingGarbage());
            stack.startPush(rows);
            backdrop.startSwell(game.field().stackHeight(), rows, theme.danger());
        }
    }

    void tick() {
        followLevel();
        celebration.tick();
        boolean words = overlay.isShowing() && !overlay.coversHeadline();
        if (wordsBefore && !words) {
            backdrop.hurry();
        }
        wordsBefore = words;
        if (effects) {
            backdrop.tick(walls.danger());
        }
        stack.tick();
        piece.tick();
        walls.tick();
        overlay.tick();
        if (scenery != null) {
            scenery.tick();
        }
    }

    /** Drops all that plays or waits, but for words that a screen has put up. */
    void forget() {
        celebration.forget();
        backdrop.stop();
        overlay.dropNews();
        stack.cancelEnding();
    }

    private void followLevel() {
        if (standing.mode.coloursByLevel()) {
            palette.followLevel(game.stats().level());
        }
    }

    /** Takes the effects' light away from round the piece, the ghost and the stack. */
    void drawMargins(Canvas canvas) {
        stack.drawMargin(canvas);
        piece.drawGhostMargin(canvas);
        piece.drawMargin(canvas);
    }

    /** @param rival the other player, if they have no field of their own on the panel */
    void draw(Canvas canvas, int ticks, @Nullable Game rival) {
        boolean miniature = seat.rival.exists();
        int rivalRows = rival == null || miniature ? 0 : rival.field().stackHeight();
        walls.draw(canvas, rivalRows, stack.dip());
        if (!overlay.coversFigures()) {
            dashboard.draw(canvas);
            figures.draw(canvas, !overlay.coversHeadline() && !coaching.coversHeadline(), ticks);
        }
        if (rival != null && miniature) {
            dashboard.drawRival(canvas, rival);
        }
        if (!figures.showsWins()) {
            dashboard.drawWinPips(canvas, standing.wins, true, theme.player(standing.player));
            dashboard.drawWinPips(canvas, standing.rivalWins, false, theme.player(1));
        }
        if (!overlay.isShowing()) {
            if (overlay.freeTop(seat.inField.top(), seat.inField.height()) == seat.inField.top()) {
                figures.drawInField(canvas, ticks);
            }
            coaching.drawStrip(canvas);
        }
        if (canvas.mono()) {
            piece.drawMargin(canvas);
        }
        if (!(canvas.mono() && coaching.hasTarget())) {
            piece.drawGhost(canvas, ticks);
        }
        coaching.drawTarget(canvas, ticks);
        stack.draw(canvas, walls.danger());
        walls.drawRivalMark(canvas, rivalRows, ticks);
        coaching.drawPresses(canvas, ticks);
        piece.draw(canvas);
    }
}
