package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.engine.rules.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plays a match from a drawn board with typed moves, and draws the result. */
final class Play {
    static final Handling NO_DELAYS = new Handling(10, 2, 20, 30, 0, 0);
    static final Rules INSTANT = Rules.STANDARD.withHandling(NO_DELAYS);

    private static final List<String> MOVES =
            List.of("left", "right", "soft", "drop", "cw", "ccw", "hold", "charge", "half");

    final Match match;
    final Game game;
    private final int player;

    Play(MatchSetup setup) {
        this(new Match(setup), 0);
    }

    Play(Match match, int player) {
        this.match = match;
        this.player = player;
        this.game = match.game(player);
    }

    static Play on(String board, String queue) {
        return on(INSTANT, board, queue);
    }

    static Play on(Rules rules, String board, String queue) {
        return new Play(new MatchSetup(Modes.ENDLESS, rules, 1, scenario(board, queue)));
    }

    static Scenario scenario(String board, String queue, Goal... goals) {
        return new Scenario(
                terrain(board),
                queue.chars().mapToObj(letter -> Piece.ofLetter((char) letter)).toArray(Piece[]::new),
                goals);
    }

    static int[] terrain(String board) {
        List<String> rows = board.lines().toList();
        int[] terrain = new int[rows.size()];
        for (int y = 0; y < terrain.length; y++) {
            String row = rows.get(rows.size() - 1 - y);
            for (int x = 0; x < row.length(); x++) {
                terrain[y] |= row.charAt(x) == '#' ? 1 << x : 0;
            }
        }
        return terrain;
    }

    /** Words such as "left" tap, "+left" and "-left" press and release, "down" sinks, and a number runs ticks. */
    Play play(String moves) {
        for (String move : moves.split(" +", -1)) {
            if (Character.isDigit(move.charAt(0))) {
                for (int tick = Integer.parseInt(move); tick > 0; tick--) {
                    match.tick();
                }
            } else if (move.equals("down")) {
                while (game.hasPiece() && !game.piece().isResting()) {
                    play("soft");
                }
            } else if (Character.isLetter(move.charAt(0))) {
                play("+" + move + " -" + move);
            } else {
                int action = MOVES.indexOf(move.substring(1));
                if (action < 0) {
                    throw new IllegalArgumentException(move);
                }
                match.apply(Input.of(player, action, move.charAt(0) == '+'));
            }
        }
        return this;
    }

    /** A timing of its own, at the start of a piece. */
    Timing timing() {
        Timing timing = game.rules().ruleset().newTiming(game.rules().handling(), game.controls(), 1);
        timing.start(game.stats().level());
        return timing;
    }

    /** The piece in play, as its cells' "x,y" in order. */
    String cells() {
        ActivePiece piece = game.piece();
        return IntStream.range(0, Piece.CELLS)
                .mapToObj(cell -> piece.cellX(cell) + "," + piece.cellY(cell))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    int facing() {
        return game.piece().facing();
    }

    /** Ticks until the report has that flag, and returns how many ticks that took. */
    int ticksUntil(int flag) {
        int ticks = 0;
        do {
            match.tick();
            ticks++;
        } while (!game.report().has(flag) && ticks < 10_000);
        return ticks;
    }

    int pieces() {
        return game.stats().pieces();
    }

    int x() {
        return game.piece().x();
    }

    int bottom() {
        return game.piece().bottom();
    }

    Lock lock() {
        return game.lastLock();
    }

    /** The stack, with garbage as # and pieces as their letters. */
    String picture() {
        return picture(game.field());
    }

    static String picture(Playfield field) {
        List<String> rows = new ArrayList<>();
        for (int y = field.stackHeight() - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < field.width(); x++) {
                row.append(".IOTSZJL#".charAt(field.cell(x, y) + 1));
            }
            rows.add(row.toString());
        }
        return String.join("\n", rows);
    }
}
