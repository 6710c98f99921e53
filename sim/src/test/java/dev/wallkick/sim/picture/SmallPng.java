package dev.wallkick.sim.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;

/** A PNG with a palette, which takes a third of the room in the repository. */
public final class SmallPng {
    private SmallPng() {}

    public static byte[] encode(BufferedImage picture) throws IOException {
        int width = picture.getWidth();
        int[] pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
        Arrays.setAll(pixels, at -> pixels[at] & 0xFFFFFF);
        return Png.encode(MedianCut.reduce(pixels, width, picture.getHeight()));
    }
}
