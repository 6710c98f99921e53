package dev.wallkick.firmware.visit;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Seeds for games. The bot's demonstrations draw on a stream of their own, so they never use up a chosen seed. */
public final class Seeds {
    private final SplittableRandom games;
    private final SplittableRandom demonstrations;
    private @Nullable Long chosen;

    public Seeds(long entropy) {
        games = new SplittableRandom(entropy);
        demonstrations = games.split();
    }

    public void chooseNext(long seed) {
        chosen = seed;
    }

    public long forGame() {
        long seed = chosen == null ? games.nextLong() : chosen;
        chosen = null;
        return seed;
    }

    public long forDemonstration() {
        return demonstrations.nextLong();
    }
}
