package dev.wallkick.firmware.play.replay;

import static dev.wallkick.firmware.play.replay.RulesFormat.u16;
import static dev.wallkick.firmware.play.replay.RulesFormat.u8;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The part of a replay that holds its {@link MatchSetup}. Reading throws IllegalArgumentException on a bad value. */
final class SetupFormat {
    private static final String RULESET_OF_VERSION_1 = "modern-1";

    /** Added to the number of goals of a drill that allows hold. */
    private static final int WITH_HOLD = 0x80;

    /** In place of a goal's lines, says that the rows of a shape follow. */
    private static final int SHAPE = 0x7F;

    private SetupFormat() {}

    static void write(DataOutputStream out, MatchSetup setup, int version) throws IOException {
        writeName(out, setup.mode().id());
        out.writeLong(setup.seed());
        if (version > 1) {
            writeName(out, setup.rules().rulesetName());
        }
        RulesFormat.write(out, setup.rules(), version);
        writeScenario(out, setup.scenario());
        if (hasSecondHandling(setup, version)) {
            RulesFormat.writeHandling(out, setup.rules(1).handling(), version);
        }
        if (hasHandicaps(setup, version)) {
            out.writeByte(setup.handicap(0));
            out.writeByte(setup.handicap(1));
        }
    }

    static MatchSetup read(ByteBuffer in, int version, String name) throws BadInputException {
        String modeId = readName(in);
        Mode mode = Modes.byId(modeId);
        if (mode == null) {
            throw unknown(name, "mode", modeId);
        }
        long seed = in.getLong();
        String rulesetName = version > 1 ? readName(in) : RULESET_OF_VERSION_1;
        Rules usual = Rules.named(rulesetName);
        if (usual == null) {
            throw unknown(name, "ruleset", rulesetName);
        }
        Rules rules = RulesFormat.read(in, usual, version);
        if (!mode.rulesFrom(rules).equals(rules)) {
            throw new IllegalArgumentException("its mode is not played by its rules");
        }
        MatchSetup setup = new MatchSetup(mode, rules, seed, readScenario(in, rules.width()));
        if (hasSecondHandling(setup, version)) {
            setup = setup.withSecondHandling(RulesFormat.readHandling(in, version));
        }
        return hasHandicaps(setup, version) ? setup.withHandicaps(u8(in), u8(in)) : setup;
    }

    private static boolean hasHandicaps(MatchSetup setup, int version) {
        return version > 2 && setup.mode().sendsGarbage();
    }

    private static boolean hasSecondHandling(MatchSetup setup, int version) {
        return version > 1 && setup.mode().players() == 2;
    }

    private static BadInputException unknown(String file, String kind, String name) {
        return new BadInputException(file + ": this release has no " + kind + " " + Words.quote(name)
                + ". Upgrade Wallkick to play the replay.");
    }

    private static void writeName(DataOutputStream out, String name) throws IOException {
        out.writeByte(name.length());
        out.writeBytes(name);
    }

    private static String readName(ByteBuffer in) {
        byte[] name = new byte[u8(in)];
        in.get(name);
        return new String(name, StandardCharsets.US_ASCII);
    }

    private static void writeScenario(DataOutputStream out, Scenario scenario) throws IOException {
        writeRows(out, scenario.terrain());
        out.writeShort(scenario.pieceCount());
        for (int index = 0; index < scenario.pieceCount(); index++) {
            out.writeByte(scenario.piece(index).letter());
        }
        out.writeByte(scenario.goalCount() | (scenario.hasGoal() && scenario.allowsHold() ? WITH_HOLD : 0));
        for (int index = 0; index < scenario.goalCount(); index++) {
            Goal goal = scenario.goal(index);
            if (goal.isBuilding()) {
                out.writeByte(SHAPE);
                writeRows(out, goal.shape());
                continue;
            }
            out.writeByte(goal.lines());
            out.writeByte(goal.spin());
            out.writeBoolean(goal.needsPerfectClear());
            out.writeBoolean(goal.needsKick());
        }
    }

    private static void writeRows(DataOutputStream out, int[] rows) throws IOException {
        out.writeByte(rows.length);
        for (int row : rows) {
            out.writeShort(row);
        }
    }

    private static int[] readRows(ByteBuffer in) {
        int[] rows = new int[u8(in)];
        Arrays.setAll(rows, y -> u16(in));
        return rows;
    }

    private static Scenario readScenario(ByteBuffer in, int width) {
        int[] terrain = readRows(in);
        Playfield.checkTerrain(width, terrain);
        Piece[] queue = new Piece[u16(in)];
        for (int index = 0; index < queue.length; index++) {
            Piece piece = Piece.ofLetter((char) u8(in));
            if (piece == null) {
                throw new IllegalArgumentException("its queue holds an unknown piece");
            }
            queue[index] = piece;
        }
        int goalsAndHold = u8(in);
        Goal[] goals = new Goal[goalsAndHold & ~WITH_HOLD];
        for (int index = 0; index < goals.length; index++) {
            int lines = in.get();
            goals[index] = lines == SHAPE
                    ? Goal.building(readRows(in))
                    : new Goal(lines, in.get(), in.get() != 0, in.get() != 0);
        }
        Scenario scenario = new Scenario(terrain, queue, goals);
        return goalsAndHold >= WITH_HOLD ? scenario.withHold() : scenario;
    }
}
