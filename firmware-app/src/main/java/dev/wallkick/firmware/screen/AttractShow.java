package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Handling;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.internal.round.Catalogue;
import dev.wallkick.firmware.internal.round.Standings;
import dev.wallkick.firmware.internal.ui.QrCode;
import dev.wallkick.firmware.operator.Adjustments;
import dev.wallkick.firmware.replay.Playback;
import dev.wallkick.firmware.replay.ReplayFormat;
import dev.wallkick.firmware.screen.internal.attract.AttractRotation;
import dev.wallkick.firmware.screen.internal.attract.BestReplayScreen;
import dev.wallkick.firmware.screen.internal.attract.DemoScreen;
import dev.wallkick.firmware.screen.internal.attract.HowToPlayScreen;
import dev.wallkick.firmware.screen.internal.attract.QrCodeScreen;
import dev.wallkick.firmware.screen.internal.attract.ScoresScreen;
import dev.wallkick.firmware.screen.internal.attract.TitleScreen;
import dev.wallkick.firmware.screen.internal.stage.Screen;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The pages that the cabinet goes round while no one plays. */
final class AttractShow {
    private final Navigator navigator;
    private final ScreenContext context;
    private final Catalogue catalogue;
    private final Store store;
    private final Adjustments adjustments;
    private final AttractRotation rotation;
    private int nextPage;

    AttractShow(Navigator navigator, ScreenContext context, FlowParts parts) {
        this.navigator = navigator;
        this.context = context;
        catalogue = navigator.catalogue;
        store = parts.store();
        adjustments = parts.adjustments();
        rotation = new AttractRotation(catalogue, store);
    }

    /** Begins a round of the show. */
    Screen title() {
        nextPage = 0;
        return new TitleScreen(context, navigator.coins, rotation);
    }

    /** The pages that follow the title, in order. One with nothing to show is null, and is passed over. */
    Screen next() {
        List<Supplier<@Nullable Screen>> pages = List.of(
                this::scoreboardCode,
                this::demo,
                this::bestReplay,
                this::topTen,
                this::eventTopTen,
                () -> new HowToPlayScreen(context, catalogue.settings));
        while (nextPage < pages.size()) {
            Screen next = pages.get(nextPage++).get();
            if (next != null) {
                return next;
            }
        }
        return title();
    }

    private @Nullable Screen scoreboardCode() {
        QrCode code = navigator.scoreboardAddress == null ? null : navigator.scoreboardAddress.get();
        return code != null && QrCodeScreen.fits(context.page(), code) ? new QrCodeScreen(context, code) : null;
    }

    private Screen demo() {
        Rules rules = catalogue
                .rules(catalogue.solo(), Profile.NORMAL)
                .withHandling(Handling.NORMAL)
                .withStartLevel(1);
        Match match = new Match(new MatchSetup(Modes.MARATHON, rules, navigator.seeds.forDemonstration()));
        boolean audible = adjustments.attractSound();
        return new DemoScreen(
                context, navigator.present(match, catalogue.solo(), audible ? 1 : 0), navigator.coins, audible);
    }

    private @Nullable Screen bestReplay() {
        Standings standings = allTime();
        byte[] bytes = store.bestReplay(rotation.table());
        if (bytes == null || standings.scores().isEmpty()) {
            return null;
        }
        try {
            Playback playback = new Playback(ReplayFormat.read(bytes, "the best replay"));
            return new BestReplayScreen(
                    context,
                    playback,
                    navigator.present(playback, adjustments.attractSound()),
                    standings,
                    navigator.coins);
        } catch (BadInputException unplayable) {
            // The score stands without its replay, and `wallkick replay verify` says what is wrong with the file.
            return null;
        }
    }

    private @Nullable Screen topTen() {
        Standings standings = allTime();
        return standings.scores().isEmpty() ? null : new ScoresScreen(context, standings);
    }

    /** It is left out while it only repeats the other. */
    private @Nullable Screen eventTopTen() {
        Standings event = Standings.event(rotation.featured(), rotation.table(), store);
        return event.scores().isEmpty() || event.entries().equals(allTime().entries())
                ? null
                : new ScoresScreen(context, event);
    }

    private Standings allTime() {
        return Standings.allTime(rotation.featured(), rotation.table(), store);
    }
}
