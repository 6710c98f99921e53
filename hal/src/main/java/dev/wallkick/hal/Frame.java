package dev.wallkick.hal;

import java.util.Arrays;

/** A picture of gamma-encoded {@code 0xRRGGBB} pixels, origin top left, and how brightly to show it. */
public final class Frame {
    /** The quick compiler fills a pixel at a time, so a row this long is sooner copied from the one above. */
    private static final int COPIED_FROM = 16;

    private final int width;
    private final int height;
    private final int[] pixels;
    private int brightness = 100;

    public Frame(int width, int height) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The percentage of full LED duty at which white is shown. */
    public int brightness() {
        return brightness;
    }

    public void setBrightness(int percent) {
        brightness = percent;
    }

    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    /** The pixel at {@code y * width + x}. */
    public int get(int index) {
        return pixels[index];
    }

    /** The frame's own pixels, row by row, for a loop that visits thousands. */
    public int[] pixels() {
        return pixels;
    }

    /** Does nothing outside the frame. */
    public void set(int x, int y, int rgb) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            pixels[y * width + x] = rgb;
        }
    }

    /** Fills the part of a rectangle that lies inside the frame. */
    public void fill(int left, int top, int columns, int rows, int rgb) {
        int fromX = Math.max(left, 0);
        int length = Math.min(left + columns, width) - fromX;
        int first = Math.max(top, 0) * width + fromX;
        int end = Math.min(top + rows, height) * width;
        int[] all = pixels;
        if (length == 1) {
            for (int index = first; index < end; index += width) {
                all[index] = rgb;
            }
            return;
        }
        for (int row = first; row < end && length > 0; row += width) {
            if (row > first && length >= COPIED_FROM) {
                System.arraycopy(all, first, all, row, length);
            } else {
                for (int index = row; index < row + length; index++) {
                    all[index] = rgb;
                }
            }
        }
    }

    public void clear() {
        fill(0, 0, width, height, 0);
    }

    /** Takes the pixels and brightness of a frame of the same size. */
    public void copyFrom(Frame other) {
        System.arraycopy(other.pixels, 0, pixels, 0, pixels.length);
        brightness = other.brightness;
    }

    public boolean looksLike(Frame other) {
        return brightness == other.brightness && Arrays.equals(pixels, other.pixels);
    }
}
