package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.attract.AttractScreen;
import dev.wallkick.firmware.ui.menu.JoinScreen;
import dev.wallkick.firmware.ui.menu.ResumeScreen;
import dev.wallkick.firmware.ui.menu.SidesScreen;
import dev.wallkick.firmware.ui.menu.TopTenScreen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.DrillCards;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.DrillGroup;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.OwnHandling;
import dev.wallkick.firmware.visit.PlayableDrills;
import dev.wallkick.firmware.visit.Rival;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.Profile;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** The questions of the menu, and where each answer leads. */
final class Menus {

    private final Navigator go;
    private final ScreenContext context;
    private final OfferedGames offered;
    private final Store store;

    Menus(Navigator go, ScreenContext context, OfferedGames offered, Store store) {
        this.go = go;
        this.context = context;
        this.offered = offered;
        this.store = store;
    }

    private void askRival(Selection any) {
        Selection selection = any.with(Modes.VERSUS);
        Selection alone = selection.with(Rival.REGULAR);
        Menu menu = go.ask("menu-rival", "RIVAL", alone, () -> askMode(selection));
        for (Rival rival : Rival.values()) {
            Selection chosen = selection.with(rival);
            boolean present = rival == selection.rival();
            if (rival != Rival.PERSON) {
                Card card = new Card(
                        Sprites.bot(rival.ordinal()),
                        rival.name(),
                        List.of("EASY", "MEDIUM", "HARD").get(rival.ordinal()));
                menu.add(card, present, () -> askProfile(chosen));
            } else if (offered.hasRoomForSecondPerson()) {
                menu.add(new Card(Sprites.TWO_PEOPLE, "FRIEND", "1P VS 2P"), present, () -> awaitFriend(chosen));
                menu.add(
                        new Card(Sprites.of("sprint"), "RACE", "1P VS 2P"),
                        any.mode().isRace(),
                        () -> askRace(alone));
            }
        }
        Card length = new Card(new Numeral(selection.firstTo()), "FIRST TO", "");
        menu.add(length, () -> askLength(selection.with(any.rival())));
    }

    private void awaitFriend(Selection selection) {
        go.show(new JoinScreen(context, selection, () -> askRival(selection)));
    }

    private void askRace(Selection alone) {
        Menu menu = go.ask("menu-race", "RACE", alone, () -> askRival(alone));
        for (Mode race : offered.forTwo()) {
            Selection chosen = alone.with(race).with(Rival.PERSON);
            if (race.isRace()) {
                Card card = new Card(Sprites.of(race.solo().id()), chosen.modeLabel(), summary(race.solo()));
                menu.add(card, () -> awaitFriend(chosen));
            }
        }
    }

    private void askLength(Selection selection) {
        Menu menu = go.ask("menu-length", "FIRST TO", selection.with(Rival.REGULAR), () -> askRival(selection))
                .alike();
        for (int games = 1; games <= Selection.LONGEST_MATCH; games++) {
            Selection chosen = selection.withFirstTo(games);
            Card card = new Card(new Numeral(games), games == 1 ? "WIN" : "WINS", "");
            menu.add(card, games == selection.firstTo(), () -> askRival(chosen));
        }
    }

    /** Whoever stands at that control panel picks a name, and gets its handling. */
    void askName(Selection selection, int seat, Consumer<Selection> done, Runnable back) {
        List<String> taken = selection.people() == 2 ? List.of(selection.nameOf(1 - seat)) : List.of();
        go.askName(seat, taken, name -> done.accept(selection.withOwnAt(seat, OwnHandling.load(store, name))), back);
    }

    void askSides(Selection selection, Runnable back) {
        go.show(new SidesScreen(
                context,
                selection,
                offered.forTwo(),
                (chosen, seat) -> askName(chosen, seat, named -> askSides(named, back), () -> askSides(chosen, back)),
                back));
    }

    void askMode(Selection selection) {
        Selection alone = selection.with(Rival.REGULAR);
        boolean walkedUp = go.screen() instanceof AttractScreen || go.screen() instanceof ResumeScreen;
        Menu menu = go.ask("menu-mode", "MODE", alone, go::title);
        for (Mode mode : Modes.all()) {
            Card card = new Card(Sprites.of(mode.id()), alone.with(mode).modeLabel(), summary(mode));
            if (offered.offers(mode)) {
                menu.add(card, mode.equals(selection.mode()), () -> askAboutMode(alone.with(mode)));
            }
        }
        boolean tourney = go.referee.isOn();
        menu.add(
                new Card(TournamentMenus.TREE, "TOURNEY", tourney ? "PLAY ON" : "3 TO 16"),
                tourney && walkedUp,
                () -> go.tournament(false));
        menu.add(
                new Card(Sprites.PLAYER, "NAME", alone.nameOf(0).isEmpty() ? "WHO?" : alone.nameOf(0)),
                () -> askName(alone, alone.seat(), this::askMode, () -> askMode(alone)));
        menu.add(
                new Card(
                        HandlingMenus.SLIDERS,
                        "HANDLING",
                        alone.own().initials.isEmpty() ? "YOUR OWN" : alone.own().initials),
                () -> askHandling(alone));
        menu.add(
                new Card(Sprites.CUP, "SCORES", context.page().either("AND REPLAYS", "REPLAYS")),
                () -> askTable(alone, alone));
    }

