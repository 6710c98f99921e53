package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.ReplayFormat;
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
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.web.QrCode;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pages that the cabinet goes round while no one plays. */
final class AttractShow {
    private final Navigator navigator;
    private final ScreenContext context;
    private final OfferedGames offered;
    private final Store store;
    private final Adjustments adjustments;
    private final AttractRotation rotation;
    private int nextPage;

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
        return new TitleScreen(context, navigator.coins, rotation);
    }

    /** The pages that follow the title, in order. One with nothing to show is null, and is passed over. */
    Screen next() {
        List<Supplier<@Nullable Screen>> pages = List.of(
                this::nextUp,
                this::scoreboardCode,
                this::demo,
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
                : new NextUpScreen(context, new Call(context.page(), tournament, next, false).leaves);
    }

    private @Nullable Screen scoreboardCode() {
        QrCode code = navigator.scoreboardAddress == null ? null : navigator.scoreboardAddress.get();
        return code != null && QrCodeScreen.fits(context.page(), code) ? new QrCodeScreen(context, code) : null;
    }

    private Screen demo() {
        Rules rules = offered.rules(offered.solo(), Profile.NORMAL)
                .withHandling(Handling.NORMAL)
                .withStartLevel(1);
        Match match = new Match(new MatchSetup(Modes.MARATHON, rules, navigator.seeds.forDemonstration()));
        boolean audible = adjustments.attractSound();
        return new DemoScreen(
                context, navigator.stage.present(match, offered.solo(), audible ? 1 : 0), navigator.coins, audible);
    }

    private @Nullable Screen bestReplay() {
        TopTen standings = allTime();
        byte[] bytes = store.bestReplay(rotation.table());
        if (bytes == null || standings.scores().isEmpty()) {
            return null;
        }
        try {
            Playback playback = new Playback(ReplayFormat.read(bytes, "the best replay"));
            return new BestReplayScreen(
                    context,
                    playback,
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
