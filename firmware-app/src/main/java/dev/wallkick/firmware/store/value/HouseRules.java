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
        boolean builtIn = kicks == fingerprint(KickTable.SRS) || kicks == fingerprint(KickTable.SRS_PLUS);
        long halfTurns = mix(kicks, played.kicks(), Facing.HALF_TURN);
        if (builtIn && halfTurns != mix(kicks, KickTable.SRS, Facing.HALF_TURN)) {
            // Half turns name a table only where the quarter turns would not, so that older names still hold.
            changes.add("kicks ".concat(HexFormat.of().toHexDigits((int) halfTurns)));
        } else if (kicks == fingerprint(KickTable.SRS_PLUS)) {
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
        return (int) mix(0, kicks, Facing.CLOCKWISE, Facing.ANTICLOCKWISE);
    }

    private static long mix(long start, KickTable kicks, int... turns) {
        long hash = start;
        for (Piece piece : new Piece[] {Piece.T, Piece.I}) {
            for (int facing = 0; facing < Facing.COUNT; facing++) {
                for (int quarters : turns) {
                    hash = Hashes.mix(hash, kicks.count(piece, facing, quarters));
                    for (int offset : kicks.kicks(piece, facing, quarters)) {
                        hash = Hashes.mix(hash, offset);
                    }
                }
            }
        }
        return hash;
    }
}
