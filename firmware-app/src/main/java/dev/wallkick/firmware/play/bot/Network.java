package dev.wallkick.firmware.play.bot;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * The strongest style for a game alone. A plan earns the rows that it sends, and a small neural network, trained by self-play, says how
 * many more its position will lead to. The network adds up the weights of the position's {@link Features} for 32 units.
 * Those above zero count: the first 16 for the position and the rest against it.
 */
final class Network implements Judge {
    /** The score of one row sent, and the scale of the weights. */
    static final int ROW = 256;

    /** A row counts this many hundredths of one that is sent a piece earlier. */
    static final int PATIENCE = 97;

    /** The launcher's quick compiler has no vectors, so four units of 16 bits share each long. */
    static final int LONGS_PER_FEATURE = 8;

    /** Each lock costs the square of the rows by which the stack is nearer to the top than this. */
    private static final int HEADROOM = 10;

    private static final int CRAMPED_LOCK = 3;

    /** The network does not know the field's height, so the last rows cost extra. */
    private static final int LAST_ROWS = 8;

    private static final int DANGER = 25;

    private static final long EACH_UNIT = 0x0001_0001_0001_0001L;

    /** Sums start from here, so that none borrows from its neighbour and the top bit is the sign. */
    private static final long ZEROS = EACH_UNIT << 15;

    private static final long[] SHIPPED =
            read(Objects.requireNonNull(Network.class.getResourceAsStream("network.bin")));

    private final Features features = new Features();
    private final int height;
    private final long[] weights;

    Network(int height) {
        this(height, SHIPPED);
    }

    Network(int height, long[] weights) {
        this.height = height;
        this.weights = weights;
    }

    /** Reads the longs of each feature in turn, big-endian, and closes the stream. */
    static long[] read(InputStream file) {
        long[] weights = new long[Features.COUNT * LONGS_PER_FEATURE];
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(file))) {
            for (int at = 0; at < weights.length; at++) {
                weights[at] = in.readLong();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return weights;
    }

    @Override
    public int reward(Plan before, Plan after, int pose, int lines) {
        int cramp = Math.max(0, after.board.stackHeight() + HEADROOM - height);
        return before.reward * 100 / PATIENCE + ROW * after.lastAttack - CRAMPED_LOCK * cramp * cramp;
    }

    @Override
    public int worth(Plan plan) {
        int excess = Math.max(0, plan.board.stackHeight() + LAST_ROWS - height);
        return promise(plan) * PATIENCE / 100 - DANGER * excess * excess;
    }

    /** The network's own output. */
    int promise(Plan plan) {
        int count = features.find(plan);
        return half(count, 0) - half(count, LONGS_PER_FEATURE / 2);
    }

    /** The sum of 16 units. */
    private int half(int count, int offset) {
        long[] weights = this.weights;
        int[] found = features.found;
        long first = ZEROS;
        long second = ZEROS;
        long third = ZEROS;
        long fourth = ZEROS;
        for (int index = 0; index < count; index++) {
            int at = found[index] * LONGS_PER_FEATURE + offset;
            first += weights[at];
            second += weights[at + 1];
            third += weights[at + 2];
            fourth += weights[at + 3];
        }
        // The product adds the four units of a long into its top one.
        return (int) (((positive(first) + positive(second) + positive(third) + positive(fourth)) * EACH_UNIT) >>> 48);
    }

    private static long positive(long units) {
        return units & (((units >>> 15) & EACH_UNIT) * Short.MAX_VALUE);
    }
}
