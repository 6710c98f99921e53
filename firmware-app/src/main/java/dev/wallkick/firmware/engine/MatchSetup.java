package dev.wallkick.firmware.engine;

/** All that a match starts from. With the same inputs at the same ticks it always plays out the same. */
public final class MatchSetup {
    private final Mode mode;
    private final Rules rules;
    private final long seed;
    private final Scenario scenario;

    public MatchSetup(Mode mode, Rules rules, long seed) {
        this(mode, rules, seed, Scenario.EMPTY);
    }

    public MatchSetup(Mode mode, Rules rules, long seed, Scenario scenario) {
        this.mode = mode;
        this.rules = rules;
        this.seed = seed;
        this.scenario = scenario;
    }

    public Mode mode() {
        return mode;
    }

    public Rules rules() {
        return rules;
    }

    public long seed() {
        return seed;
    }

    public Scenario scenario() {
        return scenario;
    }
}
