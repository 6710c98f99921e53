package dev.wallkick.sim.picture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Encodes a looping animation as its pictures arrive. Each frame holds only the pixels that changed. */
final class Gif {
    private static final String METADATA = "javax_imageio_gif_image_1.0";
    private static final int MILLIS_PER_DELAY = 10;
    private static final int SHORTEST_DELAY = 2;
    private static final int LONGEST_DELAY = 0xFFFF;
    /** Dropping the low bits of the glow halves the file, and cannot be seen. */
    private static final int KEPT_BITS = 0xF8F8F8;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream output = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private int[] shown = new int[0];
    private boolean begun;
    /** A frame waits for the next one, since only that tells how long it lasts. */
    private @Nullable Patch waiting;

    private record Patch(BufferedImage image, Rectangle place, long fromMillis) {}

    /** Adds the picture that is on show from that time. All pictures have the size of the first. */
    void add(BufferedImage picture, long millis) throws IOException {
        int width = picture.getWidth();
        int[] pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
        if (shown.length == 0) {
            shown = new int[pixels.length];
            Arrays.fill(shown, GifPalette.CLEAR);
        }
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int at = 0; at < pixels.length; at++) {
            int colour = pixels[at] & KEPT_BITS;
            pixels[at] = colour == shown[at] ? GifPalette.CLEAR : colour;
            if (colour != shown[at]) {
                shown[at] = colour;
                changed.add(at % width, at / width);
                changed.add(at % width + 1, at / width + 1);
            }
        }
        if (!changed.isEmpty()) {
            writeWaiting(millis);
            waiting = new Patch(
                    GifPalette.reduce(crop(pixels, width, changed), changed.width, changed.height), changed, millis);
        }
    }

    /** Ends the animation at that time and returns the file. At least one picture must have been added. */
    byte[] finish(long millis) throws IOException {
        writeWaiting(millis);
        writer.endWriteSequence();
        writer.dispose();
        output.close();
        return bytes.toByteArray();
    }

    private static int[] crop(int[] pixels, int width, Rectangle part) {
        int[] cropped = new int[part.width * part.height];
        for (int row = 0; row < part.height; row++) {
            System.arraycopy(pixels, (part.y + row) * width + part.x, cropped, row * part.width, part.width);
        }
        return cropped;
    }

    private void writeWaiting(long untilMillis) throws IOException {
        Patch patch = waiting;
        if (patch == null) {
            return;
        }
        long delay = untilMillis / MILLIS_PER_DELAY - patch.fromMillis / MILLIS_PER_DELAY;
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(descriptor(patch.place));
        root.appendChild(control(Math.max(SHORTEST_DELAY, Math.min(LONGEST_DELAY, delay))));
        if (!begun) {
            writer.setOutput(output);
            writer.prepareWriteSequence(null);
            root.appendChild(loopForEver());
            begun = true;
        }
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch.image), plain);
        metadata.mergeTree(METADATA, root);
        writer.writeToSequence(new IIOImage(patch.image, null, metadata), plain);
    }

    private static IIOMetadataNode descriptor(Rectangle place) {
        IIOMetadataNode node = new IIOMetadataNode("ImageDescriptor");
        node.setAttribute("imageLeftPosition", Integer.toString(place.x));
        node.setAttribute("imageTopPosition", Integer.toString(place.y));
        node.setAttribute("imageWidth", Integer.toString(place.width));
        node.setAttribute("imageHeight", Integer.toString(place.height));
        node.setAttribute("interlaceFlag", "FALSE");
        return node;
    }

    private static IIOMetadataNode control(long delay) {
        IIOMetadataNode node = new IIOMetadataNode("GraphicControlExtension");
        node.setAttribute("disposalMethod", "doNotDispose");
        node.setAttribute("userInputFlag", "FALSE");
        node.setAttribute("transparentColorFlag", "TRUE");
        node.setAttribute("transparentColorIndex", Integer.toString(GifPalette.CLEAR_INDEX));
        node.setAttribute("delayTime", Long.toString(delay));
        return node;
    }

    private static IIOMetadataNode loopForEver() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }
}
