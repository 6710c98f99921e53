package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.FeatSize;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Lights;
import dev.wallkick.firmware.render.canvas.Timer;
import java.util.Arrays;

/**
 * One effect, as a shape across a player's whole area. Distances are in cells, so that it suits any panel. A heat of 1
 * is a {@linkplain Colours#glow glow}; a shape's leading edge flares to 2, which is still under the stack.
 */
final class Spectacle extends SeatPainter {
    private static final int FULL = Colours.FULL;
    private static final int FLARE_PERCENT = 34;
    private static final String RAINBOW = "OLZTJIS";
    private static final int BEAM_TAIL = 11;
    private static final int SMALL_TICKS = 32;

    final Effect effect;
    final Timer timer = new Timer();
    private final Lights lights;
    private final Box area;
    private final int first;
    private final int second;
    private final int[] rainbow = new int[RAINBOW.length()];
    private int delay;
    private int rings;
    // The colour that was last inked, at a heat of 1 and of 2. It seldom changes from one grain to the next.
    private int inked;
    private int glow;
    private int flare;
    // Where it starts, in pixels, and how far it has to go: up or down, and in all.
    private float x;
    private float y;
    private float high;
    private float reach;
    /** How far it has run, from 0 to 1. */
    private float time;

    Spectacle(SeatPainter owner, Lights lights, Effect effect) {
        super(owner);
        this.lights = lights;
        this.effect = effect;
        this.area = seat.area;
        first = switch (effect) {
            case QUAD -> theme.piece('I');
            case LEVEL_UP -> theme.good();
            case SPIN -> Colours.mix(theme.piece('T'), theme.text(), FULL / 3);
            case COMBO -> theme.piece('O');
            default -> theme.highlight();
        };
        second = switch (effect) {
            case SPIN -> theme.piece('T');
            case GRADE -> theme.text();
            case COMBO -> Colours.mix(theme.piece('L'), theme.piece('Z'), FULL / 2);
            default -> first;
        };
        Arrays.setAll(rainbow, band -> theme.piece(RAINBOW.charAt(band)));
    }

    /** The share at some distance along the path of a comet that travels from 0 to {@code reach}, in any one unit. */
    static int comet(int distance, int reach, int tail, int progress) {
        int behind = (reach + tail) * progress / FULL - distance;
        return behind < 0 || behind >= tail ? 0 : FULL - behind * FULL / tail;
    }

    void start(Feat feat, int afterTicks) {
        Lock lock = feat.lock;
        int cell = grid.cell();
        int middle = lock.piece().boxSize() / 2;
        x = effect == Effect.SPIN || effect == Effect.COMBO
                ? grid.left(lock.x() + middle) + cell / 2f
                : grid.left(0) + grid.field().width() / 2f;
        y = switch (effect) {
            case SPIN -> grid.top(lock.y() + middle) + cell / 2f;
            case COMBO -> grid.top(Math.max(0, feat.stackHeight - 1));
            case GRADE, PERFECT_CLEAR -> grid.top(grid.rows() / 2 - 1);
            case RECORD, VICTORY -> area.top();
            case QUAD, LEVEL_UP, BACK_TO_BACK -> area.bottom();
        };
        float wide = Math.max(x - area.left(), area.right() - x) / cell;
        high = Math.max(y - area.top(), area.bottom() - y) / cell;
        boolean small = effect == Effect.COMBO
                ? lock.combo() < FeatSize.LONG_COMBO_FROM
                : effect == Effect.SPIN && lock.lines() == 0;
        reach = switch (effect) {
            case SPIN -> small ? 6 : length(wide, high);
            case COMBO -> small ? 2 + 3 * lock.combo() : length(wide, high);
            case GRADE -> 2 * (wide + high);
            default -> wide + high;
        };
        rings = small || lock.spin() == Spin.MINI ? 1 : 2 + lock.lines();
        delay = afterTicks;
        timer.start(small ? SMALL_TICKS : effect.ticks);
    }

