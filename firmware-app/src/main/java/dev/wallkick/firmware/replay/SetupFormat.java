package dev.wallkick.firmware.replay;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.Handling;
import dev.wallkick.firmware.engine.KickTable;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Playfield;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The part of a replay that holds its {@link MatchSetup}. Reading throws IllegalArgumentException on a bad value. */
final class SetupFormat {
    private SetupFormat() {}

    static void write(DataOutputStream out, MatchSetup setup) throws IOException {
        out.writeByte(setup.mode().id().length());
        out.writeBytes(setup.mode().id());
        out.writeLong(setup.seed());
        writeRules(out, setup.rules());
        writeScenario(out, setup.scenario());
    }

    static MatchSetup read(ByteBuffer in, String name) throws BadInputException {
        byte[] id = new byte[u8(in)];
        in.get(id);
        String modeId = new String(id, StandardCharsets.US_ASCII);
        Mode mode = Modes.byId(modeId);
        if (mode == null) {
            throw new BadInputException(name + ": this release has no mode " + Words.quote(modeId)
                    + ". Upgrade Wallkick to play the replay.");
        }
        long seed = in.getLong();
        Rules rules = readRules(in);
        return new MatchSetup(mode, rules, seed, readScenario(in, rules.width()));
    }

    private static void writeRules(DataOutputStream out, Rules rules) throws IOException {
        out.writeByte(rules.width());
        out.writeByte(rules.height());
        out.writeByte(rules.spawnDrop());
        out.writeByte(rules.previews());
        out.writeByte(rules.startLevel());
        Handling handling = rules.handling();
        out.writeShort(handling.das());
        out.writeShort(handling.arr());
        out.writeShort(handling.softDropFactor());
        out.writeShort(handling.lockDelay());
        out.writeShort(handling.entryDelay());
        out.writeShort(handling.clearDelay());
        writeKicks(out, rules.kicks(), Piece.T);
        writeKicks(out, rules.kicks(), Piece.I);
    }

    private static Rules readRules(ByteBuffer in) {
        return Rules.STANDARD
                .withField(u8(in), u8(in), u8(in))
                .withPreviews(u8(in))
                .withStartLevel(u8(in))
                .withHandling(new Handling(u16(in), u16(in), u16(in), u16(in), u16(in), u16(in)))
                .withKicks(new KickTable(readKicks(in), readKicks(in)));
    }

    private static void writeKicks(DataOutputStream out, KickTable kicks, Piece piece) throws IOException {
        for (int turn = 0; turn < KickTable.TURNS; turn++) {
            int from = turn / 2;
            boolean clockwise = turn == KickTable.turnIndex(from, true);
            int count = kicks.count(piece, from, clockwise);
            out.writeByte(count);
            for (int kick = 0; kick < count; kick++) {
                out.writeByte(kicks.dx(piece, from, clockwise, kick));
                out.writeByte(kicks.dy(piece, from, clockwise, kick));
            }
        }
    }

    private static int[][] readKicks(ByteBuffer in) {
        int[][] lists = new int[KickTable.TURNS][];
        for (int turn = 0; turn < lists.length; turn++) {
            lists[turn] = new int[2 * u8(in)];
            for (int index = 0; index < lists[turn].length; index++) {
                lists[turn][index] = in.get();
            }
        }
        return lists;
    }

    private static void writeScenario(DataOutputStream out, Scenario scenario) throws IOException {
        int[] terrain = scenario.terrain();
        out.writeByte(terrain.length);
        for (int row : terrain) {
            out.writeShort(row);
        }
        out.writeShort(scenario.pieceCount());
        for (int index = 0; index < scenario.pieceCount(); index++) {
            out.writeByte(scenario.piece(index).letter());
        }
        out.writeByte(scenario.goalCount());
        for (int index = 0; index < scenario.goalCount(); index++) {
            Goal goal = scenario.goal(index);
            out.writeByte(goal.lines());
            out.writeByte(goal.spin());
            out.writeBoolean(goal.needsPerfectClear());
            out.writeBoolean(goal.needsKick());
        }
    }

    private static Scenario readScenario(ByteBuffer in, int width) {
        int[] terrain = new int[u8(in)];
        for (int y = 0; y < terrain.length; y++) {
            terrain[y] = u16(in);
        }
        Playfield.checkTerrain(width, terrain);
        Piece[] queue = new Piece[u16(in)];
        for (int index = 0; index < queue.length; index++) {
            Piece piece = Piece.ofLetter((char) u8(in));
            if (piece == null) {
                throw new IllegalArgumentException("its queue holds an unknown piece");
            }
            queue[index] = piece;
        }
        Goal[] goals = new Goal[u8(in)];
        for (int index = 0; index < goals.length; index++) {
            goals[index] = new Goal(in.get(), in.get(), in.get() != 0, in.get() != 0);
        }
        return new Scenario(terrain, queue, goals);
    }

    private static int u8(ByteBuffer in) {
        return Byte.toUnsignedInt(in.get());
    }

    private static int u16(ByteBuffer in) {
        return Short.toUnsignedInt(in.getShort());
    }
}
