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

    /** An unhurried search takes some 35 ticks, in which a piece falls 9 rows at level 10 and 13 at the next. */
    private static final int LAST_UNHURRIED_LEVEL = 10;

    /** In a duel time counts, so it plays what it has once it has planned this many pieces and its pause is over. */
    private static final int ENOUGH_FOR_A_DUEL = 3;

    private final Match match;
    private final Game game;
    private final Pace pace;
    private final Judge usual;
    private final Judge sliding;
    private final Judge careless;
    private final boolean duels;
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
        Rules rules = game.rules();
        Mode mode = match.setup().mode();
        PieceGeometry[] shapes = PieceGeometry.all(rules.kicks(), Turns.BOTH_WAYS);
        boolean attacks = pace != Pace.EASY && mode.solo().ranking() != Mode.SHORTEST_TIME && hasRoomToAttack(rules);
        boolean strongest = attacks && pace.reach() == Reach.FAR;
        duels = strongest && mode.players() > 1;
        usual = strongest && !duels && rules.width() == Features.WIDTH
                ? new Network(rules.height())
                : new BoardEvaluator(rules, shapes, attacks ? Weights.ATTACK : Weights.STEADY);
        // A rival that is no longer attacked never loses, so in a duel it keeps its style at any speed.
        sliding = duels ? usual : new BoardEvaluator(rules, shapes, Weights.SLIDING);
        careless = new BoardEvaluator(rules, shapes, Weights.CARELESS);
        unhurried = pace == Pace.FULL && mode.tickLimit() == 0;
        planner = new Planner(game, shapes, usual, reach(usual, 1));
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
        if (thoughtAtTick != match.ticks()) {
            thoughtAtTick = match.ticks();
            if (game.hasPiece() && !pilot.isAimed()) {
                choose();
            } else {
                planner.think();
            }
        }
        return pilot.nextInput();
    }

    private void choose() {
        int level = game.stats().level();
        FallSpeed fall = pace.fall(level);
        Judge judge = pace.isCareless(game.stats().pieces()) ? careless : fall == FallSpeed.INSTANT ? sliding : usual;
        if (pieceNumber != game.stats().pieces()) {
            pieceNumber = game.stats().pieces();
            pilot.pace(match.ticks() + pace.pauseTicks(level, pieceNumber), pace.ticksPerPress(level, pieceNumber));
            planner.begin(judge, fall, reach(judge, level), Pose.NONE);
        } else if (!thinking) {
            // It has missed its target, and the piece is still falling.
            planner.begin(judge, fall, pace == Pace.EASY ? Reach.GLANCE : Reach.SHORT, target);
        }
        thinking = !planner.think()
                && !pilot.isUrgent()
                && !(duels && pilot.isDue() && planner.depth() >= ENOUGH_FOR_A_DUEL);
        if (!thinking) {
            target = planner.target();
            pilot.aim(target, planner.holdsFirst(), fall);
            planner.lookAhead();
        }
    }

    private Reach reach(Judge judge, int level) {
        // The attract screen runs all day, so there the network makes do with the plain reach.
        if (judge instanceof Network && pace == Pace.FULL) {
            return unhurried && level <= LAST_UNHURRIED_LEVEL ? Reach.UNHURRIED : Reach.FAR;
        }
        return duels ? Reach.DUEL : pace.reach() == Reach.FAR ? Reach.PLAIN : pace.reach();
    }
}
