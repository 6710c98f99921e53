package dev.wallkick.firmware.render;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.canvas.Timer;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.hal.Frame;

/**
 * What a large panel shows round a field: a backdrop, a frame and plates, in a pattern and a colour for each level. It
 * keeps its picture, and repaints a few rows a tick when the level changes, so that a frame costs only a copy.
 */
final class Scenery extends SeatPainter {
    private static final int WIPE_TICKS = 40;

    /** The pattern's two tones, as shares of a {@linkplain Colours#glow glow}: neither can make a flash. */
    private static final int LIGHT = 170;

    private static final int DARK = 72;
    private static final int FRAME_PERCENT = 22;

    /** The pieces that lend their colours in turn. Red is kept for danger. */
    private static final String HUES = "JTSLIO";

    private static final Icon[] PATTERNS = {
        Icon.of("########", "#.......", "#.......", "#.......", "########", "....#...", "....#...", "....#..."),
        Icon.of("...#....", "..#.#...", ".#...#..", "#..#..#.", ".#...#..", "..#.#...", "...#....", "........"),
        Icon.of("#......#", ".#....#.", "..####..", "........", "...##...", "..#..#..", "##....##", "........"),
        Icon.of("###.#.#.", "....#.#.", "###.#.#.", "........", "#.#.###.", "#.#.....", "#.#.###.", "........"),
        Icon.of(".#......", "###.....", ".#...#..", "........", ".....#..", ".#..###.", ".....#..", "........"),
        Icon.of("##......", ".##....#", "..##..##", "...####.", "....##..", "........", "........", "#......."),
        Icon.of("#######.", "......#.", "####..#.", "#..#..#.", "#.....#.", "#######.", "........", "........"),
        Icon.of("###...#.", ".#....#.", "....#.##", "##..#...", "##..#.#.", "....#.##", ".##....#", "##......")
    };

    private final Frame picture;
    private final Box[] plates;
    private final int pixel;
    private final Timer wipe = new Timer();
    private int stage;

    /** Paints its seat's part of a picture of the whole panel. */
    Scenery(SeatPainter owner, Frame picture, Box[] plates) {
        super(owner);
        this.picture = picture;
        this.plates = plates;
        this.pixel = seat.leftWall.width();
        this.stage = standing.stage();
        paint(seat.area.top(), seat.area.bottom());
    }

    /** The colour of a stage, counted from 1. */
    static int colour(Theme theme, int stage) {
        return theme.piece(HUES.charAt(Math.floorMod(stage - 1, HUES.length())));
    }

    /** A level that comes during a wipe waits for it to end. */
    void tick() {
        int now = standing.stage();
        if (now != stage && !wipe.isRunning()) {
            stage = now;
            wipe.start(WIPE_TICKS);
        }
        int before = edge();
        wipe.tick();
        paint(edge(), before);
    }

    private int edge() {
        return seat.area.bottom() - seat.area.height() * wipe.progress() / Colours.FULL;
    }

    private void paint(int from, int to) {
        if (from == to) {
            return;
        }
        int hue = standing.match.players() == 2 ? theme.player(standing.player) : colour(theme, stage);
        int glow = effects ? Colours.glow(hue) : Colours.BLACK;
        int light = Colours.scale(glow, LIGHT);
        int dark = Colours.scale(glow, DARK);
        int trim = Colours.duty(hue, FRAME_PERCENT);
        Icon pattern = PATTERNS[Math.floorMod(stage - 1, PATTERNS.length)];
        for (int y = from; y < to; y++) {
            for (int x = seat.area.left(); x < seat.area.right(); x++) {
                boolean lit = pattern.isLit(x / pixel % pattern.width(), y / pixel % pattern.height());
                picture.set(x, y, lit ? light : dark);
            }
            paintFrame(y, trim);
            for (Box plate : plates) {
                paintPlate(plate, y, Colours.glow(hue));
            }
        }
    }

    /** Two pillars of blocks, with a dark line outside each. */
    private void paintFrame(int y, int rgb) {
        Box frame = seat.frame;
        int pillar = seat.leftWall.left() - frame.left();
        int joint = Math.floorMod(y - seat.field.top(), 2 * seat.cell);
        picture.fill(frame.left() - 1, y, frame.width() + 2, 1, Colours.BLACK);
        int shade = joint == 2 * seat.cell - 1 ? Colours.scale(rgb, Colours.FULL / 2) : rgb;
        picture.fill(frame.left(), y, pillar, 1, shade);
        picture.fill(frame.right() - pillar, y, pillar, 1, shade);
    }

    /** A black plate with a border and cut corners. */
    private void paintPlate(Box plate, int y, int rgb) {
        if (y == plate.top() || y == plate.bottom() - 1) {
            picture.fill(plate.left() + 1, y, plate.width() - 2, 1, rgb);
        } else if (y > plate.top() && y < plate.bottom()) {
            picture.fill(plate.left(), y, plate.width(), 1, rgb);
            picture.fill(plate.left() + 1, y, plate.width() - 2, 1, Colours.BLACK);
        }
    }
}
