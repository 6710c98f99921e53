package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.List;

/** The figures of the game just ended. */
final class ResultsScreen extends AfterGameScreen {
    private static final int SHORTEST = 12 * SECOND;

    private final FactSheet sheet;
    private int turnedAt;
    private boolean calm;

    ResultsScreen(Stage stage, Round round) {
        super(stage, "results", round, QUIET_TICKS);
        sheet = new FactSheet(stage.page, heading(round), facts(round));
        calm = stage.idleTicks() >= CALM_TICKS;
    }

    static List<Fact> facts(Round round) {
        Match match = round.match();
        List<Fact> facts = new ArrayList<>();
        if (match.players() == 2 && (match.isOver() || round.winner() != Match.NOBODY)) {
            facts.add(new Fact("WINNER", winner(round), true));
        }
        if (!round.selection().wins().isNone()) {
            facts.add(new Fact("WINS", round.wins().label(), false));
        }
        Fact time = new Fact("TIME", Figures.time(match.ticks()), isRace(match));
        boolean two = round.selection().people() == 2;
        if (isRace(match) || two) {
            facts.add(time);
        }
        for (int player = 0; player < round.selection().people(); player++) {
            Stats stats = match.game(player).stats();
            String whose = two ? (player + 1) + "P " : "";
            facts.add(new Fact(whose + "SCORE", Long.toString(stats.score()), facts.isEmpty()));
            if (!isRace(match) && !two) {
                facts.add(time);
            }
            facts.add(new Fact(whose + "LINES", stats.lines()));
            facts.add(new Fact(whose + "PPS", Figures.perSecond(stats.pieces(), match.ticks()), false));
            facts.add(new Fact(whose + "T-SPINS", stats.tSpins()));
            facts.add(new Fact(whose + "COMBO", stats.longestCombo()));
            facts.add(new Fact(whose + "FINESSE", round.wastedPresses(player)));
        }
        return facts;
    }

    private static boolean isRace(Match match) {
        return match.setup().mode().ranking() == Mode.SHORTEST_TIME && match.isCompleted();
    }

    private static String winner(Round round) {
        int winner = round.winner();
        if (winner == Match.NOBODY) {
            return "NONE";
        }
        if (round.selection().isAgainstBot()) {
            return winner == 0 ? "YOU" : "BOT";
        }
        return (winner + 1) + "P";
    }

    private static String heading(Round round) {
        if (round.place() == 0) {
            return "RECORD!";
        }
        return round.match().isCompleted() ? "FINISH!" : "RESULTS";
    }

    @Override
    boolean needsNoRest(Key key) {
        return key == Key.START && round.selection().profile() == Profile.PRO;
    }

    @Override
    void heard(int seat, Button button, Key key) {
        if (key.isChoosing()) {
            sheet.turn(key.step());
            turnedAt = age();
        } else if (key != Key.NONE) {
            leave();
        }
    }

    @Override
    void tick() {
        sheet.tick();
        calm |= stage.idleTicks() >= CALM_TICKS;
        if (age() - turnedAt >= Math.max(SHORTEST, sheet.readingTicks())) {
            leave();
        }
    }

    @Override
    void draw(Page page) {
        sheet.draw();
    }

    private void leave() {
        if (round.place() != Store.NO_PLACE) {
            stage.show(new InitialsScreen(stage, round, calm));
        } else {
            Menus.afterGame(stage, round);
        }
    }
}
