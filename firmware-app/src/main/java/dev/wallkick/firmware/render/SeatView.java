package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Lock;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Report;
import org.jspecify.annotations.Nullable;

/** One player's part of the picture. It passes events to the painters and stacks their layers, the piece on top. */
final class SeatView {
    private final Game game;
    private final Seat seat;
    private final Palette palette;
    private final Backdrop backdrop;
    private final Callout callout;
    private final Celebration celebration;
    private final StackPainter stack;
    private final PiecePainter piece;
    private final WallPainter walls;
    private final Dashboard dashboard;
    private final Coaching coaching;

    SeatView(Match match, int player, Layout layout, Palette palette) {
        this.game = match.game(player);
        this.seat = layout.seat(player);
        this.palette = palette;
        Grid grid = Grid.of(seat);
        backdrop = new Backdrop(grid, palette, layout.mono(), seat.rightWall.exists());
        callout = new Callout(seat, grid, palette);
        celebration = new Celebration(layout.mono(), backdrop, callout);
        stack = new StackPainter(game, grid, palette);
        piece = new PiecePainter(game, grid, palette);
        walls = new WallPainter(match, game, seat, palette, backdrop.timer(Effect.BACK_TO_BACK));
        dashboard = new Dashboard(match, player, seat, palette);
        coaching = new Coaching(seat, palette);
    }

    Coaching coaching() {
        return coaching;
    }

    Dashboard dashboard() {
        return dashboard;
    }

    void observe() {
        Report report = game.report();
        piece.observe(report);
        if (!report.has(Report.LOCKED)) {
            return;
        }
        Lock lock = game.lastLock();
        boolean mayLightUp = celebration.locked(game);
        if (lock.lines() > 0) {
            stack.startWipe(mayLightUp);
        }
        if (lock.hardDropRows() > 0) {
            backdrop.startTrail(lock);
        }
    }

    void end(boolean won) {
        if (won) {
            celebration.won();
        } else if (game.isToppedOut()) {
            stack.startEnding();
        }
    }

    void tick() {
        backdrop.tick();
        callout.tick();
        celebration.tick();
        stack.tick();
        piece.tick();
        walls.tick();
    }

    /** @param rival the other player, if they have no field of their own on the panel */
    void draw(Canvas canvas, int ticks, @Nullable Game rival) {
        boolean miniature = seat.rival.exists();
        if (palette.look().effects()) {
            backdrop.draw(canvas);
        }
        walls.draw(canvas, rival == null || miniature ? 0 : rival.field().stackHeight());
        dashboard.draw(canvas, !callout.coversHeadline() && !coaching.coversHeadline());
        if (rival != null && miniature) {
            dashboard.drawRival(canvas, rival);
        }
        callout.draw(canvas);
        if (!callout.isShowing()) {
            coaching.drawStrip(canvas);
        }
        if (canvas.mono() || callout.isInField() || coaching.isStripInField()) {
            piece.drawMargin(canvas);
        }
        if (!(canvas.mono() && coaching.hasTarget())) {
            piece.drawGhost(canvas, ticks);
        }
        coaching.drawTarget(canvas, ticks);
        stack.draw(canvas);
        piece.draw(canvas);
    }
}
