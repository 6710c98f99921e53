package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Any rules, and any input. */
final class RandomPlay {
    private static final List<String> RULESETS = List.of("modern-1", "modern-2", "modern-3", "classic-1", "arcade-1");

    private RandomPlay() {}

    static MatchSetup randomSetup(Random random) {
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

    static void randomCall(Match match, Random random) {
        if (random.nextInt(3) == 0) {
            match.tick();
            return;
        }
        int action = random.nextInt(Action.COUNT);
        match.apply(Input.of(random.nextInt(2), action, random.nextInt(action == Action.HARD_DROP ? 8 : 2) == 0));
    }
}
