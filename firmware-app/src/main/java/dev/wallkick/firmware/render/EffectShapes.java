package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.layout.Grid;

/**
 * How brightly each effect lights a point of the field as it runs. Points are in sixteenths of a cell from the bottom
 * left, so that a shape suits any cell size. Every shape passes a point only once.
 */
final class EffectShapes {
    private static final int FULL = Colours.FULL;
    private static final int UNIT = 16;
    private static final int RING_RADIUS = 15 * UNIT;
    private static final int RING_WIDTH = 2 * UNIT;
    private static final int BEAM_TAIL = 9 * UNIT;
    private static final int CHEVRON_TAIL = 4 * UNIT;
    private static final int STRIPE_WIDTH = 2 * UNIT;
    private static final int SPARK_TAIL = 3 * UNIT / 2;

    /** How far the sparks of a combo climb, in rows, in the order that they join in. */
    private static final int[] SPARK_ROWS = {8, 5, 10, 6, 9, 4, 7};

    /** Steps through the columns in an order that looks random: it shares no factor with 8 or 10. */
    private static final int SCATTER = 7;

    private final int columns;
    private final int width;
    private final int height;
    private final boolean singlePixelCells;
    private final int[] unitsOfPixel;

    EffectShapes(Grid grid) {
        columns = grid.columns();
        width = columns * UNIT;
        height = grid.rows() * UNIT;
        singlePixelCells = grid.cell() == 1;
        unitsOfPixel = new int[Math.max(grid.field().width(), grid.field().height())];
        for (int pixel = 0; pixel < unitsOfPixel.length; pixel++) {
            unitsOfPixel[pixel] = (pixel * UNIT + UNIT / 2) / grid.cell();
        }
    }

    /** The middle of the pixel that lies so far from the field's left or bottom. */
    int toUnits(int pixels) {
        return unitsOfPixel[pixels];
    }

    /** A share of {@link Colours#FULL}, which may overshoot either way. */
    int share(Effect effect, Feat feat, int progress, int across, int up) {
        int offCentre = Math.abs(across - width / 2);
        return switch (effect) {
            case SPIN -> ring(feat, progress, across, up);
            case LEVEL_UP -> comet(up + offCentre, height + width / 2, CHEVRON_TAIL, progress);
            case PERFECT_CLEAR -> 2 * comet(across + up, width + height, height, progress);
            case BACK_TO_BACK -> offCentre > width / 2 - UNIT ? comet(up, height, BEAM_TAIL, progress) : 0;
            case QUAD -> isOnBeam(across) ? 2 * comet(up + 2 * offCentre, height + width, BEAM_TAIL, progress) : 0;
            case COMBO -> isMidCell(across) ? spark(feat, progress, across, up) : 0;
            case VICTORY -> isMidCell(across) ? confetti(progress, across, up) : 0;
        };
    }

    /** Which of several colours a point of a many-coloured effect takes. */
    static int stripe(Effect effect, int across, int up) {
        return effect == Effect.PERFECT_CLEAR ? (across + up) / STRIPE_WIDTH : across / UNIT;
    }

    /** The share at some distance along the path of a comet that travels from 0 to {@code reach}, in any one unit. */
    static int comet(int distance, int reach, int tail, int progress) {
        int behind = (reach + tail) * progress / FULL - distance;
        return behind < 0 || behind >= tail ? 0 : FULL - behind * FULL / tail;
    }

    private static int ring(Feat feat, int progress, int across, int up) {
        int right = across - feat.column * UNIT - UNIT / 2;
        int above = up - feat.row * UNIT - UNIT / 2;
        int radius = (feat.spin == Spin.MINI ? RING_RADIUS / 2 : RING_RADIUS) * easedOut(progress) / FULL;
        int offRing = Math.abs((int) Math.sqrt(right * right + above * above) - radius);
        return fadedOut(FULL - offRing * FULL / RING_WIDTH, progress);
    }

    /** Three sparks for the first combo, and two more for each after it. */
    private int spark(Feat feat, int progress, int across, int up) {
        int order = scatter(across);
        int climbed = up - feat.stackHeight * UNIT;
        if (order > 2 * feat.combo || climbed < 0) {
            return 0;
        }
        int reach = SPARK_ROWS[order % SPARK_ROWS.length] * UNIT;
        return fadedOut(comet(climbed, reach, SPARK_TAIL, easedOut(progress)), progress);
    }

    private int confetti(int progress, int across, int up) {
        int headStart = scatter(across) * height / columns;
        return comet(height - up + headStart, 2 * height, 2 * SPARK_TAIL, progress);
    }

    private static int easedOut(int progress) {
        int remaining = FULL - progress;
        return FULL - remaining * remaining / FULL;
    }

    /** Fades a share over the last third of an effect. */
    private static int fadedOut(int share, int progress) {
        return share * Math.min(FULL, 3 * (FULL - progress)) / FULL;
    }

    private int scatter(int across) {
        return (across / UNIT * SCATTER + 2) % columns;
    }

    /** Single pixels have no middle, so there every other column carries a beam. */
    private boolean isOnBeam(int across) {
        return singlePixelCells ? Math.abs(across - width / 2) / UNIT % 2 == 0 : isMidCell(across);
    }

    private static boolean isMidCell(int across) {
        return across % UNIT >= UNIT / 4 && across % UNIT < UNIT * 3 / 4;
    }
}
