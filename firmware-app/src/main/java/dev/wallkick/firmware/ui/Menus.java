package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.ui.attract.AttractScreen;
import dev.wallkick.firmware.ui.menu.JoinScreen;
import dev.wallkick.firmware.ui.menu.MenuScreen;
import dev.wallkick.firmware.ui.menu.ResumeScreen;
import dev.wallkick.firmware.ui.menu.SidesScreen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.DrillCards;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.DrillGroup;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.PlayableDrills;
import dev.wallkick.firmware.visit.Referee;
import dev.wallkick.firmware.visit.Rival;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.Profile;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The questions of the menu, and where each answer leads. */
final class Menus extends Questions {
    private static final Sprite DOTS =
            new Sprite("......../SS.OO.TT/SS.OO.TT/......../......../II.LL.ZZ/II.LL.ZZ/........");

    private final Stage stage;
    private final Referee referee;

    Menus(ScreenContext context, Stage stage, Referee referee) {
        super(context);
        this.stage = stage;
        this.referee = referee;
    }

    @Override
    Menu ask(String name, String heading, @Nullable Selection selection, Runnable back) {
        return super.ask(name, heading, selection, back).picturesFirst();
    }

    private void askRival(Selection any) {
        Selection selection = any.with(Modes.VERSUS);
        Selection alone = selection.with(Rival.REGULAR);
        Menu menu = ask("menu-rival", "RIVAL", alone, () -> askMode(selection));
        for (Rival rival : Rival.values()) {
            Selection chosen = selection.with(rival);
            boolean present = rival == selection.rival();
            if (rival != Rival.PERSON) {
                Card card = new Card(
                        Sprites.bot(rival.ordinal()),
                        rival.name(),
                        List.of("EASY", "MEDIUM", "HARD").get(rival.ordinal()));
                menu.add(card, present, () -> askProfile(chosen, () -> askRival(chosen)));
            } else if (offered.hasRoomForSecondPerson()) {
                Card card = new Card(Sprites.TWO_PEOPLE, "FRIEND", page.either("DUEL OR RACE", "1P VS 2P"));
                menu.add(card, present, () -> go.show(new JoinScreen(context, chosen, () -> askRival(chosen))));
            }
        }
        Card length = new Card(new Numeral(selection.firstTo()), "FIRST TO");
        menu.add(length, () -> askLength(selection.with(any.rival())));
    }

    private void askLength(Selection selection) {
        Menu menu = ask("menu-length", "FIRST TO", selection.with(Rival.REGULAR), () -> askRival(selection));
        addLengths(menu, "", selection.firstTo(), games -> askRival(selection.withFirstTo(games)));
    }

    void askSides(Selection selection, Runnable back) {
        go.show(new SidesScreen(
                context,
                selection,
                (chosen, seat) -> askName(chosen, seat, named -> askSides(named, back), () -> askSides(chosen, back)),
                back));
    }

    void askMode(Selection selection) {
        askMode(selection, false);
    }

    /** A tournament that is on has a card here too, for those who walk up to go on with it. */
    private void askMode(Selection selection, boolean onMore) {
        Selection alone = selection.with(Rival.REGULAR);
        boolean walkedUp = go.screen() instanceof AttractScreen || go.screen() instanceof ResumeScreen;
        boolean tourney = referee.isOn();
        Menu menu = ask("menu-mode", "MENU", alone, go::title);
        if (tourney) {
            menu.add(tourneyCard(), () -> go.tournament(false));
        }
        for (ModeGroup group : ModeGroup.values()) {
            List<Mode> modes = modesOf(group);
            boolean present = group == ModeGroup.of(alone.mode()) && !(tourney && walkedUp);
            if (modes.size() == 1) {
                menu.add(card(modes.get(0)), present, () -> askAboutMode(alone.with(modes.get(0))));
            } else if (!modes.isEmpty()) {
                menu.add(group.card(), present, () -> askGame(alone, group, DrillGroup.KICKS));
            }
        }
        menu.add(new Card(DOTS, "MORE", "SCORES"), onMore, () -> askMore(alone, ""));
    }

    private List<Mode> modesOf(ModeGroup group) {
        return Arrays.stream(Modes.all())
                .filter(mode -> ModeGroup.of(mode) == group && offered.offers(mode))
                .toList();
    }

    /** The drills stand here by their own groups, which saves a question. */
    private void askGame(Selection selection, ModeGroup group, DrillGroup drills) {
        Selection within = ModeGroup.of(selection.mode()) == group
                ? selection
                : selection.with(modesOf(group).get(0));
        Menu menu = ask("menu-game", group.name(), selection, () -> askMode(within));
        for (Mode mode : modesOf(group)) {
            if (mode.playsDrills()) {
                addDrillGroups(menu, selection.with(mode), drills);
            } else {
                menu.add(card(mode), mode.equals(selection.mode()), () -> askAboutMode(selection.with(mode)));
            }
        }
    }

