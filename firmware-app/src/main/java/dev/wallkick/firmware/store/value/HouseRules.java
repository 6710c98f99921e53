package dev.wallkick.firmware.store.value;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.HexFormat;
import java.util.StringJoiner;

/** Says how a config has changed the game. The words are saved as part of a table's name, so they must not change. */
public final class HouseRules {
    /** The other profiles bring their own delays, whatever the config says. */
    private static final String PROFILE_WITH_CONFIGURED_DELAYS = "normal";

    private static final int FACINGS = 4;

    private HouseRules() {}

    /** Auto-shift and soft drop are a player's own taste, and change no table. */
    public static String describe(String profile, Rules played) {
        if (!played.isModern()) {
            // The older rulesets take nothing from the config.
            return "";
        }
        StringJoiner changes = new StringJoiner(", ");
        note(changes, "level ", played.startLevel(), Rules.STANDARD.startLevel());
        if (profile.equals(PROFILE_WITH_CONFIGURED_DELAYS)) {
            note(changes, "lock ", played.handling().lockDelay(), Handling.NORMAL.lockDelay());
            note(changes, "entry ", played.handling().entryDelay(), Handling.NORMAL.entryDelay());
            note(changes, "clear ", played.handling().clearDelay(), Handling.NORMAL.clearDelay());
        }
        int kicks = fingerprint(played.kicks());
        if (kicks == fingerprint(KickTable.SRS_PLUS)) {
            changes.add("kicks srs-plus");
        } else if (kicks != fingerprint(KickTable.SRS)) {
            changes.add("kicks ".concat(HexFormat.of().toHexDigits(kicks)));
        }
        return changes.toString();
    }

    private static void note(StringJoiner changes, String label, int value, int usual) {
        if (value != usual) {
            changes.add(label.concat(Integer.toString(value)));
        }
    }

    private static int fingerprint(KickTable kicks) {
        long hash = 0;
        for (Piece piece : new Piece[] {Piece.T, Piece.I}) {
            for (int turn = 0; turn < 2 * FACINGS; turn++) {
                int quarters = turn % 2 == 0 ? Facing.CLOCKWISE : Facing.ANTICLOCKWISE;
                int count = kicks.count(piece, turn / 2, quarters);
                hash = Hashes.mix(hash, count);
                for (int kick = 0; kick < count; kick++) {
                    hash = Hashes.mix(hash, kicks.dx(piece, turn / 2, quarters, kick));
                    hash = Hashes.mix(hash, kicks.dy(piece, turn / 2, quarters, kick));
                }
            }
        }
        return (int) hash;
    }
}
