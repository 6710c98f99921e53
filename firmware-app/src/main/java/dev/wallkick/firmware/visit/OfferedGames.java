package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.replay.Recorder;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.controls.HeldButtons;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.Coins;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The games that this cabinet can offer: the layout, rules, price, seed and score table of each. */
public final class OfferedGames {
    private static final Handling GENTLE = new Handling(18, 6, 10, 60, 12, 24);
    private static final int PRO_DAS = 7;

    public final VisitSettings settings;
    public final HeldButtons buttons;
    public final CabinetParts parts;
    public final Store store;
    public final Coins coins;
    public final Seeds seeds;
    private @Nullable Layout solo;
    private @Nullable TableId defaultTable;
    private @Nullable PlayableDrills drills;
    private byte @Nullable [] tape;

    public OfferedGames(VisitSettings settings, CabinetParts parts) {
        this.settings = settings;
        this.parts = parts;
        store = parts.store();
        coins = new Coins(store, parts.adjustments());
        seeds = new Seeds(parts.entropy());
        buttons = new HeldButtons(settings.scheme(), parts.switches());
    }

    public Selection defaultSelection(int seat) {
        return new Selection(seat, settings.mode(), settings.profile(), Rival.REGULAR);
    }

    /** The default game, or Marathon if that keeps no scores. */
    public Selection rankedDefault() {
        Selection selection = defaultSelection(0);
        return selection.mode().ranking() == Mode.UNRANKED ? selection.with(Modes.MARATHON) : selection;
    }

    public boolean isRankedDefault(Selection game) {
        return game.mode().equals(rankedDefault().mode())
                && game.profile() == rankedDefault().profile()
                && game.level() == 0;
    }

    public TableId defaultTable() {
        if (defaultTable == null) {
            defaultTable = table(rankedDefault());
        }
        return defaultTable;
    }

    public TableId table(Selection selection) {
        if (!selection.isModern()) {
            return new TableId(selection.mode().id(), selection.profile().id(), solo().columns(), solo().rows(), "");
        }
        return TableId.of(selection.mode().id(), selection.profile().id(), rules(solo(), selection));
    }

    /** Every game that may have a table. */
    public List<Selection> games() {
        List<Selection> games = new ArrayList<>();
        for (Mode mode : Modes.all()) {
            for (Profile profile : Profile.values()) {
                Selection game = defaultSelection(0).with(mode).with(profile);
                if (game.profile() == profile) {
                    games.addAll(game.isModern() ? starts(game) : List.of(game));
                }
            }
        }
        return games;
    }

    /** That game at each level that it may start at. None is below the config's. */
    public List<Selection> starts(Selection game) {
        List<Selection> starts = new ArrayList<>(List.of(game.atLevel(0)));
        Rules usual = game.mode().rulesFrom(settings.rules());
        for (int level = usual.startLevel() + 1;
                level < usual.lowestStartLevel() + game.mode().startLevels();
                level++) {
            starts.add(game.atLevel(level));
        }
        return starts;
    }

    public int startLevel(Selection game) {
        return rules(solo(), game).startLevel();
    }

    public boolean fitsTwoPeople() {
        return Layout.fits(parts.width(), parts.height(), 2);
    }

    public boolean hasRoomForSecondPerson() {
        return settings.players() == 2 && fitsTwoPeople();
    }

    /** Versus, and the races that suit the panel. */
    public List<Mode> forTwo() {
        List<Mode> modes = new ArrayList<>(List.of(Modes.VERSUS));
        Layout halves = layout(defaultSelection(0).joined());
        for (Mode race : Modes.races()) {
            if (race.suits(halves.columns(), halves.rows())) {
                modes.add(race);
            }
        }
        return modes;
    }

    public Turns turns() {
        return settings.scheme() == Scheme.FOUR_BUTTON ? Turns.CLOCKWISE_ONLY : Turns.BOTH_WAYS;
    }

    /** For one of a game's people. The engine takes inputs. */
    public PlayerControls controls(Selection game, int player, Match match, IntConsumer engine) {
        int seat = game.people() == 2 ? player : game.seat();
        return new PlayerControls(
                buttons, seat, game.profileOf(player), settings.holdChord(), match.game(player), player, engine);
    }

    public Layout solo() {
        if (solo == null) {
            solo = Layout.of(
                    parts.width(), parts.height(), parts.mono(), 1, parts.look().bigCells());
        }
        return solo;
    }

