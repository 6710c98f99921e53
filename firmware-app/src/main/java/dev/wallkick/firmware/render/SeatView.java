package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.hal.Frame;
import org.jspecify.annotations.Nullable;

/** One player's part of the picture. It passes events to the painters and stacks their layers, the piece on top. */
final class SeatView extends SeatPainter {
    private final Backdrop backdrop;
    final Overlay overlay;
    final Celebration celebration;
    final StackPainter stack;
    private final PiecePainter piece;
    private final WallPainter walls;
    private final Dashboard dashboard;
    final Coaching coaching;
    private final FigurePainter figures;
    private final @Nullable Scenery scenery;

    /** @param picture where a framed seat keeps its scenery; null on a panel with none */
    SeatView(PlayerStatus standing, Seat seat, Palette palette, boolean mono, @Nullable Frame picture) {
        super(standing, seat, palette);
        followLevel();
        backdrop = new Backdrop(grid, palette, mono, seat.rightWall.exists());
        overlay = new Overlay(standing, seat, palette);
        Callout callout = new Callout(overlay, palette);
        celebration = new Celebration(mono, backdrop, callout);
        stack = new StackPainter(standing, seat, palette);
        piece = new PiecePainter(standing, seat, palette);
        walls = new WallPainter(standing, seat, palette, backdrop.timer(Effect.BACK_TO_BACK));
        figures = new FigurePainter(standing, seat, palette);
        dashboard = new Dashboard(standing, seat, palette, figures.labelColour());
        scenery = picture == null ? null : new Scenery(standing, seat, palette, picture, dashboard.plates());
        coaching = new Coaching(standing, seat, palette, overlay);
    }

    void observe() {
        Report report = game.report();
        piece.observe(report);
        if (game.isToppedOut()) {
            stack.startEnding();
        }
        if (!report.has(Report.LOCKED)) {
            return;
        }
        Lock lock = game.lastLock();
        standing.locked(lock);
        boolean mayLightUp = celebration.locked(game);
        if (lock.lines() > 0) {
            stack.startWipe(mayLightUp);
        }
        if (lock.hardDropRows() > 0) {
            backdrop.startTrail(lock);
        }
    }

    void tick() {
        followLevel();
        backdrop.tick();
        celebration.tick();
        stack.tick();
        piece.tick();
        walls.tick();
        overlay.tick();
        if (scenery != null) {
            scenery.tick();
        }
    }

    private void followLevel() {
        if (standing.mode.coloursByLevel()) {
            palette.followLevel(game.stats().level());
        }
    }

    /** @param rival the other player, if they have no field of their own on the panel */
    void draw(Canvas canvas, int ticks, @Nullable Game rival) {
        boolean miniature = seat.rival.exists();
        if (palette.look().effects()) {
            backdrop.draw(canvas);
        }
        int rivalRows = rival == null || miniature ? 0 : rival.field().stackHeight();
        walls.draw(canvas, rivalRows);
        if (!overlay.coversFigures()) {
            dashboard.draw(canvas);
            figures.draw(canvas, !overlay.coversHeadline() && !coaching.coversHeadline(), ticks);
        }
        if (rival != null && miniature) {
            dashboard.drawRival(canvas, rival);
        }
        if (!figures.showsWins()) {
            dashboard.drawWinPips(canvas, standing.wins, true, palette.theme().player(standing.player));
            dashboard.drawWinPips(
                    canvas, standing.rivalWins, false, palette.theme().player(1));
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
        stack.draw(canvas);
        walls.drawRivalMark(canvas, rivalRows, ticks);
        coaching.drawPresses(canvas, ticks);
        piece.draw(canvas);
    }
}