    void tick() {
        if (!timer.isRunning() || delay-- > 0) {
            return;
        }
        time = (float) timer.progress() / FULL;
        timer.tick();
        int cell = grid.cell();
        int step = lights.grain;
        int radius = (int) (reach * cell);
        int left = Math.max(area.left(), (int) x - radius);
        int right = Math.min(area.right(), (int) Math.ceil(x + radius));
        // All but the sun are the same on both sides, so one side is worked out if the grains pair up.
        int fold = (int) (2 * x) - step;
        boolean folds = effect != Effect.COMBO && (fold - 2 * left) % step == 0;
        for (int top = Math.max(area.top(), (int) y - radius); top < Math.min(area.bottom(), y + radius); top += step) {
            float up = (y - top - step / 2f) / cell;
            for (int at = left; at < right; at += step) {
                int twin = folds ? fold - at : at;
                int rgb = twin >= left && twin < at ? Colours.BLACK : colour((at + step / 2f - x) / cell, up);
                if (rgb != Colours.BLACK) {
                    lights.wash(at, top, rgb);
                    if (twin > at && twin < right) {
                        lights.wash(twin, top, rgb);
                    }
                }
            }
        }
    }

    /** Of two players, the winner keeps to their own. */
    int victoryColour(int index) {
        return standing.match.players() == 2 ? theme.player(standing.player) : theme.festive(index);
    }

    private int colour(float right, float up) {
        float across = Math.abs(right);
        return switch (effect) {
            case QUAD -> beam(first, across, up);
            case RECORD -> beam(first, across, -up);
            case VICTORY -> beam(victoryColour((int) across), across, -up);
            case LEVEL_UP -> waves(up + across, 3, 4);
            case SPIN -> waves(length(right, up), rings, reach > 16 ? reach / 4 : 4);
            case GRADE -> {
                float star = across + Math.abs(up) + 2 * (float) Math.sqrt(across * Math.abs(up));
                yield waves(star, 3, reach / 4);
            }
            case COMBO -> sun(right, up);
            case PERFECT_CLEAR -> diamonds(across + Math.abs(up));
            case BACK_TO_BACK -> {
                boolean atSide = across > grid.columns() / 2f - 1 && across < grid.columns() / 2f + 2;
                yield atSide ? ink(first, (float) comet((int) up, (int) high, 9, (int) (time * FULL)) / FULL) : 0;
            }
        };
    }

    /** A beam to a column, the middle ones first and each a little out of step with its neighbours. */
    private int beam(int rgb, float across, float along) {
        int column = (int) across;
        float behind = time * (high + BEAM_TAIL + 10) - along - column * 3 % 5 - 6 * across / (reach - high);
        float core = grid.cell() == 1 ? 1 - column % 2 * 0.4f : 1.15f - Math.abs(across - column - 0.5f) * 1.5f;
        return behind < 0 ? 0 : ink(rgb, 2 * core * (1 - behind / BEAM_TAIL));
    }

    /** A train of waves in two colours by turns, each with a sharp front. */
    private int waves(float distance, int count, float length) {
        float behind = (time * (reach + count * length) - distance) / length;
        int wave = (int) behind;
        return behind < 0 || wave >= count ? 0 : ink((wave & 1) == 0 ? first : second, 2 * (1 - behind + wave));
    }

    private int sun(float right, float up) {
        float behind = Math.min(reach, time * 4 * reach) - length(right, up);
        if (behind < 0) {
            return 0;
        }
        // The way round a diamond will do for an angle, and costs one division.
        float round = right / (Math.abs(right) + Math.abs(up) + 0.01f);
        int ray = (int) ((up > 0 ? round + 5 : 7 - round) * 5 - time * 6);
        float heat = time < 0.25f ? Math.max(1, 2 - behind / 4) : Math.min(1, Math.min(behind / 2, 5 * (1 - time)));
        return ink((ray & 1) == 0 ? first : second, heat);
    }

    private int diamonds(float distance) {
        float behind = time * 5 * reach - distance;
        int band = (int) (behind / Math.max(2, reach / 10));
        // It ends as it began, from the middle, so that the field is clear first.
        float heat = Math.min(Math.max(1, 2 - (lights.mono ? 1 : 3) * behind / reach), (4 * reach - behind) / 4);
        return behind < 0 ? 0 : ink(rainbow[band % rainbow.length], heat);
    }

    private int ink(int rgb, float heat) {
        if (heat <= 0 || lights.mono) {
            // Only the passing front: a piece would be lost in a chequer that stayed.
            return heat > 1 ? Colours.WHITE : Colours.BLACK;
        }
        int share = (int) (heat * FULL);
        if (rgb != inked) {
            inked = rgb;
            glow = Colours.glow(rgb);
            flare = Colours.duty(rgb, FLARE_PERCENT);
        }
        return heat <= 1 ? Colours.scale(glow, share) : Colours.mix(glow, flare, share - FULL);
    }

    private static float length(float right, float up) {
        return (float) Math.sqrt(right * right + up * up);
    }
}
