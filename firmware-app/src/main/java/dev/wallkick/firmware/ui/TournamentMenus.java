package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.tournament.Tournament.Format;
import dev.wallkick.firmware.ui.menu.SignInScreen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.tournament.Bracket;
import dev.wallkick.firmware.ui.tournament.Call;
import dev.wallkick.firmware.ui.tournament.CallScreen;
import dev.wallkick.firmware.ui.tournament.LeavesScreen;
import dev.wallkick.firmware.ui.tournament.Podium;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions that begin and run a tournament, and where each answer leads. */
final class TournamentMenus extends Questions {
    static final Sprite TREE = new Sprite("III...../..#...../..###.../LLL.#.../....#***/SSS.#.../..###.../TTT.....");

    private static final Sprite CROWN =
            new Sprite("......../*..**..*/*..**..*/**.**.**/********/*Z*II*Z*/********/........");
    private static final Sprite SKIP =
            new Sprite("......../L..L...L/LL.LL..L/LLLLLL.L/LLLLLL.L/LL.LL..L/L..L...L/........");
    private static final Sprite BACK_ARROW =
            new Sprite("..I...../.II...../IIIIIII./.II....I/..I....I/.......I/..IIIII./........");
    private static final Sprite DOOR =
            new Sprite(".######./.#....#./.#....#./.#....#./.#..*.#./.#....#./.#....#./########");

    private final Referee referee;

    /** They outlast a menu that times out while the host goes round the room for names. */
    private final List<String> entrants = new ArrayList<>();

    /** Whether these screens were reached through the service menu. The call ends that right. */
    private boolean owner;

    private @Nullable Bout called;

    TournamentMenus(ScreenContext context, Referee referee) {
        super(context);
        this.referee = referee;
    }

    void open(boolean owner, boolean afterGame) {
        this.owner = owner;
        if (afterGame || (referee.isOn() && !owner)) {
            call(afterGame);
        } else {
            askWhatNext();
        }
    }

    /** Once there is no one left to call, it is the podium. */
    private void call(boolean afterGame) {
        owner = false;
        Tournament tournament = referee.current();
        Bout next = tournament == null ? null : tournament.next();
        if (tournament == null) {
            go.title();
        } else if (next == null) {
            offered.parts.sound().play(Cue.RECORD);
            go.show(new LeavesScreen(
                    context, "podium", new Podium(page, tournament.podium()), afterGame, this::askWhatNext));
        } else {
            boolean drawn = afterGame && tournament.toBeat().isEmpty() && isReplayed(next);
            called = next;
            Call call = new Call(page, tournament, next, true, drawn);
            go.show(new CallScreen(context, call, afterGame, this::play, this::askWhatNext));
        }
    }

    /** Whether the bout of the last call has had another game, and no more wins. */
    private boolean isReplayed(Bout bout) {
        return called != null
                && bout.games().size() > called.games().size()
                && bout.firstWins() == called.firstWins()
                && bout.secondWins() == called.secondWins();
    }

    private void play(int from) {
        if (referee.isOn()) {
            go.game(referee.next(from));
        } else {
            call(false);
        }
    }

    private void askWhatNext() {
        Tournament tournament = referee.current();
        if (tournament == null) {
            askFormat(Format.KNOCKOUT);
            return;
        }
        Bout next = tournament.next();
        Runnable call = () -> call(false);
        Menu menu = ask("menu-tournament", "TOURNEY", null, next == null ? go::title : call);
        if (next == null) {
            menu.add(new Card(Sprites.PLUS, "NEW", "3 TO 16"), () -> askFormat(tournament.format()));
            menu.add(new Card(Sprites.CUP, "PODIUM", tournament.podium().get(0) + " WON"), call);
        } else {
            menu.add(new Card(Sprites.PLAY, "PLAY", next.first() + " V " + next.second()), call);
        }
        menu.add(
                new Card(TREE, tournament.format() == Format.KNOCKOUT ? "BRACKET" : "WINS", "SO FAR"),
                () -> go.show(
                        new LeavesScreen(context, "bracket", Bracket.of(page, tournament), false, this::askWhatNext)));
        if (tournament.canJoin()) {
            menu.add(
                    new Card(Sprites.PLUS, "JOIN", "A GUEST"),
                    () -> askName(tournament.names(), this::join, this::askWhatNext));
        }
        if (referee.mayMoveOn(owner)) {
            addRulings(menu, tournament);
        }
        menu.add(new Card(DOOR, "LEAVE", next == null ? "" : "FOR NOW"), go::title);
    }