    /** Goes back to the card of the mode that was chosen. */
    private void backToCard(Selection selection, DrillGroup drills) {
        ModeGroup group = ModeGroup.of(selection.mode());
        if (modesOf(group).size() > 1) {
            askGame(selection, group, drills);
        } else {
            askMode(selection);
        }
    }

    private void askMore(Selection visitor, String present) {
        Menu menu = ask(MenuScreen.MORE, "MORE", visitor, () -> askMode(visitor, true));
        String name = visitor.nameOf(0);
        menu.add(
                new Card(Sprites.CUP, "SCORES", page.either("AND REPLAYS", "REPLAYS")),
                () -> new TableMenus(context, stage, () -> askMore(visitor, "")).askTable(visitor, visitor));
        menu.add(
                new Card(Sprites.PLAYER, "NAME", name.isEmpty() ? "WHO?" : name),
                present.equals("NAME"),
                () -> askName(visitor, visitor.seat(), this::askMode, () -> askMore(visitor, "NAME")));
        menu.add(
                new Card(HandlingMenus.SLIDERS, "HANDLING", name.isEmpty() ? "YOUR OWN" : name),
                () -> askHandling(visitor));
        menu.add(tourneyCard(), () -> go.tournament(false));
    }

    private Card tourneyCard() {
        return new Card(TournamentMenus.TREE, "TOURNEY", referee.isOn() ? "PLAY ON" : "3 TO 16");
    }

    private void askAboutMode(Selection selection) {
        Runnable back = () -> backToCard(selection, DrillGroup.KICKS);
        if (selection.mode().playsDrills()) {
            askGame(selection, ModeGroup.LEARN, DrillGroup.KICKS);
        } else if (selection.mode().players() == 2) {
            askRival(selection);
        } else if (offered.starts(selection).size() > 1) {
            askLevel(selection, back);
        } else {
            askProfile(selection, back);
        }
    }

    private void askLevel(Selection selection, Runnable back) {
        Menu menu = ask("menu-level", "START AT", selection, back).alike();
        for (Selection chosen : offered.starts(selection)) {
            menu.add(
                    new Card(new Numeral(offered.startLevel(chosen)), "LEVEL"),
                    chosen.level() == selection.level(),
                    () -> askProfile(chosen, () -> askLevel(chosen, back)));
        }
    }

    /** Handling is for the modern rules, so it is shown and tried on those, whichever mode the visitor came from. */
    private void askHandling(Selection visitor) {
        new HandlingMenus(context, stage, player -> askMode(player.with(visitor.mode())))
                .askWho(visitor.with(Modes.ENDLESS));
    }

    private void askProfile(Selection selection, Runnable back) {
        if (!selection.isModern()) {
            go.game(selection);
            return;
        }
        Menu menu = ask("menu-profile", "PROFILE", selection, back);
        for (Profile profile : Profile.values()) {
            String feel = List.of("SLOW", "USUAL", "FASTEST").get(profile.ordinal());
            Card card = new Card(Sprites.of(profile.id()), profile.name(), feel);
            menu.add(card, profile == selection.profile(), () -> go.game(selection.with(profile)));
        }
    }

    private void addDrillGroups(Menu menu, Selection selection, DrillGroup present) {
        PlayableDrills drills = offered.drills();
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
        Menu menu = ask("menu-drill", "DRILL", selection, () -> backToCard(selection, group))
                .alike();
        boolean allPassed = true;
        for (int index = 0; index < course.size(); index++) {
            int chosen = index;
            if (drills.groupOf(course.get(index)) == group) {
                boolean firstLeft = allPassed && !drills.isPassed(course.get(index));
                allPassed &= !firstLeft;
                menu.add(
                        DrillCards.ofDrill(course.get(index), index, drills.isPassed(course.get(index))),
                        firstLeft,
                        () -> go.lesson(new Lesson(drills, selection, course, chosen, true)));
            }
        }
    }

    private static Card card(Mode mode) {
        return new Card(Sprites.of(mode.id()), mode.name().toUpperCase(Locale.ROOT), summary(mode));
    }

    private static String summary(Mode mode) {
        if (mode.lineGoal() > 0) {
            return mode.lineGoal() + " LINES";
        } else if (mode.tickLimit() > 0) {
            return new Text().time(mode.tickLimit()).toString();
        }
        return mode.garbageGoal() > 0 ? mode.garbageGoal() + " ROWS" : mode.motto();
    }
}
