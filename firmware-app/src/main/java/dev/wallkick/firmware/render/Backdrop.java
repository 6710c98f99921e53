package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.FeatSize;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Lights;
import dev.wallkick.firmware.render.canvas.Sparks;
import dev.wallkick.firmware.render.canvas.Timer;
import dev.wallkick.firmware.render.layout.Readout;
import java.util.Arrays;
import java.util.List;

/** Plays one player's effects into the {@link Lights} that lie behind everything. A mono panel shows one at a time. */
final class Backdrop extends SeatPainter {
    private static final Effect[] EFFECTS = Effect.values();
    private static final int FULL = Colours.FULL;

    private static final int TRAIL_TICKS = 12;
    private static final int TRAIL_ROWS = 9;
    private static final int SWELL_TICKS = 20;
    private static final int HURRY_TICKS = 60;
    private static final int HAZARD_CELLS = 7;

    private final Sparks sparks;
    private final Lights lights;
    private final Spectacle[] shows = new Spectacle[EFFECTS.length];

    private final Timer trail = new Timer();

    /** For each column under a hard drop, the row above the piece; 0 for the others. */
    private final int[] trailFoot;

    private int trailRows;
    private int trailRgb;

    /** A band as wide as the panel that rises from the stack. */
    private final Timer swell = new Timer();

    /** Runs while play is so quick that its call-outs are flashes enough. */
    private final Timer hurry = new Timer();

    private final Timer sinceClear = new Timer();
    private final Timer sinceLock = new Timer();
    private int swellFoot;
    private int swellRows;
    private int swellRgb;
    private int ticks;

    Backdrop(SeatPainter owner, Lights lights) {
        super(owner);
        this.lights = lights;
        this.sparks = new Sparks(lights, grid.cell(), seat.field, seat.area);
        this.trailFoot = new int[grid.columns()];
        Arrays.setAll(shows, index -> new Spectacle(owner, lights, EFFECTS[index]));
        for (Readout figure :
                List.of(seat.headline, seat.second, seat.third, seat.record, seat.backToBacks, seat.combo)) {
            lights.shade(figure.label());
            lights.shade(figure.value());
        }
        List.of(seat.hold, seat.holdLabel, seat.holdPlate, seat.holdFrame, seat.nextLabel, seat.nextPlate, seat.rival)
                .forEach(lights::shade);
        seat.next.forEach(lights::shade);
        seat.rules.forEach(lights::shade);
        if (seat.next.isEmpty() && !lights.mono) {
            // The pips that stand for the held piece and the queue.
            int cell = grid.cell();
            lights.shade(new Box(seat.field.left(), seat.field.top(), cell, cell));
            lights.shade(new Box(seat.field.right() - cell, seat.field.top(), cell, Dashboard.PIPS * cell));
        }
        lights.shade(seat.headline.exists() ? Box.NONE : seat.inField);
    }

    void start(Feat feat) {
        boolean started = false;
        boolean big = feat.has(Effect.QUAD) || feat.has(Effect.SPIN);
        int delay = feat.has(Effect.PERFECT_CLEAR) ? 120 : big ? 36 : 0;
        for (Spectacle show : shows) {
            Effect effect = show.effect;
            boolean outshone =
                    lights.mono ? started : feat.has(Effect.PERFECT_CLEAR) && started && !effect.isMilestone();
            if (feat.has(effect) && !outshone) {
                // A milestone waits its turn, to have a moment of its own.
                int wait = effect.isMilestone() && !lights.mono ? delay : 0;
                show.start(feat, wait);
                launchFireworks(show, wait);
                delay += effect.isMilestone() ? effect.ticks / 2 : 0;
                started = true;
            } else if (lights.mono) {
                show.timer.stop();
            }
        }
    }

    /** What every lock gets at once, however quickly it follows the last. */
    void locked(Lock lock) {
        if (sinceLock.isRunning() || (lock.lines() > 0 && sinceClear.isRunning())) {
            hurry();
        }
        sinceLock.start(HURRY_TICKS / 3);
        if (lock.hardDropRows() > 0 && !lights.mono) {
            Arrays.fill(trailFoot, 0);
            for (int cell = 0; cell < Piece.CELLS; cell++) {
                trailFoot[lock.cellX(cell)] = Math.max(trailFoot[lock.cellX(cell)], lock.cellY(cell) + 1);
            }
            trailRows = Math.min(TRAIL_ROWS, lock.hardDropRows());
            trailRgb = Colours.glow(palette.falling(lock.piece()));
            trail.start(TRAIL_TICKS);
        }
        if (lock.lines() > 0) {
            startSwell(game.field().stackHeight(), lock.lines(), palette.falling(lock.piece()));
            shatter(lock);
            sinceClear.start(HURRY_TICKS);
        }
    }

    /** Keeps flares out of the field for a while. A mono panel's rest does that already. */
    void hurry() {
        hurry.start(lights.mono ? 0 : HURRY_TICKS);
    }

    void startSwell(int foot, int rows, int rgb) {
        swellFoot = grid.top(foot - 1);
        swellRows = Math.min(rows, Piece.CELLS);
        swellRgb = Colours.glow(rgb);
        swell.start(lights.mono ? 0 : SWELL_TICKS);
    }

