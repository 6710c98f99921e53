package dev.wallkick.firmware.play.bot;

import java.util.Random;

/** The {@link Network} with a float for each weight, which is the form that can learn. */
final class PlainNetwork {
    private static final int UNITS_PER_LONG = Long.SIZE / Short.SIZE;
    private static final int UNITS = Network.LONGS_PER_FEATURE * UNITS_PER_LONG;

    /** A feature's steps shrink with the root of its lessons, counted from this many. */
    private static final int FIRST_LESSON = 10_000;

    /** The weights, rounded and packed, as they are now. */
    final long[] packed = new long[Features.COUNT * Network.LONGS_PER_FEATURE];

    private final float[][] weights = new float[Features.COUNT][UNITS];
    private final int[] lessons = new int[Features.COUNT];
    private final Features features = new Features();
    private final float[] slopes = new float[UNITS];
    private int count;

    PlainNetwork(Random random, int spread) {
        for (int feature = 0; feature < Features.COUNT; feature++) {
            for (int unit = 0; unit < UNITS; unit++) {
                weights[feature][unit] = random.nextInt(2 * spread + 1) - spread;
            }
            pack(feature);
        }
    }

    PlainNetwork(long[] from) {
        for (int feature = 0; feature < Features.COUNT; feature++) {
            long units = 0;
            for (int unit = 0; unit < UNITS; unit++) {
                if (unit % UNITS_PER_LONG == 0) {
                    units = from[(feature * UNITS + unit) / UNITS_PER_LONG];
                }
                weights[feature][unit] = (short) units;
                units = (units - (short) units) >> Short.SIZE;
            }
            pack(feature);
        }
    }

    float promise(Plan plan) {
        count = features.find(plan);
        float promise = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            float sum = 0;
            for (int index = 0; index < count; index++) {
                sum += weights[features.found[index]][unit];
            }
            slopes[unit] = sum <= 0 ? 0 : unit < UNITS / 2 ? 1 : -1;
            promise += slopes[unit] * sum;
        }
        return promise;
    }

    /** Raises the promise of the position that it was last asked about, by a step down the gradient. */
    void learn(double step) {
        for (int index = 0; index < count; index++) {
            int feature = features.found[index];
            float change = (float) (step / Math.sqrt(FIRST_LESSON + lessons[feature]++));
            for (int unit = 0; unit < UNITS; unit++) {
                weights[feature][unit] += change * slopes[unit];
            }
            pack(feature);
        }
    }

    private void pack(int feature) {
        for (int index = 0; index < Network.LONGS_PER_FEATURE; index++) {
            long units = 0;
            for (int unit = UNITS_PER_LONG - 1; unit >= 0; unit--) {
                units = (units << Short.SIZE) + (int) Math.rint(weights[feature][index * UNITS_PER_LONG + unit]);
            }
            packed[feature * Network.LONGS_PER_FEATURE + index] = units;
        }
    }
}
