package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.Drills;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.attract.AttractRotation;
import dev.wallkick.firmware.ui.attract.AttractScreen;
import dev.wallkick.firmware.ui.attract.BestReplayScreen;
import dev.wallkick.firmware.ui.attract.DemoScreen;
import dev.wallkick.firmware.ui.attract.HowToPlay;
import dev.wallkick.firmware.ui.attract.QrSign;
import dev.wallkick.firmware.ui.attract.ScoreLeaves;
import dev.wallkick.firmware.ui.attract.TitleScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.tournament.Call;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.Referee;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.web.QrCode;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pages that the cabinet goes round while no one plays. */
final class AttractShow {
    private static final int OPENER_SPEED = 4;
    private static final int DOUBLE = 200;

    @Nullable
    Supplier<@Nullable QrCode> address;

    private final ScreenContext context;
    private final Stage stage;
    private final Referee referee;
    private final OfferedGames offered;
    private final AttractRotation rotation;
    private int nextPage;
    private int shows;

    AttractShow(ScreenContext context, Stage stage, Referee referee) {
        this.context = context;
        this.stage = stage;
        this.referee = referee;
        offered = context.offered();
        rotation = new AttractRotation(offered);
    }

    /** Begins a round of the show. */
    Screen title() {
        nextPage = 0;
        shows++;
        return new TitleScreen(context, rotation);
    }

    /** The pages that follow the title, in order. One with nothing to show is null, and is passed over. */
    Screen next() {
        List<Supplier<@Nullable Screen>> pages = List.of(
                this::nextUp,
                this::scoreboardCode,
                this::demo,
                this::opener,
                this::duel,
                this::bestReplay,
                () -> topTen(allTime()),
                this::eventTopTen,
                () -> new AttractScreen(context, "controls", new HowToPlay(context.page(), offered.settings)));
        while (nextPage < pages.size()) {
            Screen next = pages.get(nextPage++).get();
            if (next != null) {
                return next;
            }
        }
        return title();
    }

    private @Nullable Screen nextUp() {
        Tournament tournament = referee.current();
        Bout next = tournament == null ? null : tournament.next();
        return tournament == null || next == null
                ? null
                : new AttractScreen(context, "next-up", new Call(context.page(), tournament, next, false, false));
    }

    private @Nullable Screen scoreboardCode() {
        QrCode code = address == null ? null : address.get();
        return code != null && QrSign.fits(context.page(), code)
                ? new AttractScreen(context, "scoreboard", QrSign.leaf(context.page(), code))
                : null;
    }

    private Screen demo() {
        Match match = new Match(botsSetup(Modes.MARATHON, offered.solo()));
        return demo("demo", "DEMO", match, offered.solo(), new Bot(match, 0, Pace.BRISK));
    }

    /** The two are equals. One starts late, or they would mirror each other, and attacks count double, so that one wins. */
    private @Nullable Screen duel() {
        if (!offered.fitsTwoPeople()) {
            return null;
        }
        Layout layout = offered.layout(offered.defaultSelection(0).joined());
        Match match = new Match(botsSetup(Modes.VERSUS, layout).withHandicaps(DOUBLE, DOUBLE));
        Bot early = new Bot(match, shows % 2, Pace.BRISK);
        Bot late = new Bot(match, 1 - shows % 2, Pace.BRISK);
        return demo("duel-demo", "DUEL", match, layout, () -> {
            int input = early.nextInput();
            return input == Input.NONE && match.ticks() > Screen.SECOND ? late.nextInput() : input;
        });
    }

    /** The opener that ends in a perfect clear, built from either side in turn. */
    private @Nullable Screen opener() {
        Rules rules = offered.solo().applyTo(Rules.STANDARD);
        Drill drill = shows % 2 == 0 ? Drills.perfectClearOpener().mirrored() : Drills.perfectClearOpener();
        Solution solution = drill.fits(rules) ? drill.givenSolution(rules, Turns.BOTH_WAYS) : null;
        if (solution == null) {
            return null;
        }
        Match match = new Match(drill.setup(rules));
        return demo("opener-demo", "OPENER", match, offered.solo(), solution.demonstrate(match, OPENER_SPEED));
    }

    private MatchSetup botsSetup(Mode mode, Layout layout) {
        Rules rules = offered.rules(layout, Profile.NORMAL)
                .withHandling(Handling.NORMAL)
                .withStartLevel(1);
        return new MatchSetup(mode, mode.rulesFrom(rules), offered.seeds.forDemonstration());
    }

    private Screen demo(String name, String word, Match match, Layout layout, InputSource source) {
        boolean audible = isAudible();
        if (audible) {
            offered.parts.sound().startTune(match.setup().mode());
        }
        MatchPresenter presenter = stage.present(match, layout, audible ? match.players() : 0);
        return new DemoScreen(context, name, word, presenter, source);
    }

    private @Nullable Screen bestReplay() {
        TopTen standings = allTime();
        byte[] bytes = offered.store.bestReplay(rotation.table());
        if (bytes == null || standings.scores().isEmpty()) {
            return null;
        }
        try {
            Replay replay = ReplayFormat.read(bytes, "the best replay");
            Playback playback = new Playback(replay);
            return new BestReplayScreen(
                    context, playback, new Playback(replay), stage.present(playback, isAudible()), standings);
        } catch (BadInputException unplayable) {
            // The score stands without its replay, and `wallkick replay verify` says what is wrong with the file.
            return null;
        }
    }

    private @Nullable Screen topTen(TopTen standings) {
        return standings.scores().isEmpty()
                ? null
                : new AttractScreen(context, "scores", new ScoreLeaves(context.page(), standings));
    }

    /** It is left out while it only repeats the other. */
    private @Nullable Screen eventTopTen() {
        TopTen event = TopTen.event(rotation.featured(), offered);
        return event.entries().equals(allTime().entries()) ? null : topTen(event);
    }

    private TopTen allTime() {
        return TopTen.allTime(rotation.featured(), offered);
    }

    private boolean isAudible() {
        return offered.parts.adjustments().attractSound.isOn();
    }
}
