package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Standing;
import dev.wallkick.firmware.ui.game.InitialsScreen;
import dev.wallkick.firmware.ui.game.ResultsScreen;
import dev.wallkick.firmware.ui.game.StandingScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Round;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The screens between a game's results and the offer of another: a name, the top ten, and how that name stands. */
final class Epilogue {
    private Epilogue() {}

    /** The one that follows a screen, passing over those with nothing to ask or tell. Null after the last. */
    static @Nullable Screen after(Screen shown, Round round, ScreenContext context) {
        boolean earned = shown instanceof ResultsScreen && round.earnsName();
        if (earned && round.selection.nameOf(0).isEmpty()) {
            return new InitialsScreen(context, round);
        }
        boolean ranked = shown instanceof InitialsScreen || (earned && round.selection.fixture() == null);
        Screen rank = ranked ? rank(round, context) : null;
        return rank != null || shown.name.equals("standing") ? rank : standing(round, context);
    }

    /** The owner may have emptied the table since the game. */
    private static @Nullable Screen rank(Round round, ScreenContext context) {
        TopTen standings = round.place() != Store.NO_PLACE
                ? TopTen.allTime(round.selection, context.offered())
                : TopTen.event(round.selection, context.offered());
        int place = standings.placeOf(Objects.requireNonNull(round.saved()));
        return place == Store.NO_PLACE ? null : new StandingScreen(context, round, standings, place);
    }

    /** Only a personal best is worth a screen in a tournament, or once the top ten has shown the place. */
    private static @Nullable Screen standing(Round round, ScreenContext context) {
        Standing standing = round.standing();
        boolean placeUnseen = round.selection.fixture() == null && !(round.earnsName() && round.place() >= 0);
        return standing != null && (standing.beatsEarlierBest() || placeUnseen)
                ? new StandingScreen(context, round, standing)
                : null;
    }
}
