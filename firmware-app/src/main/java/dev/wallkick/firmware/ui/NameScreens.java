package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Standing;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.game.InitialsScreen;
import dev.wallkick.firmware.ui.game.StandingScreen;
import dev.wallkick.firmware.ui.menu.SignInScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.owner.Adjustments;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds the screens that ask for a name and tell how it stands. One with nothing to tell is null. */
record NameScreens(ScreenContext context, Store store, Adjustments adjustments) {
    Screen signIn(int seat, List<String> leftOut, Consumer<String> done, Runnable back) {
        Predicate<String> refused = name -> leftOut.contains(name) || adjustments.refuses(name);
        Consumer<String> met = name -> {
            store.meet(name);
            done.accept(name);
        };
        return new SignInScreen(context, seat, recentNames(refused), refused, met, back);
    }

    Screen initials(Round round) {
        Predicate<String> refused = adjustments::refuses;
        return new InitialsScreen(context, round, recentNames(refused), refused);
    }

    /** The owner may have emptied the table since the game. */
    @Nullable
    Screen rank(Round round, TableId table) {
        TopTen standings = round.place() != Store.NO_PLACE
                ? TopTen.allTime(round.selection, table, store)
                : TopTen.event(round.selection, table, store);
        int place = standings.placeOf(Objects.requireNonNull(round.saved()));
        return place == Store.NO_PLACE ? null : new StandingScreen(context, round, standings, place);
    }

    /** Only a personal best is worth a screen in a tournament, or once the top ten has shown the place. */
    @Nullable
    Screen standing(Round round) {
        Standing standing = round.standing();
        boolean placeUnseen = round.selection.fixture() == null && !(round.earnsName() && round.place() >= 0);
        return standing != null && (standing.beatsEarlierBest() || placeUnseen)
                ? new StandingScreen(context, round, standing)
                : null;
    }

    private List<String> recentNames(Predicate<String> refused) {
        List<String> names = new ArrayList<>(store.recentPlayers());
        // Earlier releases kept this one apart.
        if (!store.lastName().isEmpty() && !names.contains(store.lastName())) {
            names.add(store.lastName());
        }
        names.removeIf(refused);
        return names;
    }
}