    private void askAboutMode(Selection selection) {
        if (selection.mode().playsDrills()) {
            askDrillGroup(selection, DrillGroup.KICKS);
        } else if (selection.mode().players() == 2) {
            askRival(selection);
        } else if (selection.mode().startLevels() > 0) {
            askLevel(selection);
        } else if (selection.isModern()) {
            askProfile(selection);
        } else {
            go.game(selection);
        }
    }

    private void askLevel(Selection selection) {
        Menu menu = go.ask("menu-level", "START AT", selection, () -> askMode(selection))
                .alike();
        for (int level = 0; level < selection.mode().startLevels(); level++) {
            Selection chosen = selection.atLevel(level);
            menu.add(new Card(new Numeral(level), "LEVEL", ""), level == selection.level(), () -> go.game(chosen));
        }
    }

    /** Handling is for the modern rules, so it is shown and tried on those, whichever mode the visitor came from. */
    private void askHandling(Selection visitor) {
        new HandlingMenus(go, store, player -> askMode(player.with(visitor.mode())))
                .askWho(visitor.with(Modes.ENDLESS));
    }

    private void askProfile(Selection selection) {
        Runnable back = selection.mode().players() == 2 ? () -> askRival(selection) : () -> askMode(selection);
        Menu menu = go.ask("menu-profile", "PROFILE", selection, back);
        for (Profile profile : Profile.values()) {
            Card card = new Card(Sprites.of(profile.id()), profile.name(), summary(profile));
            menu.add(card, profile == selection.profile(), () -> go.game(selection.with(profile)));
        }
    }

    private void askDrillGroup(Selection selection, DrillGroup present) {
        PlayableDrills drills = offered.drills();
        Menu menu = go.ask("menu-drill-group", "DRILLS", selection, () -> askMode(selection));
        for (DrillGroup group : DrillGroup.values()) {
            List<Drill> members = drills.all().stream()
                    .filter(drill -> drills.groupOf(drill) == group)
                    .toList();
            if (!members.isEmpty()) {
                int passed = (int) members.stream().filter(drills::isPassed).count();
                menu.add(
                        DrillCards.ofGroup(group, passed, members.size()),
                        group == present,
                        () -> askDrill(selection, group));
            }
        }
    }

    private void askDrill(Selection selection, DrillGroup group) {
        PlayableDrills drills = offered.drills();
        List<Drill> course = drills.all();
        Menu menu = go.ask("menu-drill", "DRILL", selection, () -> askDrillGroup(selection, group))
                .alike();
        for (int index = 0; index < course.size(); index++) {
            int chosen = index;
            if (drills.groupOf(course.get(index)) == group) {
                menu.add(
                        DrillCards.ofDrill(course.get(index), index, drills.isPassed(course.get(index))),
                        () -> go.lesson(new Lesson(drills, selection, course, chosen, true)));
            }
        }
    }

    /** Lists the tables that have scores, and starts on that of a game. */
    private void askTable(Selection visitor, Selection present) {
        Menu menu =
                go.ask("menu-scores", "SCORES", visitor, () -> askMode(visitor)).alike();
        for (Selection game : offered.games()) {
            TopTen standings = TopTen.allTime(game, offered.table(game), store);
            if (!standings.scores().isEmpty()) {
                String best = context.page()
                        .either(standings.scores().get(0).name() + " " + standings.figure(0), standings.figure(0));
                Card card = new Card(
                        Sprites.of(game.mode().id()),
                        game.label(),
                        standings.rules().isEmpty() ? best : "HOUSE RULES");
                menu.add(card, game.label().equals(present.label()), () -> showTable(visitor, standings, 0));
            }
        }
        if (menu.isEmpty()) {
            menu.add(new Card(Sprites.CUP, "NONE YET", "BE FIRST"), () -> askMode(visitor));
        }
    }

    private void showTable(Selection visitor, TopTen standings, int place) {
        IntPredicate watch = chosen -> watch(standings.game(), chosen, () -> showTable(visitor, standings, chosen));
        go.show(new TopTenScreen(context, standings, place, watch, () -> askTable(visitor, standings.game())));
    }

    /** Returns false while the replay has not been read, and if it cannot be shown. */
    private boolean watch(Selection game, int place, Runnable back) {
        byte[] bytes = store.replay(offered.table(game), place);
        try {
            if (bytes != null) {
                go.show(go.replay(ReplayFormat.read(bytes, "the replay"), back));
            }
            return bytes != null;
        } catch (BadInputException unplayable) {
            return false;
        }
    }

    private static String summary(Mode mode) {
        if (mode.lineGoal() > 0) {
            return mode.lineGoal() + " LINES";
        } else if (mode.tickLimit() > 0) {
            return new Text().time(mode.tickLimit()).toString();
        }
        return mode.garbageGoal() > 0 ? mode.garbageGoal() + " ROWS" : mode.motto();
    }

    private static String summary(Profile profile) {
        return switch (profile) {
            case EASY -> "SLOW";
            case NORMAL -> "USUAL";
            case PRO -> "FASTEST";
        };
    }
}
