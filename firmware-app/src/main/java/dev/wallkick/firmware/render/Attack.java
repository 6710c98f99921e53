package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Lights;
import dev.wallkick.firmware.render.canvas.Timer;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Theme;

/** One player's garbage in flight: a comet that arcs from their well to the other's, larger for more rows. */
final class Attack {
    /** It lands as the garbage becomes able to rise. */
    private static final int FLIGHT_TICKS = 20;

    private static final int TAIL_TICKS = 9;

    /** Among one-pixel cells it stays well under the stack's light. */
    private static final int SMALL_PERCENT = 30;

    private final Lights lights;
    private final Game sender;
    private final Box from;
    private final Box to;
    private final int cell;
    private final int rgb;
    private final Timer flight = new Timer();
    private int rows;

    Attack(Lights lights, Layout layout, Game sender, int player, Theme theme) {
        Seat first = layout.seat(0);
        // A bot with no field is its miniature, or else just off the panel.
        Box away = first.rival.exists() ? first.rival : new Box(layout.width() + 2, 0, 0, first.field.bottom() * 2 / 3);
        this.lights = lights;
        this.sender = sender;
        this.from = player < layout.fields() ? layout.field(player) : away;
        this.to = 1 - player < layout.fields() ? layout.field(1 - player) : away;
        this.cell = first.cell;
        this.rgb = Colours.duty(theme.player(player), cell == 1 && !lights.mono ? SMALL_PERCENT : 100);
    }

    void observe() {
        if (sender.report().has(Report.ATTACKED)) {
            rows = sender.lastLock().attack();
            flight.start(FLIGHT_TICKS + TAIL_TICKS);
        }
    }

    void tick() {
        flight.tick();
        for (float back = 0; flight.isRunning() && back < (lights.mono ? 2 : TAIL_TICKS); back += 0.25f) {
            float way = (flight.age() - back) / FLIGHT_TICKS;
            if (way >= 0 && way <= 1) {
                float x = middle(from) + (middle(to) - middle(from)) * way;
                float line = from.bottom() + (to.bottom() - from.bottom()) * way - 2 * cell;
                float y = line - 4 * way * (1 - way) * Math.min(from.bottom(), to.bottom()) * 0.6f;
                float left = 1 - back / TAIL_TICKS;
                float radius = (0.7f + Math.min(rows, 6) / 5f) * cell * left;
                shineDisc(x, y, radius, Colours.scale(rgb, (int) (Colours.FULL * left)));
            }
        }
    }

    private void shineDisc(float x, float y, float radius, int ink) {
        for (int down = (int) -radius; down <= radius; down++) {
            int half = (int) Math.sqrt(radius * radius - down * down);
            for (int right = -half; right <= half; right += lights.grain) {
                lights.wash((int) x + right, (int) y + down, ink);
            }
        }
    }

    private static float middle(Box box) {
        return box.left() + box.width() / 2f;
    }
}