    /** @param danger a share of {@link Colours#FULL} */
    void tick(int danger) {
        ticks++;
        hurry.tick();
        sinceClear.tick();
        sinceLock.tick();
        lights.calm(seat.field, hurry.isRunning() ? 0 : grid.top(game.field().stackHeight() + Piece.CELLS));
        sparks.tick();
        if (trail.isRunning()) {
            shineTrail();
        }
        if (swell.isRunning()) {
            shineSwell();
        }
        if (danger > 0 && !lights.mono) {
            shineHazard(danger);
        }
        for (Spectacle show : shows) {
            show.tick();
        }
        trail.tick();
        swell.tick();
    }

    void stop() {
        sparks.clear();
        for (Spectacle show : shows) {
            show.timer.stop();
        }
    }

    /** Each cleared cell flies off in its own colour as the wipe reaches it, and further for a bigger feat. */
    private void shatter(Lock lock) {
        int size = FeatSize.of(lock);
        for (long rows = lock.clearedRows(); rows != 0; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            for (int column = 0; column < grid.columns(); column++) {
                float offCentre = column + 0.5f - grid.columns() / 2f;
                int rgb = palette.vivid(game.field().cellBeforeClear(column, row));
                float spread = Math.max(1, seat.area.width() / (float) seat.field.width() * (2 + size) / 4);
                for (int shard = 0; shard < (grid.cell() > 1 && size > 1 ? 2 : 1); shard++) {
                    sparks.toss(
                            grid.left(column) + grid.cell() / 2f,
                            grid.top(row),
                            (offCentre + 2 * sparks.chance()) * 1.5f * spread,
                            (17 + 5 * size) * (1 + sparks.chance() / 3),
                            rgb,
                            (int) (2 * Math.abs(offCentre)),
                            26 + 6 * size);
                }
            }
        }
    }

    private void launchFireworks(Spectacle show, int delay) {
        Effect effect = show.effect;
        boolean earned = effect == Effect.PERFECT_CLEAR || effect == Effect.RECORD || effect == Effect.VICTORY;
        Box area = seat.area;
        for (int burst = 0; earned && burst < effect.ticks / 16; burst++) {
            // Steps of the golden ratio spread the bursts evenly.
            float x = area.left() + area.width() * (0.1f + burst * 0.618f % 0.8f);
            float y = area.top() + area.height() * (0.4f + sparks.chance() / 4);
            // Pale, so that none passes for part of a word in the same colour.
            int tint = effect == Effect.VICTORY ? FULL / 2 : 0;
            int rgb = Colours.mix(theme.text(), show.victoryColour(burst), tint);
            sparks.burst(x, y, 18, rgb, delay + effect.ticks - 16 - 11 * burst);
        }
    }

    private void shineTrail() {
        int length = trailRows * grid.cell();
        for (int column = 0; column < trailFoot.length; column++) {
            int foot = grid.top(trailFoot[column] - 1) - 1;
            for (int up = 0; trailFoot[column] > 0 && up < length && foot - up >= grid.ceiling(); up += lights.grain) {
                int share = (FULL - trail.progress()) * (length - up) / length;
                washRow(grid.left(column), grid.left(column + 1), foot - up, Colours.scale(trailRgb, share));
            }
        }
    }

    private void shineSwell() {
        int tail = (1 + swellRows) * grid.cell();
        int left = FULL - swell.progress();
        int front = (3 + 2 * swellRows) * grid.cell() * (FULL - left * left / FULL) / FULL;
        for (int up = Math.max(0, front - tail); up <= front; up += lights.grain) {
            int share = Math.min(FULL, 2 * left) * (tail - front + up) / tail;
            washRow(seat.area.left(), seat.area.right(), swellFoot - 1 - up, Colours.scale(swellRgb, share));
        }
    }

    /** Stripes creep up outside the walls or, with no room there, up the outer columns. Red never blinks. */
    private void shineHazard(int danger) {
        int red = Colours.scale(Colours.glow(theme.danger()), danger);
        int width = seat.area.width() == seat.field.width() ? 1 : HAZARD_CELLS * grid.cell();
        int inset = width == 1 ? 1 : 0;
        for (int out = 0; out < width; out += lights.grain) {
            int rgb = Colours.scale(red, FULL - out * FULL / 2 / width);
            for (int y = seat.area.top(); y < seat.area.bottom(); y += lights.grain) {
                if (Math.floorMod(y - out + ticks * grid.cell() / 12, 4 * grid.cell()) < 2 * grid.cell()) {
                    washRow(seat.field.left() - 1 - out + inset, seat.field.left() - out + inset, y, rgb);
                    washRow(seat.field.right() + out - inset, seat.field.right() + out + 1 - inset, y, rgb);
                }
            }
        }
    }

    private void washRow(int from, int to, int y, int rgb) {
        for (int x = Math.max(from, seat.area.left()); x < Math.min(to, seat.area.right()); x += lights.grain) {
            lights.wash(x, y, rgb);
        }
    }
}
