package dev.wallkick.firmware.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever is pressed, under whatever rules. */
class AnyInputTest {
    private static final int CALLS = 3000;

    private static final List<String> RULESETS = List.of("modern-1", "modern-2", "classic-1", "arcade-1");

    private static MatchSetup randomSetup(Random random) {
        Handling handling = new Handling(
                random.nextInt(12),
                random.nextInt(3),
                1 + random.nextInt(60),
                random.nextInt(40),
                random.nextInt(3) * 3,
                random.nextInt(2) * 18);
        Rules usual = Rules.named(RULESETS.get(random.nextInt(RULESETS.size())));
        Rules rules = usual.withField(
                        random.nextBoolean() ? 4 : 4 + random.nextInt(13),
                        8 + random.nextInt(25),
                        1 + random.nextInt(2))
                .withPreviews(1 + random.nextInt(5))
                .withStartLevel(usual.lowestStartLevel() + random.nextInt(usual == Rules.ARCADE ? 999 : 30));
        if (usual.isModern() || random.nextInt(3) == 0) {
            KickTable wild = new KickTable(wildKicks(random), wildKicks(random))
                    .withHalfTurns(Arrays.copyOf(wildKicks(random), 4), Arrays.copyOf(wildKicks(random), 4));
            rules = rules.withHandling(handling.withInitialActions(random.nextBoolean()))
                    .withKicks(List.of(KickTable.SRS, KickTable.SRS_PLUS, wild).get(random.nextInt(3)));
        }
        return new MatchSetup(random.nextInt(4) == 0 ? Modes.DIG : Modes.ENDLESS, rules, random.nextLong());
    }

    private static int[][] wildKicks(Random random) {
        int[][] kicks = new int[KickTable.TURNS][];
        for (int turn = 0; turn < kicks.length; turn++) {
            kicks[turn] = random.ints(2L * (1 + random.nextInt(16)), -8, 9).toArray();
        }
        return kicks;
    }

    private static void randomCall(Match match, Random random) {
        if (random.nextInt(3) == 0) {
            match.tick();
            return;
        }
        int action = random.nextInt(Action.count());
        match.apply(Input.of(random.nextInt(2), action, random.nextInt(action == Action.HARD_DROP ? 8 : 2) == 0));
    }

    @Property(tries = 300, seed = "1")
    void cellsNeverOverlapOrGoMissingAndOneCallLocksAtMostOnePiece(@ForAll long seed) {
        Random random = new Random(seed);
        MatchSetup setup = randomSetup(random);
        Match match = new Match(new MatchSetup(Modes.ENDLESS, setup.rules(), setup.seed()));
        Game game = match.game(0);
        Playfield field = game.field();
        int locks = 0;
        for (int call = 0; call < CALLS && !match.isOver(); call++) {
            randomCall(match, random);
            locks += game.report().has(Report.LOCKED) ? 1 : 0;
            assertThat(game.stats().pieces()).isEqualTo(locks);
            int cells = 0;
            for (int y = 0; y < Playfield.ROWS; y++) {
                cells += Integer.bitCount(field.row(y));
            }
            assertThat(cells).isEqualTo(4 * locks - field.width() * game.stats().lines());
            if (game.hasPiece() && overlaps(game.piece(), field, 0)) {
                assertThat(game.rules().rulesetName()).isEqualTo("classic-1");
            } else if (game.hasPiece()) {
                assertGhostIsTheFirstRestingPlace(game.piece(), field);
            }
        }
    }

    private static void assertGhostIsTheFirstRestingPlace(ActivePiece piece, Playfield field) {
        int drop = 0;
        while (!overlaps(piece, field, drop)) {
            drop++;
        }
        assertThat(piece.dropRoom()).isNotNegative().isEqualTo(drop - 1);
    }

    private static boolean overlaps(ActivePiece piece, Playfield field, int drop) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            if (field.isFilled(piece.cellX(cell), piece.cellY(cell) - drop)) {
                return true;
            }
        }
        return false;
    }

    @Property(tries = 60, seed = "2")
    void twoRunsNeverDiffer(@ForAll long seed) {
        Random firstRandom = new Random(seed);
        Random secondRandom = new Random(seed);
        Match first = new Match(randomSetup(firstRandom));
        Match second = new Match(randomSetup(secondRandom));
        for (int call = 0; call < CALLS && !first.isOver(); call++) {
            randomCall(first, firstRandom);
            randomCall(second, secondRandom);
            assertThat(second.hash()).isEqualTo(first.hash());
        }
    }

    @Property(tries = 60, seed = "3")
    void copyOverAnotherGameEqualsItsOriginalInEveryField(@ForAll long seed) {
        Random random = new Random(seed);
        MatchSetup setup = randomSetup(random);
        if (seed % 3 == 0) {
            setup = new MatchSetup(Modes.VERSUS, setup.rules(), seed);
        }
        Match original = new Match(setup);
        Match copy = new Match(setup);
        for (int call = random.nextInt(1500); call > 0; call--) {
            randomCall(random.nextBoolean() ? original : copy, random);
        }
        copy.copyFrom(original);
        assertThat(copy).usingRecursiveComparison().ignoringFields("setup").isEqualTo(original);
        assertThat(original.copy().hash()).isEqualTo(original.hash());
    }
}
