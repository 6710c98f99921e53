package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.layout.Grid;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.hal.Frame;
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
    private final PlayerStatus standing;
    private final FigurePainter figures;
    private final Verdict verdict;
    private final @Nullable Scenery scenery;

    /** @param picture where a framed seat keeps its scenery; null on a panel with none */
    SeatView(PlayerStatus standing, int player, Layout layout, Palette palette, @Nullable Frame picture) {
        this.standing = standing;
        this.game = standing.game;
        this.seat = layout.seat(player);
        this.palette = palette;
        followLevel();
        Grid grid = Grid.of(seat);
        backdrop = new Backdrop(grid, palette, layout.mono(), seat.rightWall.exists());
        callout = new Callout(seat, grid, palette);
        celebration = new Celebration(layout.mono(), backdrop, callout);
        stack = new StackPainter(game, grid, palette);
        piece = new PiecePainter(game, grid, palette);
        walls = new WallPainter(standing, seat, palette, backdrop.timer(Effect.BACK_TO_BACK));
        figures = new FigurePainter(standing, player, seat, palette.theme());
        dashboard = new Dashboard(standing, seat, palette, figures.labelColour());
        verdict = new Verdict(seat);
        scenery = picture == null ? null : new Scenery(seat, palette, picture, dashboard.plates(), standing.stage());
        coaching = new Coaching(seat, palette);
    }

    Coaching coaching() {
        return coaching;
    }

    Callout callout() {
        return callout;
    }

    Verdict verdict() {
        return verdict;
    }

    void observe() {
        Report report = game.report();
        piece.observe(report);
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

    void end(boolean won) {
        if (won) {
            celebration.won();
        } else if (game.isToppedOut()) {
            stack.startEnding();
        }
    }

    void cancelEnding() {
        stack.cancelEnding();
    }

    void tick() {
        followLevel();
        backdrop.tick();
        callout.tick();
        celebration.tick();
        stack.tick();
        piece.tick();
        walls.tick();
        verdict.tick();
        if (scenery != null) {
            scenery.tick(standing.stage());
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
        dashboard.draw(canvas);
        figures.draw(canvas, !callout.coversHeadline() && !coaching.coversHeadline(), ticks);
        if (rival != null && miniature) {
            dashboard.drawRival(canvas, rival);
        }
        if (!figures.showsWins()) {
            dashboard.drawWinPips(canvas, standing.wins, true, palette.theme().good());
            dashboard.drawWinPips(
                    canvas, standing.rivalWins, false, palette.theme().danger());
        }
        callout.draw(canvas);
        if (!callout.isShowing()) {
            figures.drawInField(canvas, ticks);
            coaching.drawStrip(canvas);
        }
        if (canvas.mono() || callout.isInField() || coaching.isStripInField() || seat.headlineInField.exists()) {
            piece.drawMargin(canvas);
        }
        if (!(canvas.mono() && coaching.hasTarget())) {
            piece.drawGhost(canvas, ticks);
        }
        coaching.drawTarget(canvas, ticks);
        stack.draw(canvas);
        walls.drawRivalMark(canvas, rivalRows, ticks);
        coaching.drawPresses(canvas, game, ticks);
        piece.draw(canvas);
        verdict.draw(canvas);
    }
}
