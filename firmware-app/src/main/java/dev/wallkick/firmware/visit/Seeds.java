package dev.wallkick.firmware.visit;

import java.util.SplittableRandom;

/** Seeds for games. The bot's demonstrations draw on a stream of their own, so they never use up a chosen seed. */
public final class Seeds {
    private final SplittableRandom games;
    private final SplittableRandom demonstrations;
    private boolean chosen;
    private long chosenSeed;

    public Seeds(long entropy) {
        games = new SplittableRandom(entropy);
        demonstrations = games.split();
    }

    public void chooseNext(long seed) {
        chosen = true;
        chosenSeed = seed;
    }

    public long forGame() {
        long seed = chosen ? chosenSeed : games.nextLong();
        chosen = false;
        return seed;
    }

    public long forDemonstration() {
        return demonstrations.nextLong();
    }
}
