package dev.wallkick.firmware.play.replay;

import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.text.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/** A replay as a file. docs/formats.md gives the layout. */
public final class ReplayFormat {
    /** No replay is larger: the inputs, and room for the longest set-up. */
    public static final int MAX_BYTES = Replay.MAX_INPUT_BYTES + 16 * 1024;

    private static final byte[] MAGIC = {'W', 'K', 'R', 'P'};

    private static final int HEADER_BYTES = MAGIC.length + 1;
    private static final String USE_A_COPY = " Use another copy of the file.";

    private ReplayFormat() {}

    /** A replay that was read is written in the version that it had. */
    public static byte[] write(Replay replay) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.write(MAGIC);
            out.writeByte(replay.version);
            SetupFormat.write(out, replay.setup(), replay.version);
            out.writeInt(replay.ticks());
            out.writeLong(replay.score());
            out.writeLong(replay.hash);
            out.writeInt(replay.inputs.length);
            out.write(replay.inputs);
            out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        } catch (IOException cannotHappenInMemory) {
            throw new UncheckedIOException(cannotHappenInMemory);
        }
        return bytes.toByteArray();
    }

    /** Refuses, under that file name, anything but a whole and unaltered replay of a known version. */
    public static Replay read(byte[] bytes, String name) throws BadInputException {
        int magicBytes = Math.min(bytes.length, MAGIC.length);
        if (bytes.length == 0 || !Arrays.equals(bytes, 0, magicBytes, MAGIC, 0, magicBytes)) {
            throw new BadInputException(
                    name + ": this is not a Wallkick replay. `wallkick scores` lists the cabinet's replay files.");
        }
        int bodyEnd = bytes.length - Integer.BYTES;
        if (bodyEnd < HEADER_BYTES || ByteBuffer.wrap(bytes).getInt(bodyEnd) != checksum(bytes, bodyEnd)) {
            refuseIfNewer(bytes, name, ", or it is damaged");
            throw new BadInputException(
                    name + ": the replay is damaged: it was cut short or altered, so its checksum fails." + USE_A_COPY);
        }
        refuseIfNewer(bytes, name, "");
        try {
            int version = bytes[MAGIC.length];
            require(version > 0, "there is no version 0");
            return readBody(ByteBuffer.wrap(bytes, HEADER_BYTES, bodyEnd - HEADER_BYTES), version, name);
        } catch (BufferUnderflowException e) {
            throw new BadInputException(name + ": the replay is damaged: it ends too soon." + USE_A_COPY);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(name + ": the replay is damaged: " + e.getMessage() + "." + USE_A_COPY);
        }
    }

    private static void refuseIfNewer(byte[] bytes, String name, String doubt) throws BadInputException {
        int version = bytes.length < HEADER_BYTES ? Replay.VERSION : Byte.toUnsignedInt(bytes[MAGIC.length]);
        if (version > Replay.VERSION) {
            throw new BadInputException(name + ": the replay has the newer format version " + version + doubt
                    + ". This release reads up to version " + Replay.VERSION + ": upgrade Wallkick to play it.");
        }
    }

    private static Replay readBody(ByteBuffer in, int version, String name) throws BadInputException {
        MatchSetup setup = SetupFormat.read(in, version, name);
        int ticks = in.getInt();
        require(ticks >= 0 && ticks <= Replay.MAX_TICKS, "it claims to last more than the limit of 12 hours");
        long score = in.getLong();
        long hash = in.getLong();
        int length = in.getInt();
        require(length == in.remaining() && length <= Replay.MAX_INPUT_BYTES, "its inputs have the wrong length");
        byte[] inputs = new byte[length];
        in.get(inputs);
        Replay replay = new Replay(version, setup, inputs, ticks, score, hash);
        checkInputs(replay);
        return replay;
    }

    private static void checkInputs(Replay replay) {
        InputCode codes = new InputCode(replay.inputs, replay.version);
        int end = replay.inputs.length;
        int players = replay.setup().mode().players();
        int tick = 0;
        for (int position = 0; position < end; position = codes.after(position)) {
            require(codes.after(position) <= end, "its last input is cut");
            require(codes.playerAt(position) < players, "it has inputs for a player who is not there");
            require(codes.actionAt(position) < Action.COUNT, "it has an action that this release does not know");
            tick += codes.waitAt(position);
            require(tick <= replay.ticks(), "it has inputs after its end");
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
