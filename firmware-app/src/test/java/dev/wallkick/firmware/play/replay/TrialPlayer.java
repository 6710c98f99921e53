package dev.wallkick.firmware.play.replay;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.rules.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/**
 * Plays any ruleset, which the bot cannot: it tries each script on a copy of the match and plays the one that leaves
 * the best stack after the piece in the preview. It presses once in two frames at most, so gravity acts between any two presses.
 */
public final class TrialPlayer {
    private static final int NO_TURN = -1;
    private static final int TRIALS_LOOKED_PAST = 4;

    /** A turn that is held as the piece enters, then taps, then soft drop. */
    private record Script(int initialTurn, List<Integer> taps) {}

    private record Trial(Script script, Match result, int cost) {}

    private static final List<Script> SCRIPTS = scripts();

    private TrialPlayer() {}

    /** Plays until the match is over or has that many lines. */
    public static Recorder play(MatchSetup setup, int mostLines) {
        Recorder recorder = new Recorder(new Match(setup));
        Match match = recorder.match();
        while (!match.isOver() && match.game(0).stats().lines() < mostLines) {
            TreeMap<Integer, Script> byNextCost = new TreeMap<>();
            for (Trial trial : bestTrials(match, TRIALS_LOOKED_PAST)) {
                byNextCost.putIfAbsent(bestTrials(trial.result, 1).get(0).cost, trial.script);
            }
            run(byNextCost.firstEntry().getValue(), match, recorder::apply, recorder::tick);
        }
        return recorder;
    }

    private static List<Trial> bestTrials(Match match, int most) {
        TreeMap<Integer, Trial> byCost = new TreeMap<>();
        Match trial = match.copy();
        for (Script script : SCRIPTS) {
            trial.copyFrom(match);
            run(script, trial, trial::apply, trial::tick);
            int cost = cost(trial.game(0));
            if (byCost.size() < most || (cost < byCost.lastKey() && !byCost.containsKey(cost))) {
                byCost.putIfAbsent(cost, new Trial(script, trial.copy(), cost));
            }
            if (byCost.size() > most) {
                byCost.pollLastEntry();
            }
        }
        return List.copyOf(byCost.values());
    }

    private static List<Script> scripts() {
        List<Script> scripts = new ArrayList<>();
        for (int initial : new int[] {NO_TURN, Action.ROTATE_CW, Action.ROTATE_CCW}) {
            for (int columns = -5; columns <= 5; columns++) {
                List<Integer> shifts = Collections.nCopies(Math.abs(columns), columns < 0 ? Action.LEFT : Action.RIGHT);
                scripts.add(new Script(initial, shifts));
                for (int turn : new int[] {Action.ROTATE_CW, Action.ROTATE_CCW}) {
                    for (int place : new int[] {0, shifts.size()}) {
                        List<Integer> taps = new ArrayList<>(shifts);
                        taps.add(place, turn);
                        scripts.add(new Script(initial, taps));
                    }
                }
            }
        }
        return scripts;
    }

    private static void run(Script script, Match match, IntConsumer apply, Runnable tick) {
        Game game = match.game(0);
        int pieces = game.stats().pieces();
        if (script.initialTurn != NO_TURN) {
            apply.accept(Input.of(0, script.initialTurn, true));
        }
        while (!game.hasPiece() && !match.isOver()) {
            tick.run();
        }
        if (script.initialTurn != NO_TURN) {
            apply.accept(Input.of(0, script.initialTurn, false));
        }
        for (int action : script.taps) {
            apply.accept(Input.of(0, action, true));
            tick.run();
            apply.accept(Input.of(0, action, false));
            tick.run();
        }
        apply.accept(Input.of(0, Action.SOFT_DROP, true));
        while (game.stats().pieces() == pieces && !match.isOver()) {
            tick.run();
        }
        apply.accept(Input.of(0, Action.SOFT_DROP, false));
    }

    /** Holes are worst, then walls that would stop a landed piece on its way out from the middle. */
    private static int cost(Game game) {
        Playfield field = game.field();
        int cost = game.isToppedOut() ? 1_000_000 : 4 * game.lastLock().bottom();
        int previous = 0;
        for (int x = 0; x < field.width(); x++) {
            int height = field.stackHeight();
            while (height > 0 && !field.isFilled(x, height - 1)) {
                height--;
            }
            for (int y = 0; y < height; y++) {
                cost += field.isFilled(x, y) ? 1 : 40;
            }
            int rise = x == 0 ? 0 : height - previous;
            cost += 3 * Math.abs(rise) + rise * rise / 2 + 6 * Math.max(0, 2 * x < field.width() ? -rise : rise);
            previous = height;
        }
        return cost;
    }
}
