package dev.wallkick.hal;

import java.util.Arrays;

/** A picture of gamma-encoded {@code 0xRRGGBB} pixels, origin top left, and how brightly to show it. */
public final class Frame {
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

    /** Does nothing outside the frame. */
    public void set(int x, int y, int rgb) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            pixels[y * width + x] = rgb;
        }
    }

    /** Fills the part of a rectangle that lies inside the frame. */
    public void fill(int left, int top, int columns, int rows, int rgb) {
        int fromX = Math.max(left, 0);
        int toX = Math.min(left + columns, width);
        int toY = Math.min(top + rows, height);
        for (int y = Math.max(top, 0); y < toY; y++) {
            for (int index = y * width + fromX, end = y * width + toX; index < end; index++) {
                pixels[index] = rgb;
            }
        }
    }

    public void clear() {
        Arrays.fill(pixels, 0);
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
