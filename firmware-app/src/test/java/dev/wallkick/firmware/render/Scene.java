package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.layout.Grid;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.hal.Frame;
import java.util.List;

/** A match with its view, played from a drawn board. */
final class Scene {
    static final Handling NO_DELAYS = new Handling(6, 0, 20, 30, 0, 0);

    /** A T dropped with {@link #spinDouble} makes a T-spin double here. */
    static final String T_SLOT = """
            ####......
            ###...####
            ####.#####""";

    final Layout layout;
    final Match match;
    final MatchView view;
    private final int width;
    private final int height;

    Scene(int width, int height, Layout layout, LookSettings look, Mode mode, Handling handling, Scenario scenario) {
        this(width, height, layout, look, mode, Rules.STANDARD.withHandling(handling), scenario);
    }

    private Scene(int width, int height, Layout layout, LookSettings look, Mode mode, Rules rules, Scenario scenario) {
        this(width, height, layout, look, new MatchSetup(mode, layout.applyTo(rules), 1, scenario));
    }

    Scene(int width, int height, Layout layout, LookSettings look, MatchSetup setup) {
        this.width = width;
        this.height = height;
        this.layout = layout;
        match = new Match(setup);
        view = new MatchView(layout, look, match);
    }

    static Scene marathon(int width, int height, String board, String queue) {
        return marathon(width, height, LookSettings.DEFAULTS, Handling.NORMAL, board, queue);
    }

    static Scene marathon(int width, int height, LookSettings look, Handling handling, String board, String queue) {
        Layout layout = Layout.of(width, height, false, 1, look.bigCells());
        return new Scene(width, height, layout, look, Modes.MARATHON, handling, scenario(board, queue));
    }

    /** A game from some level, in which pieces fall only when they are dropped. */
    static Scene at(int width, int height, Mode mode, int level, String board, String queue) {
        Layout layout = Layout.of(width, height, false, 1, height == 32 && width == 64);
        Rules rules = mode.rulesFrom(Rules.STANDARD.withHandling(Handling.NORMAL.withGravity(false)))
                .withStartLevel(level);
        return new Scene(width, height, layout, LookSettings.DEFAULTS, mode, rules, scenario(board, queue));
    }

    static Scenario scenario(String board, String queue) {
        List<String> rows = board.lines().toList();
        int[] terrain = new int[rows.size()];
        for (int y = 0; y < terrain.length; y++) {
            String row = rows.get(rows.size() - 1 - y);
            for (int x = 0; x < row.length(); x++) {
                terrain[y] |= row.charAt(x) == '#' ? 1 << x : 0;
            }
        }
        return new Scenario(
                terrain,
                queue.chars().mapToObj(letter -> Piece.ofLetter((char) letter)).toArray(Piece[]::new));
    }

    Game game() {
        return match.game(0);
    }

    Scene apply(int input) {
        match.apply(input);
        view.observe();
        return this;
    }

    Scene tap(int... actions) {
        for (int action : actions) {
            apply(Input.of(0, action, true)).apply(Input.of(0, action, false));
        }
        return this;
    }

    Scene ticks(int count) {
        for (int tick = 0; tick < count; tick++) {
            view.tick();
            match.tick();
            view.observe();
        }
        return this;
    }

    Scene awaitPiece() {
        while (!game().hasPiece() && !match.isOver()) {
            ticks(1);
        }
        return this;
    }

    Scene lower() {
        while (!game().piece().isResting()) {
            tap(Action.SOFT_DROP);
        }
        return this;
    }

    Scene spinDouble() {
        return tap(Action.ROTATE_CW).lower().tap(Action.ROTATE_CW, Action.HARD_DROP);
    }

    /** Stands an I in the rightmost column. */
    Scene dropInWell() {
        return tap(Action.ROTATE_CW, Action.RIGHT, Action.RIGHT, Action.RIGHT, Action.RIGHT, Action.HARD_DROP);
    }

    Canvas draw() {
        Canvas canvas = new Canvas(new Frame(width, height), layout.mono());
        view.draw(canvas);
        return canvas;
    }

    /** The colour in the middle of one of the first player's cells. */
    int cell(Canvas canvas, int column, int row) {
        Grid grid = Grid.of(layout.seat(0));
        return canvas.frame().get(grid.left(column) + (grid.cell() - 1) / 2, grid.top(row) + (grid.cell() - 1) / 2);
    }
}
