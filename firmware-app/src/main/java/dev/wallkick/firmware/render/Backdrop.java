package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Lock;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Spin;

/**
 * Effects that play behind the stack and the piece, in {@linkplain Colours#glow glows} too dim to count as flashes. A
 * mono panel shows one at a time, as a chequer.
 */
final class Backdrop {
    private static final Effect[] EFFECTS = Effect.values();
    private static final int FULL = Colours.FULL;

    /** Effects are measured in sixteenths of a cell, from the field's bottom left, so that they suit any cell size. */
    private static final int UNIT = 16;

    private static final int TRAIL_TICKS = 12;
    private static final int TRAIL_ROWS = 9;
    private static final int RING_RADIUS = 15 * UNIT;
    private static final int RING_WIDTH = 2 * UNIT;
    private static final int TAIL = 7 * UNIT;
    private static final int BAND = 2 * UNIT;
    private static final int CONFETTI_TAIL = 2 * UNIT;

    /** Steps through columns in an order that looks random: it shares no factor with 8 or 10. */
    private static final int SCATTER = 7;

    private final Grid grid;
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
        for (int column = 0; column < trailFoot.length; column++) {
            trailFoot[column] = 0;
        }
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

    /** The brightness at some height of a comet that climbs from 0 to {@code reach}, both in the same unit. */
    static int comet(int height, int reach, int tail, int progress) {
        int behind = (reach + tail) * progress / FULL - height;
        return behind < 0 || behind >= tail ? 0 : FULL - behind * FULL / tail;
    }

    private void drawTrail(Canvas canvas) {
        int length = trailRows * grid.cell();
        for (int column = 0; column < trailFoot.length; column++) {
            int foot = grid.top(trailFoot[column] - 1) - 1;
            for (int up = 0; trailFoot[column] > 0 && up < length && foot - up >= grid.ceiling(); up++) {
                int share = (FULL - trail.progress()) * (length - up) / length * 2 / 3;
                canvas.fill(
                        grid.left(column), foot - up, grid.cell(), 1, Colours.scale(palette.glow(trailKind), share));
            }
        }
    }

    private void draw(Canvas canvas, Effect effect, Feat feat, int progress) {
        Box field = grid.field();
        int glow = glow(effect);
        int halfPixel = UNIT * FULL / 2 / grid.cell();
        for (int y = field.top(); y < field.bottom(); y++) {
            int up = (2 * (field.bottom() - y) - 1) * halfPixel / FULL;
            for (int x = field.left(); x < field.right(); x++) {
                int across = (2 * (x - field.left()) + 1) * halfPixel / FULL;
                int share = share(effect, feat, progress, across, up);
                if (share <= 0) {
                    continue;
                }
                if (!mono) {
                    lighten(canvas, x, y, Colours.scale(glow != 0 ? glow : motley(effect, across, up), share));
                } else if (share > FULL / 2 && (isThin(effect) || ((x + y) & 1) == 0)) {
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

    private static boolean isThin(Effect effect) {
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

    private int motley(Effect effect, int across, int up) {
        return palette.glow(effect == Effect.PERFECT_CLEAR ? (across + up) / BAND : across / UNIT);
    }

    private int share(Effect effect, Feat feat, int progress, int across, int up) {
        int width = grid.columns() * UNIT;
        int height = grid.rows() * UNIT;
        int column = across / UNIT;
        int offCentre = Math.abs(across - width / 2);
        return switch (effect) {
            case SPIN -> ring(feat, progress, across, up);
            case LEVEL_UP -> comet(up + offCentre, height + width / 2, 2 * BAND, progress);
            case PERFECT_CLEAR -> 2 * comet(across + up, width + height, height, progress);
            case BACK_TO_BACK -> offCentre > width / 2 - UNIT ? comet(up, height, TAIL, progress) : 0;
            case QUAD -> isOnBeam(across) ? comet(up + 2 * offCentre, height + width, TAIL, progress) : 0;
            case COMBO -> isOnSpark(across) ? spark(feat, progress, column, up) : 0;
            case VICTORY ->
                isOnSpark(across)
                        ? comet(height - up + scatter(column) * 2 * UNIT, 2 * height, CONFETTI_TAIL, progress)
                        : 0;
        };
    }

    private static int ring(Feat feat, int progress, int across, int up) {
        int right = across - feat.column * UNIT - UNIT / 2;
        int above = up - feat.row * UNIT - UNIT / 2;
        int remaining = FULL - progress;
        int easedOut = FULL - remaining * remaining / FULL;
        int radius = (feat.spin == Spin.MINI ? RING_RADIUS / 2 : RING_RADIUS) * easedOut / FULL;
        int offRing = Math.abs((int) Math.sqrt(right * right + above * above) - radius);
        return (FULL - offRing * FULL / RING_WIDTH) * Math.min(FULL, 3 * remaining) / FULL;
    }

    private int spark(Feat feat, int progress, int column, int up) {
        int order = scatter(column);
        if (order >= 2 * feat.combo + 1) {
            return 0;
        }
        int climb = (5 + order * 3 % 7) * UNIT;
        int height = up - Math.max(0, feat.stackHeight - 1) * UNIT;
        return height < 0
                ? 0
                : comet(height, climb, UNIT + UNIT / 2, progress) * Math.min(FULL, 4 * (FULL - progress)) / FULL;
    }

    private int scatter(int column) {
        return (column * SCATTER + 2) % grid.columns();
    }

    /** Small cells have no middle, so there every other column carries a beam. */
    private boolean isOnBeam(int across) {
        return grid.cell() == 1 ? Math.abs(across - grid.columns() * UNIT / 2) / UNIT % 2 == 0 : isOnSpark(across);
    }

    private boolean isOnSpark(int across) {
        int inCell = across % UNIT;
        return inCell >= UNIT / 3 && inCell < UNIT * 3 / 4;
    }
}
