package dev.wallkick.firmware.play.replay;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** The part of a replay that holds the settings of its ruleset. Reading throws IllegalArgumentException on a bad value. */
final class RulesFormat {

    private RulesFormat() {}

    static void write(DataOutputStream out, Rules rules, int version) throws IOException {
        out.writeByte(rules.width());
        out.writeByte(rules.height());
        out.writeByte(rules.spawnDrop());
        out.writeByte(rules.previews());
        if (version > 1) {
            out.writeShort(rules.startLevel());
        } else {
            out.writeByte(rules.startLevel());
        }
        writeHandling(out, rules.handling(), version);
        KickTable kicks = rules.kicks();
        writeKicks(out, kicks, Facing.CLOCKWISE, Facing.ANTICLOCKWISE);
        if (version > 1) {
            writeKicks(out, kicks, Facing.HALF_TURN);
            out.writeBoolean(kicks.hasCentreColumnRule());
            out.writeBoolean(kicks.upgradesOnlyFromFlat());
        }
    }

    static Rules read(ByteBuffer in, Rules usual, int version) {
        Rules rules = usual.withField(u8(in), u8(in), u8(in))
                .withPreviews(u8(in))
                .withStartLevel(version > 1 ? u16(in) : u8(in))
                .withHandling(readHandling(in, version));
        KickTable kicks = new KickTable(readKicks(in, KickTable.TURNS), readKicks(in, KickTable.TURNS));
        if (version > 1) {
            kicks = kicks.withHalfTurns(readKicks(in, Facing.COUNT), readKicks(in, Facing.COUNT))
                    .withExceptions(in.get() != 0, in.get() != 0);
        }
        return rules.withKicks(kicks);
    }

    static void writeHandling(DataOutputStream out, Handling handling, int version) throws IOException {
        out.writeShort(handling.das());
        out.writeShort(handling.arr());
        out.writeShort(handling.softDropFactor());
        out.writeShort(handling.lockDelay());
        out.writeShort(handling.entryDelay());
        out.writeShort(handling.clearDelay());
        if (version > 1) {
            out.writeBoolean(handling.hasInitialActions());
            out.writeBoolean(handling.hasGravity());
        }
    }

    static Handling readHandling(ByteBuffer in, int version) {
        Handling handling = new Handling(u16(in), u16(in), u16(in), u16(in), u16(in), u16(in));
        return version > 1 ? handling.withInitialActions(in.get() != 0).withGravity(in.get() != 0) : handling;
    }

    private static void writeKicks(DataOutputStream out, KickTable kicks, int... turns) throws IOException {
        for (Piece piece : List.of(Piece.T, Piece.I)) {
            for (int from = 0; from < Facing.COUNT; from++) {
                for (int quarters : turns) {
                    out.writeByte(kicks.count(piece, from, quarters));
                    for (int offset : kicks.kicks(piece, from, quarters)) {
                        out.writeByte(offset);
                    }
                }
            }
        }
    }

    private static int[][] readKicks(ByteBuffer in, int turns) {
        int[][] lists = new int[turns][];
        for (int turn = 0; turn < turns; turn++) {
            lists[turn] = new int[2 * u8(in)];
            for (int index = 0; index < lists[turn].length; index++) {
                lists[turn][index] = in.get();
            }
        }
        return lists;
    }

    static int u8(ByteBuffer in) {
        return Byte.toUnsignedInt(in.get());
    }

    static int u16(ByteBuffer in) {
        return Short.toUnsignedInt(in.getShort());
    }
}
