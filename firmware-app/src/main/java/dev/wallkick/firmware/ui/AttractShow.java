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
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.attract.AttractRotation;
import dev.wallkick.firmware.ui.attract.BestReplayScreen;
import dev.wallkick.firmware.ui.attract.DemoScreen;
import dev.wallkick.firmware.ui.attract.HowToPlayScreen;
import dev.wallkick.firmware.ui.attract.NextUpScreen;
import dev.wallkick.firmware.ui.attract.QrCodeScreen;
import dev.wallkick.firmware.ui.attract.ScoresScreen;
import dev.wallkick.firmware.ui.attract.TitleScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.tournament.Call;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.web.QrCode;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pages that the cabinet goes round while no one plays. */
final class AttractShow {
    private static final int OPENER_SPEED = 4;
    private static final int DOUBLE = 200;

    private final Navigator navigator;
    private final ScreenContext context;
    private final OfferedGames offered;
    private final Store store;
    private final Adjustments adjustments;
    private final AttractRotation rotation;
    private int nextPage;
    private int shows;

    AttractShow(Navigator navigator, ScreenContext context, CabinetParts parts) {
        this.navigator = navigator;
        this.context = context;
        offered = navigator.offered;
        store = parts.store();
        adjustments = parts.adjustments();
        rotation = new AttractRotation(offered, store);
    }

    /** Begins a round of the show. */
    Screen title() {
        nextPage = 0;
        shows++;
        return new TitleScreen(context, navigator.coins, rotation);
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
                this::topTen,
                this::eventTopTen,
                () -> new HowToPlayScreen(context, offered.settings));
        while (nextPage < pages.size()) {
            Screen next = pages.get(nextPage++).get();
            if (next != null) {
                return next;
            }
        }
        return title();
    }

    private @Nullable Screen nextUp() {
        Tournament tournament = navigator.referee.current();
        Bout next = tournament == null ? null : tournament.next();
        return tournament == null || next == null
                ? null
                : new NextUpScreen(context, new Call(context.page(), tournament, next, false, false).leaves);
    }

    private @Nullable Screen scoreboardCode() {
        QrCode code = navigator.scoreboardAddress == null ? null : navigator.scoreboardAddress.get();
        return code != null && QrCodeScreen.fits(context.page(), code) ? new QrCodeScreen(context, code) : null;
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
        return new MatchSetup(mode, mode.rulesFrom(rules), navigator.seeds.forDemonstration());
    }

    private Screen demo(String name, String word, Match match, Layout layout, InputSource source) {
        boolean audible = adjustments.attractSound();
        if (audible) {
            context.sound().startTune(match.setup().mode());
        }
        MatchPresenter presenter = navigator.stage.present(match, layout, audible ? match.players() : 0);
        return new DemoScreen(context, name, word, presenter, source, navigator.coins);
    }

    private @Nullable Screen bestReplay() {
        TopTen standings = allTime();
        byte[] bytes = store.bestReplay(rotation.table());
        if (bytes == null || standings.scores().isEmpty()) {
            return null;
        }
        try {
            Replay replay = ReplayFormat.read(bytes, "the best replay");
            Playback playback = new Playback(replay);
            return new BestReplayScreen(
                    context,
                    playback,
                    new Playback(replay),
                    navigator.stage.present(playback, adjustments.attractSound()),
                    standings,
                    navigator.coins);
        } catch (BadInputException unplayable) {
            // The score stands without its replay, and `wallkick replay verify` says what is wrong with the file.
            return null;
        }
    }

    private @Nullable Screen topTen() {
        TopTen standings = allTime();
        return standings.scores().isEmpty() ? null : new ScoresScreen(context, standings);
    }

    /** It is left out while it only repeats the other. */
    private @Nullable Screen eventTopTen() {
        TopTen event = TopTen.event(rotation.featured(), rotation.table(), store);
        return event.scores().isEmpty() || event.entries().equals(allTime().entries())
                ? null
                : new ScoresScreen(context, event);
    }

    private TopTen allTime() {
        return TopTen.allTime(rotation.featured(), rotation.table(), store);
    }
}
