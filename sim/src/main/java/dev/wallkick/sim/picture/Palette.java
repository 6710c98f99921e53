package dev.wallkick.sim.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Reduces a picture to the colours that one GIF frame can hold, by median cut. */
final class Palette {
    /** A pixel that lets the frame before show through. */
    static final int CLEAR = -1;

    static final int CLEAR_INDEX = 0;

    private static final int MOST_COLOURS = 255;
    private static final List<IntUnaryOperator> CHANNELS = List.of(Rgb::red, Rgb::green, Rgb::blue);

    private Palette() {}

    static BufferedImage reduce(int[] pixels, int width, int height) {
        int[] colours = Arrays.stream(pixels)
                .filter(pixel -> pixel != CLEAR)
                .distinct()
                .sorted()
                .toArray();
        List<Box> boxes = cut(colours);
        int[] table = new int[boxes.size() + 1];
        Map<Integer, Integer> indexes = new HashMap<>();
        indexes.put(CLEAR, CLEAR_INDEX);
        for (int index = 1; index < table.length; index++) {
            Box box = boxes.get(index - 1);
            table[index] = box.mean();
            for (int colour : box.colours) {
                indexes.put(colour, index);
            }
        }
        IndexColorModel model =
                new IndexColorModel(Byte.SIZE, table.length, table, 0, false, CLEAR_INDEX, DataBufferByte.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] data = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int at = 0; at < pixels.length; at++) {
            data[at] = indexes.getOrDefault(pixels[at], CLEAR_INDEX).byteValue();
        }
        return image;
    }

    private static List<Box> cut(int[] colours) {
        List<Box> boxes = new ArrayList<>(List.of(new Box(colours)));
        while (boxes.size() < Math.min(MOST_COLOURS, colours.length)) {
            Box widest =
                    boxes.stream().max(Comparator.comparingInt(box -> box.span)).orElseThrow();
            boxes.remove(widest);
            boxes.add(widest.half(true));
            boxes.add(widest.half(false));
        }
        return boxes;
    }

    /** Some colours, and the channel in which they differ most. */
    private static final class Box {
        private final int[] colours;
        private IntUnaryOperator channel = Rgb::red;
        private int lowest;
        private int span;

        Box(int[] colours) {
            this.colours = colours;
            for (IntUnaryOperator candidate : CHANNELS) {
                int low = Integer.MAX_VALUE;
                int high = 0;
                for (int colour : colours) {
                    low = Math.min(low, candidate.applyAsInt(colour));
                    high = Math.max(high, candidate.applyAsInt(colour));
                }
                if (high - low > span) {
                    channel = candidate;
                    lowest = low;
                    span = high - low;
                }
            }
        }

        Box half(boolean darker) {
            int middle = lowest + span / 2;
            return new Box(Arrays.stream(colours)
                    .filter(colour -> (channel.applyAsInt(colour) <= middle) == darker)
                    .toArray());
        }

        int mean() {
            return Rgb.of(mean(Rgb::red), mean(Rgb::green), mean(Rgb::blue));
        }

        private int mean(IntUnaryOperator of) {
            return Arrays.stream(colours).map(of).sum() / Math.max(1, colours.length);
        }
    }
}
