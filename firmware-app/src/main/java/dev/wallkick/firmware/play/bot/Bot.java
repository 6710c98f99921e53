package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.rules.Rules;

/**
 * Plays one side of a match through the buttons, seeing only what a person sees. It thinks for a fixed amount of work
 * in each tick, so it is repeatable, and it allocates nothing. Drills are for a {@link Solver}.
 */
public final class Bot implements InputSource {
    /** In a smaller field there is no room to build spins safely. */
    private static final int NARROWEST_TO_ATTACK = 8;

    private static final int LOWEST_TO_ATTACK = 16;

    /** After missing a target it looks no further ahead than this, since the piece is still falling. */
    private static final int DEPTH_AFTER_A_MISS = 2;

    private final Match match;
    private final Game game;
    private final Pace pace;
    private final Weights slowWeights;
    private final boolean unhurried;
    private final Planner planner;
    private final Pilot pilot;

    private int pieceNumber = -1;
    private int target = Pose.NONE;
    private boolean thinking;
    private int thoughtAtTick = -1;

    public Bot(Match match, int player, Pace pace) {
        this.match = match;
        this.pace = pace;
        game = match.game(player);
        boolean attacks = pace != Pace.EASY
                && match.setup().mode().solo().ranking() != Mode.SHORTEST_TIME
                && hasRoomToAttack(game.rules());
        slowWeights = attacks ? pace.attack() : Weights.STEADY;
        unhurried = attacks
                && match.setup().mode().tickLimit() == 0
                && match.setup().mode().players() == 1;
        PieceGeometry[] shapes = PieceGeometry.all(game.rules().kicks(), Turns.BOTH_WAYS);
        planner = new Planner(game, shapes, beamWidth(1));
        pilot = new Pilot(match, player, shapes);
    }

    static boolean hasRoomToAttack(Rules rules) {
        return rules.width() >= NARROWEST_TO_ATTACK && rules.height() >= LOWEST_TO_ATTACK;
    }

    @Override
    public int nextInput() {
        if (match.isOver()) {
            return Input.NONE;
        }
        if (game.hasPiece() && !pilot.isAimed() && thoughtAtTick != match.ticks()) {
            thoughtAtTick = match.ticks();
            think();
        }
        return pilot.nextInput();
    }

    private void think() {
        int level = game.stats().level();
        FallSpeed fall = pace.fall(level);
        Weights weights = weights(fall);
        if (pieceNumber != game.stats().pieces()) {
            pieceNumber = game.stats().pieces();
            pilot.pace(match.ticks() + pace.pauseTicks(level, pieceNumber), pace.ticksPerPress(level, pieceNumber));
            planner.begin(weights, fall, pace.depth(weights), beamWidth(level), Pose.NONE);
        } else if (!thinking) {
            int depth = Math.min(pace.depth(weights), DEPTH_AFTER_A_MISS);
            planner.begin(weights, fall, depth, pace.beamWidth(), target);
        }
        thinking = !planner.think() && !pilot.isUrgent();
        if (!thinking) {
            target = planner.target();
            pilot.aim(target, planner.holdsFirst(), fall);
        }
    }

    private int beamWidth(int level) {
        return unhurried ? pace.unhurriedBeamWidth(level) : pace.beamWidth();
    }

    private Weights weights(FallSpeed fall) {
        if (pace.isCareless(game.stats().pieces())) {
            return Weights.CARELESS;
        }
        return fall == FallSpeed.INSTANT ? Weights.SLIDING : slowWeights;
    }
}
