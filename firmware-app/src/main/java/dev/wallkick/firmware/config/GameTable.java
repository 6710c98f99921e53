package dev.wallkick.firmware.config;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.SearchAllowance;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Key;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Table;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.InputSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code [game]} and the files that it names. */
final class GameTable {
    private final Rules rules;
    private final Key modeKey;
    private final Mode mode;
    private final Profile profile;
    private final NamedFiles files;
    private final List<Path> drillFiles;

    GameTable(Table table, NamedFiles files) {
        this.files = files;
        Rules usual = Rules.STANDARD;
        rules = usual.withHandling(handling(table)
                        .withInitialActions(table.key("initial_turn").flag(false)))
                .withKicks(kicks(table.key("rotation"), table.key("kicks"), files))
                .withPreviews(table.key("previews").number(1, Rules.MAX_PREVIEWS, usual.previews()))
                .withStartLevel(table.key("start_level").number(1, Rules.MAX_START_LEVEL, usual.startLevel()));
        modeKey = table.key("mode");
        mode = mode(modeKey);
        profile = table.key("profile").choice(Profile.values(), Profile.NORMAL);
        drillFiles = files.filesIn(table.key("drills"), DrillFormat.EXTENSION);
    }

    void checkModeOn(Layout layout) {
        layout.refusal(mode).ifPresent(modeKey::reject);
    }

    /** Reads the drills too, now that the field is known. */
    VisitSettings playedWith(InputTables inputs, Layout layout, boolean phones) {
        return new VisitSettings(
                rules,
                mode,
                profile,
                inputs.scheme(),
                inputs.holdChord(),
                phones ? 2 : inputs.players(),
                drillsThatFit(layout, inputs));
    }

    private static boolean turnsOneWay(InputTables inputs) {
        InputSettings wired = inputs.settings();
        boolean lacksOne = wired.isWired(0, Button.ROTATE_CW) && !wired.isWired(0, Button.ROTATE_CCW);
        return lacksOne || inputs.scheme() == Scheme.FOUR_BUTTON;
    }

    private List<Drill> drillsThatFit(Layout layout, InputTables inputs) {
        boolean halfTurns = inputs.settings().isWired(0, Button.ROTATE_HALF);
        List<Drill> drills = new ArrayList<>();
        SearchAllowance allowance = new SearchAllowance();
        for (Path file : drillFiles) {
            try {
                Drill drill = DrillFormat.readSolvable(
                        file, rules.kicks(), Turns.of(!turnsOneWay(inputs), halfTurns), allowance);
                if (!drill.fits(layout.applyTo(rules))) {
                    throw Problems.ofFile(
                            file.toString(),
                            "the drill needs a field of " + drill.width() + "x" + drill.heightOn(layout.columns())
                                    + ", and this cabinet's is " + layout.columns() + "x" + layout.rows(),
                            "Draw a board that suits the field");
                }
                if (drill.needsHold()
                        && !inputs.holdChord()
                        && !inputs.settings().isWired(0, Button.HOLD)) {
                    throw Problems.ofFile(
                            file.toString(),
                            "the drill's solution holds a piece, and this cabinet cannot",
                            "Wire hold, or set hold_chord = true");
                }
                drills.add(drill);
            } catch (BadInputException refusal) {
                files.skip(refusal);
            }
        }
        return List.copyOf(drills);
    }

    private static Handling handling(Table table) {
        Handling usual = Handling.NORMAL;
        return new Handling(
                table.key("das").number(0, Handling.MAX_FRAMES, usual.das()),
                table.key("arr").number(0, Handling.MAX_FRAMES, usual.arr()),
                table.key("soft_drop_factor").number(1, Handling.MAX_SOFT_DROP_FACTOR, usual.softDropFactor()),
                table.key("lock_delay").number(0, Handling.MAX_FRAMES, usual.lockDelay()),
                table.key("entry_delay").number(0, Handling.MAX_FRAMES, usual.entryDelay()),
                table.key("clear_delay").number(0, Handling.MAX_FRAMES, usual.clearDelay()));
    }

    private static KickTable kicks(Key rotation, Key key, NamedFiles files) {
        boolean plus = rotation.choice(List.of("srs", "srs-plus"), "srs").equals("srs-plus");
        Path file = files.file(key);
        if (plus && file != null) {
            rotation.reject("the kick file replaces these kicks", "Remove this line, or the one with kicks");
        } else if (plus) {
            return KickTable.SRS_PLUS;
        }
        try {
            return file == null ? KickTable.SRS : KickFile.read(file);
        } catch (BadInputException refusal) {
            key.reject(refusal);
            return KickTable.SRS;
        }
    }

    private static Mode mode(Key key) {
        List<String> ids = ModeName.all();
        return Modes.all()[ids.indexOf(key.choice(ids, Modes.MARATHON.id()))];
    }
}
