package dev.wallkick.firmware.screen;

import java.util.SplittableRandom;

/** Seeds for games. The bot's demonstrations draw on a stream of their own, so they never use up a chosen seed. */
final class Seeds {
    private final SplittableRandom games;
    private final SplittableRandom demonstrations;
    private boolean chosen;
    private long chosenSeed;

    Seeds(long entropy) {
        games = new SplittableRandom(entropy);
        demonstrations = games.split();
    }

    void chooseNext(long seed) {
        chosen = true;
        chosenSeed = seed;
    }

    long forGame() {
        long seed = chosen ? chosenSeed : games.nextLong();
        chosen = false;
        return seed;
    }

    long forDemonstration() {
        return demonstrations.nextLong();
    }
}
