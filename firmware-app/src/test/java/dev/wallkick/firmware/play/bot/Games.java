package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Boards, kick tables and whole games for the tests of the bot and the drills. */
public final class Games {
    private Games() {}

    /** Gives each player its turn to press, and then runs one tick. */
    static void tick(Match match, InputSource... players) {
        for (InputSource player : players) {
            for (int input = player.nextInput(); input != Input.NONE; input = player.nextInput()) {
                match.apply(input);
            }
        }
        match.tick();
    }

    public static Match playOut(Match match, InputSource... players) {
        while (!match.isOver()) {
            tick(match, players);
        }
        return match;
    }

    static Match botPlays(Mode mode, Rules rules, long seed, Pace pace, int mostLines) {
        Match match = new Match(new MatchSetup(mode, rules, seed));
        Bot bot = new Bot(match, 0, pace);
        while (!match.isOver() && match.game(0).stats().lines() < mostLines) {
            tick(match, bot);
        }
        return match;
    }

    public static KickTable noKicks() {
        int[][] inPlace = new int[KickTable.TURNS][];
        Arrays.fill(inPlace, new int[] {0, 0});
        return new KickTable(inPlace, inPlace);
    }

    /** Most of them begin in place, as real tables do; some kick as far as a table may. */
    static KickTable randomKicks(Random random) {
        int reach = random.nextInt(4) == 0 ? KickTable.MAX_OFFSET : 2;
        int firstRandom = random.nextInt(3) == 0 ? 0 : 2;
        int[][][] lists = new int[2][KickTable.TURNS][];
        for (int[][] list : lists) {
            for (int turn = 0; turn < list.length; turn++) {
                list[turn] = new int[2 * (1 + random.nextInt(7))];
                for (int index = firstRandom; index < list[turn].length; index++) {
                    list[turn][index] = random.nextInt(2 * reach + 1) - reach;
                }
            }
        }
        KickTable table = new KickTable(lists[0], lists[1]);
        return random.nextBoolean()
                ? table
                : table.withHalfTurns(Arrays.copyOf(lists[1], 4), Arrays.copyOf(lists[0], 4));
    }

    /** Ragged rows, full of overhangs and caves. */
    static int[] randomTerrain(Random random, int width, int rows) {
        int percentFilled = 10 + random.nextInt(50);
        int[] terrain = new int[rows];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < width; x++) {
                terrain[y] |= random.nextInt(100) < percentFilled ? 1 << x : 0;
            }
            terrain[y] &= ~(1 << random.nextInt(width));
        }
        return terrain;
    }

    static int[] terrain(String picture) {
        List<String> rows = picture.lines().toList();
        int[] terrain = new int[rows.size()];
        for (int y = 0; y < terrain.length; y++) {
            String row = rows.get(terrain.length - 1 - y);
            for (int x = 0; x < row.length(); x++) {
                terrain[y] |= row.charAt(x) == 'X' ? 1 << x : 0;
            }
        }
        return terrain;
    }

    static Piece[] pieces(String letters) {
        return letters.chars().mapToObj(letter -> Piece.ofLetter((char) letter)).toArray(Piece[]::new);
    }
}