    /** Whoever pressed last gives a name that is not among those. */
    private void askName(List<String> taken, Consumer<String> done, Runnable back) {
        go.show(new SignInScreen(context, go.screen().lastSeat(), taken, done, back));
    }

    private void join(String name) {
        referee.join(name);
        call(false);
    }

    private void addRulings(Menu menu, Tournament tournament) {
        Bout next = tournament.next();
        for (String name : next == null ? List.<String>of() : List.of(next.first(), next.second())) {
            // A narrow panel shows only a label's start at once, and the name is what tells the two cards apart.
            String label = page.width() < Page.WIDE ? name + " PASSES" : "PASS " + name;
            addRuling(menu, SKIP, label, "NOT HERE", () -> referee.pass(name, owner));
        }
        if (referee.mayRule(owner) && tournament.canTakeBack()) {
            addRuling(menu, BACK_ARROW, "TAKE BACK", "THE LAST", () -> referee.takeBack(owner));
        }
        if (referee.mayRule(owner)) {
            menu.addPage(new Card(Sprites.PLAYER, "RENAME", "A PLAYER"), () -> renames(tournament.names()));
        }
        if (next != null) {
            addRuling(menu, Sprites.QUIT, "ABANDON", "FOR GOOD", () -> referee.abandon(owner));
        }
    }

    private Menu renames(List<String> names) {
        Menu menu = new Menu("RENAME", false);
        for (String old : names) {
            Consumer<String> rename = name -> {
                referee.rename(old, name, owner);
                afterRuling();
            };
            menu.add(new Card(Sprites.PLAYER, old, "RENAME"), () -> askName(names, rename, this::askWhatNext));
        }
        return menu;
    }

    private void addRuling(Menu menu, Picture picture, String label, String caption, Runnable ruling) {
        menu.addQuestion(new Card(picture, label, caption), label + "?", () -> {
            ruling.run();
            afterRuling();
        });
    }

    /** The owner of a locked cabinet stays in the menu, since another ruling would take the code again. */
    private void afterRuling() {
        if (referee.mayMoveOn(false) || referee.current() == null) {
            call(false);
        } else {
            askWhatNext();
        }
    }

    private void askFormat(Format present) {
        Menu menu = ask("menu-format", "FORMAT", null, () -> {
            entrants.clear();
            go.title();
        });
        for (Format format : Format.values()) {
            Card card = format == Format.KNOCKOUT
                    ? new Card(TREE, "KNOCKOUT", page.either("LOSER IS OUT", "ONE LIFE"))
                    : new Card(CROWN, "STAY ON", page.either("WHILE YOU WIN", "2 ROUNDS"));
            menu.add(card, format == present, () -> askContest(format));
        }
    }

    private void askContest(Format format) {
        Menu menu = ask("menu-contest", "GAME", null, () -> askFormat(format)).alike();
        for (Mode mode : referee.games()) {
            String how = mode.players() == 1 ? "IN TURNS" : mode.isRace() ? "A RACE" : "GARBAGE";
            menu.add(
                    new Card(Sprites.of(mode.solo().id()), mode.name().toUpperCase(Locale.ROOT), how),
                    () -> askFirstTo(format, mode));
        }
    }

    private void askFirstTo(Format format, Mode mode) {
        Menu menu = ask("menu-first-to", "FIRST TO", null, () -> askContest(format));
        addLengths(menu, "A MATCH", 1, firstTo -> askEntrants(format, mode, firstTo));
    }

    private void askEntrants(Format format, Mode mode, int firstTo) {
        Runnable again = () -> askEntrants(format, mode, firstTo);
        Menu menu = ask("menu-entrants", "PLAYERS", null, () -> askFirstTo(format, mode));
        int count = entrants.size();
        if (count < Tournament.MOST) {
            String caption = count < Tournament.FEWEST ? "NEED " + (Tournament.FEWEST - count) : count + " SO FAR";
            Consumer<String> enter = name -> {
                entrants.add(name);
                again.run();
            };
            menu.add(new Card(Sprites.PLUS, "ADD", caption), () -> askName(List.copyOf(entrants), enter, again));
        }
        if (count >= Tournament.FEWEST) {
            menu.add(new Card(new Numeral(count), "START", "PLAYERS"), () -> {
                referee.begin(format, mode, firstTo, List.copyOf(entrants));
                entrants.clear();
                call(false);
            });
        }
        for (String name : entrants) {
            menu.add(
                    new Card(Sprites.PLAYER, name, "TAKE OUT"),
                    () -> menu.ask(Sprites.QUIT, name + " OUT?", () -> {
                        entrants.remove(name);
                        again.run();
                    }));
        }
    }
}
