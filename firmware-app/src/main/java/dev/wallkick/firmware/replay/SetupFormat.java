package dev.wallkick.firmware.replay;

import static dev.wallkick.firmware.replay.RulesFormat.u16;
import static dev.wallkick.firmware.replay.RulesFormat.u8;

import dev.wallkick.firmware.engine.Goal;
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
    private static final String RULESET_OF_VERSION_1 = "modern-1";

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
        return hasSecondHandling(setup, version)
                ? setup.withSecondHandling(RulesFormat.readHandling(in, version))
                : setup;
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
}
