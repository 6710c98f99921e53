package dev.wallkick.sim.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** Reduces a picture to the colours that a palette can hold, by halving the group of colours that errs most. */
final class MedianCut {
    /** A pixel that lets the frame before show through. */
    static final int CLEAR = -1;

    static final int CLEAR_INDEX = 0;

    private static final int MOST_COLOURS = 255;
    private static final List<IntUnaryOperator> CHANNELS = List.of(Rgb::red, Rgb::green, Rgb::blue);

    /** Counting the pixels keeps a large plain area true, where a tint would show. */
    private record Use(int colour, int pixels) {}

    private MedianCut() {}

    /** At least one pixel must be other than {@link #CLEAR}. */
    static BufferedImage reduce(int[] pixels, int width, int height) {
        List<Group> groups = split(uses(pixels));
        int[] table = new int[groups.size() + 1];
        Map<Integer, Integer> indexes = new HashMap<>();
        for (int index = 1; index < table.length; index++) {
            Group group = groups.get(index - 1);
            table[index] = group.meanColour();
            for (Use use : group.uses) {
                indexes.put(use.colour, index);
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

    private static List<Use> uses(int[] pixels) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int pixel : pixels) {
            if (pixel != CLEAR) {
                counts.merge(pixel, 1, Integer::sum);
            }
        }
        return counts.entrySet().stream()
                .map(count -> new Use(count.getKey(), count.getValue()))
                .toList();
    }

    private static List<Group> split(List<Use> uses) {
        List<Group> groups = new ArrayList<>(List.of(new Group(uses)));
        while (groups.size() < Math.min(MOST_COLOURS, uses.size())) {
            Group worst = groups.stream()
                    .max(Comparator.comparingDouble(group -> group.error))
                    .orElseThrow();
            groups.remove(worst);
            groups.add(worst.half(true));
            groups.add(worst.half(false));
        }
        return groups;
    }

    /** Colours that will share one entry, and the channel in which their mean serves them worst. */
    private static final class Group {
        private final List<Use> uses;
        private IntUnaryOperator worstChannel = Rgb::red;
        private double error;

        Group(List<Use> uses) {
            this.uses = uses;
            for (IntUnaryOperator channel : CHANNELS) {
                double mean = mean(channel);
                double squares = 0;
                for (Use use : uses) {
                    double off = channel.applyAsInt(use.colour) - mean;
                    squares += off * off * use.pixels;
                }
                if (squares > error) {
                    worstChannel = channel;
                    error = squares;
                }
            }
        }

        Group half(boolean darker) {
            double middle = mean(worstChannel);
            return new Group(uses.stream()
                    .filter(use -> (worstChannel.applyAsInt(use.colour) <= middle) == darker)
                    .toList());
        }

        int meanColour() {
            return Rgb.of((int) Math.round(mean(Rgb::red)), (int) Math.round(mean(Rgb::green)), (int)
                    Math.round(mean(Rgb::blue)));
        }

        private double mean(IntUnaryOperator channel) {
            long total = 0;
            long pixels = 0;
            for (Use use : uses) {
                total += (long) channel.applyAsInt(use.colour) * use.pixels;
                pixels += use.pixels;
            }
            return total / (double) pixels;
        }
    }
}
