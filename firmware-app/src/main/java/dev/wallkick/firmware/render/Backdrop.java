package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Timer;
import dev.wallkick.firmware.render.layout.Grid;
import dev.wallkick.firmware.render.theme.Palette;
import java.util.Arrays;

/**
 * Effects that play behind the stack and the piece, in {@linkplain Colours#glow glows} too dim to count as flashes,
 * sparks apart. A mono panel shows one at a time, as a chequer.
 */
final class Backdrop {
    private static final Effect[] EFFECTS = Effect.values();
    private static final int FULL = Colours.FULL;

    private static final int TRAIL_TICKS = 12;
    private static final int TRAIL_ROWS = 9;

    private final Grid grid;
    private final EffectShapes shapes;
    private final Palette palette;
    private final boolean mono;
    private final boolean hasWalls;
    private final Timer[] timers = new Timer[EFFECTS.length];
    private final Feat[] feats = new Feat[EFFECTS.length];
    private final Timer trail = new Timer();

    /** For each column under a hard drop, the row above the piece; 0 for the others. */
    private final int[] trailFoot;

    private int trailRows;
    private int trailKind;

    Backdrop(Grid grid, Palette palette, boolean mono, boolean hasWalls) {
        this.grid = grid;
        this.shapes = new EffectShapes(grid);
        this.palette = palette;
        this.mono = mono;
        this.hasWalls = hasWalls;
        this.trailFoot = new int[grid.columns()];
        for (int index = 0; index < EFFECTS.length; index++) {
            timers[index] = new Timer();
            feats[index] = new Feat();
        }
    }

    void start(Feat feat) {
        boolean started = false;
        for (Effect effect : EFFECTS) {
            if (feat.has(effect) && !(mono && started)) {
                timer(effect).start(effect.ticks);
                feats[effect.ordinal()].copyFrom(feat);
                started = true;
            } else if (mono) {
                timer(effect).stop();
            }
        }
    }

    void startTrail(Lock lock) {
        Arrays.fill(trailFoot, 0);
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            trailFoot[lock.cellX(cell)] = Math.max(trailFoot[lock.cellX(cell)], lock.cellY(cell) + 1);
        }
        trailRows = Math.min(TRAIL_ROWS, lock.hardDropRows());
        trailKind = lock.piece().index();
        trail.start(mono ? 0 : TRAIL_TICKS);
    }

    void tick() {
        trail.tick();
        for (Timer timer : timers) {
            timer.tick();
        }
    }

    Timer timer(Effect effect) {
        return timers[effect.ordinal()];
    }

    void draw(Canvas canvas) {
        if (trail.isRunning()) {
            drawTrail(canvas);
        }
        for (Effect effect : EFFECTS) {
            if (timer(effect).isRunning() && !(effect == Effect.BACK_TO_BACK && hasWalls)) {
                draw(canvas, effect, feats[effect.ordinal()], timer(effect).progress());
            }
        }
    }

    private void drawTrail(Canvas canvas) {
        int length = trailRows * grid.cell();
        for (int column = 0; column < trailFoot.length; column++) {
            int foot = grid.top(trailFoot[column] - 1) - 1;
            for (int up = 0; trailFoot[column] > 0 && up < length && foot - up >= grid.ceiling(); up++) {
                int share = (FULL - trail.progress()) * (length - up) / length;
                canvas.fill(
                        grid.left(column), foot - up, grid.cell(), 1, Colours.scale(palette.glow(trailKind), share));
            }
        }
    }

    private void draw(Canvas canvas, Effect effect, Feat feat, int progress) {
        Box field = grid.field();
        int glow = glow(effect);
        // In the stack's holes a chequer would read as more stack.
        int bottom = mono && effect != Effect.VICTORY ? grid.top(feat.stackHeight - 1) : field.bottom();
        for (int y = field.top(); y < bottom; y++) {
            int up = shapes.toUnits(field.bottom() - 1 - y);
            for (int x = field.left(); x < field.right(); x++) {
                int across = shapes.toUnits(x - field.left());
                int share = shapes.share(effect, feat, progress, across, up);
                if (share <= 0) {
                    continue;
                }
                if (!mono) {
                    lighten(canvas, x, y, Colours.scale(glow != 0 ? glow : motley(effect, across, up), share));
                } else if (share > FULL / 2 && (isSparks(effect) || ((x + y) & 1) == 0)) {
                    canvas.pixel(x, y, Colours.WHITE);
                }
            }
        }
    }

    /** Where effects cross, the stronger shows, so that together they are no brighter than one. */
    private static void lighten(Canvas canvas, int x, int y, int rgb) {
        if (Colours.peak(rgb) > Colours.peak(canvas.frame().get(x, y))) {
            canvas.pixel(x, y, rgb);
        }
    }

    private static boolean isSparks(Effect effect) {
        return effect == Effect.COMBO || effect == Effect.VICTORY;
    }

    /** Black for an effect of many colours. */
    private int glow(Effect effect) {
        return switch (effect) {
            case SPIN -> palette.glow(Piece.T.index());
            case QUAD -> palette.glow(Piece.I.index());
            case LEVEL_UP -> Colours.glow(palette.theme().good());
            case BACK_TO_BACK -> Colours.glow(palette.theme().highlight());
            case VICTORY, PERFECT_CLEAR, COMBO -> Colours.BLACK;
        };
    }

    /** Sparks are at full brightness wherever they are smaller than a cell and so cannot be taken for one. */
    private int motley(Effect effect, int across, int up) {
        int stripe = EffectShapes.stripe(effect, across, up);
        return isSparks(effect) && grid.cell() > 1 ? palette.theme().festive(stripe) : palette.glow(stripe);
    }
}
