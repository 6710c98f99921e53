package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Limits;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;

/** All that a match starts from. With the same inputs at the same ticks it always plays out the same. */
public final class MatchSetup {
    /** A handicap is the percentage of a player's attacks that is sent. */
    public static final int NO_HANDICAP = 100;

    private static final int LOWEST_HANDICAP = 25;
    private static final int HIGHEST_HANDICAP = 200;

    private final Mode mode;
    private final Rules rules;
    private final Handling secondHandling;
    private final long seed;
    private final Scenario scenario;
    private final int[] handicaps;

    public MatchSetup(Mode mode, Rules rules, long seed) {
        this(mode, rules, seed, Scenario.EMPTY);
    }

    public MatchSetup(Mode mode, Rules rules, long seed, Scenario scenario) {
        this(mode, mode.rulesFrom(rules), mode.rulesFrom(rules).handling(), seed, scenario, new int[] {
            NO_HANDICAP, NO_HANDICAP
        });
    }

    private MatchSetup(Mode mode, Rules rules, Handling secondHandling, long seed, Scenario scenario, int[] handicaps) {
        this.handicaps = handicaps;
        this.mode = mode;
        this.rules = rules;
        this.secondHandling = secondHandling;
        this.seed = seed;
        this.scenario = scenario;
    }

    /** Gives the first player that feel. */
    public MatchSetup withHandling(Handling handling) {
        return new MatchSetup(mode, rules.withHandling(handling), secondHandling, seed, scenario, handicaps);
    }

    /** Gives the second player a feel of their own. */
    public MatchSetup withSecondHandling(Handling handling) {
        return new MatchSetup(mode, rules, handling, seed, scenario, handicaps);
    }

    /** Scales the rows that each player sends. It changes nothing in a mode that sends none. */
    public MatchSetup withHandicaps(int firstPercent, int secondPercent) {
        int[] percents = {
            Limits.within(firstPercent, LOWEST_HANDICAP, HIGHEST_HANDICAP, "a handicap"),
            Limits.within(secondPercent, LOWEST_HANDICAP, HIGHEST_HANDICAP, "a handicap")
        };
        return mode.sendsGarbage() ? new MatchSetup(mode, rules, secondHandling, seed, scenario, percents) : this;
    }

    public boolean hasHandicap() {
        return handicaps[0] != NO_HANDICAP || handicaps[1] != NO_HANDICAP;
    }

    public int handicap(int player) {
        return handicaps[player];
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
