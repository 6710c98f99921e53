package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.bot.Turns;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.render.Layout;
import dev.wallkick.firmware.store.TableId;
import dev.wallkick.firmware.text.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The games that this cabinet can offer: the layout, rules and score table of each. */
final class Catalogue {
    private final FlowSettings settings;
    private final FlowParts panel;
    private @Nullable Layout solo;
    private @Nullable TableId defaultTable;
    private @Nullable Syllabus syllabus;

    Catalogue(FlowSettings settings, FlowParts panel) {
        this.settings = settings;
        this.panel = panel;
    }

    Selection defaultSelection(int seat) {
        return new Selection(seat, settings.mode(), settings.profile(), Rival.REGULAR);
    }

    /** The default game, or Marathon if that keeps no scores. */
    Selection rankedDefault() {
        Selection selection = defaultSelection(0);
        return selection.mode().ranking() == Mode.UNRANKED ? selection.with(Modes.MARATHON) : selection;
    }

    boolean isRankedDefault(Selection game) {
        return game.mode().equals(rankedDefault().mode()) && game.profile() == settings.profile();
    }

    TableId defaultTable() {
        if (defaultTable == null) {
            defaultTable = table(rankedDefault());
        }
        return defaultTable;
    }

    TableId table(Selection selection) {
        return new TableId(selection.mode().id(), selection.profile().id(), solo().columns(), solo().rows());
    }

    boolean fitsTwoPeople() {
        return Layout.fits(panel.width(), panel.height(), 2);
    }

    boolean hasRoomForSecondPerson() {
        return settings.players() == 2 && fitsTwoPeople();
    }

    Turns turns() {
        return settings.scheme() == Scheme.FOUR_BUTTON ? Turns.CLOCKWISE_ONLY : Turns.BOTH_WAYS;
    }

    Layout solo() {
        if (solo == null) {
            solo = Layout.of(
                    panel.width(), panel.height(), panel.mono(), 1, panel.look().bigCells());
        }
        return solo;
    }

    Layout layout(Selection selection) {
        boolean bigCells = panel.look().bigCells();
        if (selection.isAgainstBot()) {
            return Layout.againstBot(panel.width(), panel.height(), panel.mono(), bigCells);
        }
        return selection.people() == 1 ? solo() : Layout.of(panel.width(), panel.height(), panel.mono(), 2, bigCells);
    }

    /** The layout for a match that was played before, perhaps on another cabinet. */
    Layout layoutFor(MatchSetup setup) throws BadInputException {
        int columns = setup.rules().width();
        int rows = setup.rules().height();
        Optional<Layout> layout = Layout.forField(
                panel.width(), panel.height(), panel.mono(), setup.mode().players(), columns, rows);
        if (layout.isEmpty()) {
            throw tooSmall("this replay", columns, rows);
        }
        return layout.get();
    }

    Rules rules(Layout layout, Profile profile) {
        Rules rules = settings.rules();
        return layout.applyTo(rules).withHandling(profile.handling(rules.handling()));
    }

    /** Reads the shipped drills the first time that it is called. */
    Syllabus syllabus() {
        if (syllabus == null) {
            syllabus = new Syllabus(rules(solo(), Profile.NORMAL), turns(), settings.drills());
        }
        return syllabus;
    }

    BadInputException tooSmall(String what, int columns, int rows) {
        Layout plain = Layout.of(panel.width(), panel.height(), panel.mono(), 1, false);
        Rules largest = Rules.STANDARD;
        String fix = "Use a panel of at least " + columns + "x" + rows + ".";
        if (columns <= plain.columns() && rows <= plain.rows()) {
            fix = "Set big_cells = false in [look].";
        } else if (columns > largest.width() || rows > largest.height()) {
            fix = "No cabinet's is larger than " + largest.width() + "x" + largest.height() + ": use a smaller board.";
        }
        return new BadInputException(what + " needs a field of " + columns + "x" + rows + ", and this " + panel.width()
                + "x" + panel.height() + " panel has one of " + solo().columns() + "x" + solo().rows()
                + ". " + fix);
    }
}
