package dev.wallkick.firmware.render.canvas;

import java.util.Random;

/** Particles that are thrown, fall and fade. Speeds are in cells a second, so that they suit any size of panel. */
public final class Sparks {
    private static final int MOST = 320;
    private static final float GRAVITY = 30f / 60 / 60;
    private static final float DRAG = 0.975f;
    private static final int TAIL = 2;

    private static final class Spark {
        float x;
        float y;
        float right;
        float down;
        int rgb;
        int delay;
        int life;
    }

    private final Spark[] sparks = new Spark[MOST];
    private final Random random = new Random(1);
    private final Lights lights;
    private final int cell;
    private final Box field;
    private final Box area;
    private int count;

    public Sparks(Lights lights, int cell, Box field, Box area) {
        this.lights = lights;
        this.cell = cell;
        this.field = field;
        this.area = area;
        for (int index = 0; index < MOST; index++) {
            sparks[index] = new Spark();
        }
    }

    /** From -1 to 1, and the same in every showing of a match. */
    public float chance() {
        return 2 * random.nextFloat() - 1;
    }

    /** Throws one from a pixel, after a delay in ticks. */
    public void toss(float x, float y, float right, float up, int rgb, int delay, int life) {
        if (count < MOST) {
            Spark spark = sparks[count++];
            spark.x = x;
            spark.y = y;
            spark.right = right * cell / 60;
            spark.down = -up * cell / 60;
            spark.rgb = rgb;
            spark.delay = delay;
            spark.life = life;
        }
    }

    /** Throws a ring of them. */
    public void burst(float x, float y, float speed, int rgb, int delay) {
        int rays = cell == 1 ? 10 : 20;
        for (int ray = 0; ray < rays; ray++) {
            double angle = 2 * Math.PI * ray / rays;
            float pace = speed * (ray % 2 == 0 ? 1 : 0.6f);
            toss(x, y, pace * (float) Math.cos(angle), pace * (float) Math.sin(angle) + 5, rgb, delay, 34);
        }
    }

    public void clear() {
        count = 0;
    }

    public void tick() {
        for (int index = count - 1; index >= 0; index--) {
            Spark spark = sparks[index];
            if (spark.delay-- > 0) {
                continue;
            }
            spark.x += spark.right;
            spark.y += spark.down;
            spark.right *= DRAG;
            spark.down = spark.down * DRAG + GRAVITY * cell;
            shine(spark);
            if (--spark.life == 0) {
                sparks[index] = sparks[--count];
                sparks[count] = spark;
            }
        }
    }

    private void shine(Spark spark) {
        int rgb = Colours.scale(spark.rgb, Colours.FULL * spark.life / 14);
        int side = cell >= Canvas.BEVEL_FROM && spark.life > 12 && !lights.mono ? 2 : 1;
        for (int grain = 0; grain < side * side; grain++) {
            light(spark.x + grain % side * lights.grain, spark.y + (grain >> 1) * lights.grain, rgb);
        }
        for (int back = 1; back <= TAIL && !lights.mono; back++) {
            int tail = Colours.scale(Colours.glow(spark.rgb), Colours.FULL * spark.life / 14 / back);
            light(spark.x - 1.5f * back * spark.right, spark.y - 1.5f * back * spark.down, tail);
        }
    }

    /** Among one-pixel cells a spark is only a glow, and on a mono panel not even that, lest it be taken for one. */
    private void light(float x, float y, int rgb) {
        boolean amongCells = cell == 1 && x >= field.left() && x < field.right();
        if (x >= area.left() && x < area.right() && y >= 0 && !(amongCells && lights.mono)) {
            lights.spark((int) x, (int) y, amongCells ? Colours.glow(rgb) : rgb);
        }
    }
}