    public Layout layout(Selection selection) {
        boolean bigCells = parts.look().bigCells();
        if (selection.isAgainstBot()) {
            return Layout.againstBot(parts.width(), parts.height(), parts.mono(), bigCells);
        }
        return selection.people() == 1 ? solo() : Layout.of(parts.width(), parts.height(), parts.mono(), 2, bigCells);
    }

    /** The layout for a match that was played before, perhaps on another cabinet. */
    public Layout layoutFor(MatchSetup setup) throws BadInputException {
        int columns = setup.rules().width();
        int rows = setup.rules().height();
        Optional<Layout> layout = Layout.forField(
                parts.width(), parts.height(), parts.mono(), setup.mode().players(), columns, rows);
        if (layout.isEmpty()) {
            throw tooSmall("this replay", columns, rows);
        }
        return layout.get();
    }

    public boolean offers(Mode mode) {
        return mode.suits(solo().columns(), solo().rows());
    }

    /** A player's own handling goes with their control panel. */
    public MatchSetup setup(Selection selection, Layout layout, long seed) {
        Mode mode = selection.mode();
        Rules rules = rules(layout, selection);
        if (!rules.isModern()) {
            return new MatchSetup(mode, rules, seed);
        }
        Handling own = selection.own().over(rules.handling());
        int visitor = selection.playerAt(selection.seat());
        Handling other = selection
                .ownOf(1 - visitor)
                .over(rules(layout, selection.profileOf(1 - visitor)).handling());
        return new MatchSetup(mode, rules.withHandling(visitor == 0 ? own : other), seed)
                .withSecondHandling(visitor == 0 ? other : own)
                .withHandicaps(selection.handicapOf(0), selection.handicapOf(1));
    }

    /** A game at level 1 whose pieces hang until they are dropped. */
    public MatchSetup tryout(Selection selection) {
        Rules rules = rules(solo(), selection.profile()).withStartLevel(1);
        return new MatchSetup(
                Modes.ENDLESS,
                rules.withHandling(selection.own().over(rules.handling()).withGravity(false)),
                0);
    }

    private Rules rules(Layout layout, Selection game) {
        Rules rules = game.mode().rulesFrom(rules(layout, game.profile()));
        return game.level() > 0 ? rules.withStartLevel(game.level()) : rules;
    }

    public Rules rules(Layout layout, Profile profile) {
        Rules rules = settings.rules();
        return layout.applyTo(rules).withHandling(handling(profile, rules.handling()));
    }

    /** Pro keeps the config's auto-shift delay where that is shorter than its own. */
    private static Handling handling(Profile profile, Handling normal) {
        int das = Math.min(normal.das(), PRO_DAS);
        return switch (profile) {
            case EASY -> GENTLE;
            case NORMAL -> normal;
            case PRO ->
                new Handling(das, 0, Handling.MAX_SOFT_DROP_FACTOR, Handling.NORMAL.lockDelay(), 0, 0)
                        .withInitialActions(true);
        };
    }

    /** Reads the shipped drills the first time that it is called. */
    public PlayableDrills drills() {
        if (drills == null) {
            boolean holds = settings.holdChord() || settings.scheme().buttons().contains(Button.HOLD);
            drills = new PlayableDrills(
                    rules(solo(), Profile.NORMAL), turns(), holds, settings.drills(), store, parts.entropy());
        }
        return drills;
    }

    /** One game is played at a time, so all record on one tape. A new one for each would bring on full collections. */
    byte[] tape() {
        if (tape == null) {
            tape = Recorder.newTape();
        }
        return tape;
    }

    public BadInputException tooSmall(String what, int columns, int rows) {
        Layout plain = Layout.of(parts.width(), parts.height(), parts.mono(), 1, false);
        Rules largest = Rules.STANDARD;
        String fix = "Use a panel of at least " + columns + "x" + rows + ".";
        if (columns <= plain.columns() && rows <= plain.rows()) {
            fix = "Set big_cells = false in [look].";
        } else if (columns > largest.width() || rows > largest.height()) {
            fix = "No cabinet's is larger than " + largest.width() + "x" + largest.height() + ": use a smaller board.";
        }
        return new BadInputException(what + " needs a field of " + columns + "x" + rows + ", and this " + parts.width()
                + "x" + parts.height() + " panel has one of " + solo().columns() + "x" + solo().rows()
                + ". " + fix);
    }
}
