package dev.wallkick.firmware.screen.internal.game;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.internal.controls.MenuKey;
import dev.wallkick.firmware.internal.round.Round;
import dev.wallkick.firmware.internal.ui.Fact;
import dev.wallkick.firmware.internal.ui.FactSheet;
import dev.wallkick.firmware.internal.ui.FigureText;
import dev.wallkick.firmware.screen.Profile;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.List;

/** The figures of the game just ended. */
public final class ResultsScreen extends AfterGameScreen {
    private static final int SHORTEST = 12 * SECOND;

    private final FactSheet sheet;
    private int turnedAt;
    private boolean calm;

    public ResultsScreen(ScreenContext context, Round round) {
        super(context, "results", round, QUIET_TICKS);
        sheet = new FactSheet(page, heading(round), facts(round));
        calm = buttons.idleTicks() >= CALM_TICKS;
    }

    public static List<Fact> facts(Round round) {
        Match match = round.match;
        List<Fact> facts = new ArrayList<>();
        if (match.players() == 2 && (match.isOver() || round.winner() != Match.NOBODY)) {
            facts.add(new Fact("WINNER", winner(round), true));
        }
        if (!round.selection.wins().isNone()) {
            facts.add(new Fact("WINS", round.wins().label(), false));
        }
        Fact time = new Fact("TIME", FigureText.time(match.ticks()), isRace(match));
        boolean two = round.selection.people() == 2;
        if (isRace(match) || two) {
            facts.add(time);
        }
        for (int player = 0; player < round.selection.people(); player++) {
            Stats stats = match.game(player).stats();
            String whose = two ? (player + 1) + "P " : "";
            facts.add(new Fact(whose + "SCORE", Long.toString(stats.score()), facts.isEmpty()));
            if (!isRace(match) && !two) {
                facts.add(time);
            }
            facts.add(new Fact(whose + "LINES", stats.lines()));
            facts.add(new Fact(whose + "PPS", FigureText.perSecond(stats.pieces(), match.ticks()), false));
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
        if (round.selection.isAgainstBot()) {
            return winner == 0 ? "YOU" : "BOT";
        }
        return (winner + 1) + "P";
    }

    private static String heading(Round round) {
        if (round.place() == 0) {
            return "RECORD!";
        }
        return round.match.isCompleted() ? "FINISH!" : "RESULTS";
    }

    @Override
    public boolean needsNoRest(MenuKey key) {
        return key == MenuKey.START && round.selection.profile() == Profile.PRO;
    }

    @Override
    public void heard(int seat, Button button, MenuKey key) {
        if (key.isChoosing()) {
            sheet.turn(key.step());
            turnedAt = age();
        } else if (key != MenuKey.NONE) {
            go.afterResults(round, calm);
        }
    }

    @Override
    public void tick() {
        sheet.tick();
        calm |= buttons.idleTicks() >= CALM_TICKS;
        if (age() - turnedAt >= Math.max(SHORTEST, sheet.readingTicks())) {
            go.afterResults(round, calm);
        }
    }

    @Override
    public void draw() {
        sheet.draw();
    }
}
