package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;

/** All that a match starts from. With the same inputs at the same ticks it always plays out the same. */
public final class MatchSetup {
    private final Mode mode;
    private final Rules rules;
    private final Handling secondHandling;
    private final long seed;
    private final Scenario scenario;

    public MatchSetup(Mode mode, Rules rules, long seed) {
        this(mode, rules, seed, Scenario.EMPTY);
    }

    public MatchSetup(Mode mode, Rules rules, long seed, Scenario scenario) {
        this(mode, mode.rulesFrom(rules), mode.rulesFrom(rules).handling(), seed, scenario);
    }

    private MatchSetup(Mode mode, Rules rules, Handling secondHandling, long seed, Scenario scenario) {
        this.mode = mode;
        this.rules = rules;
        this.secondHandling = secondHandling;
        this.seed = seed;
        this.scenario = scenario;
    }

    /** Gives the first player that feel. */
    public MatchSetup withHandling(Handling handling) {
        return new MatchSetup(mode, rules.withHandling(handling), secondHandling, seed, scenario);
    }

    /** Gives the second player a feel of their own. */
    public MatchSetup withSecondHandling(Handling handling) {
        return new MatchSetup(mode, rules, handling, seed, scenario);
    }

    public Mode mode() {
        return mode;
    }

    /** What the mode made of the rules that were given. */
    public Rules rules() {
        return rules;
    }

    /** The first player's are {@link #rules()}. The second's differ at most in their handling. */
    public Rules rules(int player) {
        return player == 0 ? rules : rules.withHandling(secondHandling);
    }

    public long seed() {
        return seed;
    }

    public Scenario scenario() {
        return scenario;
    }
}
