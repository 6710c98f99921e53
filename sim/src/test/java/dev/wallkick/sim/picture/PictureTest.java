package dev.wallkick.sim.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.wallkick.hal.Frame;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.junit.jupiter.api.Test;

class PictureTest {
    private static final int ORANGE = 0xF88020;

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static int rgb(BufferedImage image, int x, int y) {
        return image.getRGB(x, y) & 0xFFFFFF;
    }

    @Test
    void ledShowsItsOwnColourAndGlowsOnlyNearby() {
        Frame leds = new Frame(8, 8);
        leds.set(1, 1, ORANGE);
        BufferedImage image = CabinetPainter.picture(List.of(leds), 10);
        assertThat(rgb(image, 15, 15)).isEqualTo(ORANGE);
        assertThat(Rgb.red(rgb(image, 20, 20))).isBetween(Rgb.red(rgb(image, 60, 60)) + 8, 100);
    }

    @Test
    void repaintingOnlyWhatChangedGivesTheSamePixelsAsPaintingAfresh() {
        Random random = new Random(1);
        Frame leds = new Frame(12, 9);
        List<Frame> panels = List.of(leds);
        CabinetPainter reused = new CabinetPainter(panels, 5);
        for (int change = 0; change < 60; change++) {
            leds.set(random.nextInt(12), random.nextInt(9), random.nextBoolean() ? 0 : random.nextInt(1 << 24));
            reused.paint(panels);
            assertThat(pixels(reused.image())).isEqualTo(pixels(CabinetPainter.picture(panels, 5)));
        }
        assertThat(reused.paint(panels).isEmpty()).isTrue();
    }

    @Test
    void panelsFitAnySpaceWithoutOverlapOrFractions() {
        List<Frame> panels = List.of(new Frame(10, 20), new Frame(32, 8));
        for (int side = 40; side < 900; side += 37) {
            Arrangement fitted = Arrangement.of(panels, Arrangement.pitchToFit(panels, side, side));
            Rectangle second = fitted.places().get(1);
            assertThat(Math.max(fitted.width(), fitted.height())).isBetween(side / 2, side);
            assertThat(second.intersects(fitted.places().get(0))).isFalse();
            assertThat(second.width).isEqualTo(32 * (second.height / 8));
        }
    }

    @Test
    void pngAtScaleOneIsTheLedsThemselves() throws IOException {
        Frame leds = new Frame(3, 2);
        leds.set(2, 1, 0x010203);
        byte[] file = Png.encode(CabinetPainter.picture(List.of(leds), 1));
        int black = 0xFF000000;
        assertThat(pixels(ImageIO.read(new ByteArrayInputStream(file))))
                .containsExactly(black, black, black, black, black, 0xFF010203);
    }

    @Test
    void gifHoldsOnlyChangesAndKeepsTime() throws IOException {
        Frame leds = new Frame(20, 10);
        Film film = new Film(List.of(leds), 1, 0);
        film.offer(() -> List.of(leds), 33);
        leds.set(7, 3, ORANGE);
        film.offer(() -> List.of(leds), 66);
        film.offer(() -> List.of(leds), 970);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(film.finish())));

        assertThat(reader.getNumImages(true)).isEqualTo(2);
        assertThat(reader.read(0).getWidth()).isEqualTo(20);
        assertThat(pixels(reader.read(1))).containsExactly(0xFF000000 | ORANGE);
        assertThat(attribute(reader, 1, "ImageDescriptor", "imageLeftPosition")).isEqualTo("7");
        assertThat(attribute(reader, 0, "GraphicControlExtension", "delayTime")).isEqualTo("6");
        assertThat(attribute(reader, 1, "GraphicControlExtension", "delayTime")).isEqualTo("94");
    }

    /** Each LED has a colour of its own, which is more than a palette holds, and drifts by steps too small to be sent. */
    @Test
    void filmKeepsEveryLedNearItsColourThroughASlowFade() throws IOException {
        Frame leds = new Frame(24, 24);
        List<Frame> panels = List.of(leds);
        Film film = new Film(panels, 10, 0);
        for (int step = 0; step < 130; step++) {
            for (int at = 0; at < 24 * 24; at++) {
                leds.set(at % 24, at / 24, Rgb.of(25 + at % 24 * 10, 25 + at / 24 * 10, 30 + Math.min(step, 100)));
            }
            film.offer(() -> panels, 33L * (step + 1));
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(film.finish())));
        BufferedImage seen = new BufferedImage(240, 240, BufferedImage.TYPE_INT_RGB);
        for (int frame = 0; frame < reader.getNumImages(true); frame++) {
            int left = Integer.parseInt(attribute(reader, frame, "ImageDescriptor", "imageLeftPosition"));
            int top = Integer.parseInt(attribute(reader, frame, "ImageDescriptor", "imageTopPosition"));
            seen.createGraphics().drawImage(reader.read(frame), left, top, null);
        }
        for (int at = 0; at < 24 * 24; at++) {
            int colour = rgb(seen, at % 24 * 10 + 5, at / 24 * 10 + 5);
            assertThat(Rgb.red(colour) - Rgb.red(leds.get(at))).isBetween(-7, 7);
            assertThat(Rgb.green(colour) - Rgb.green(leds.get(at))).isBetween(-7, 7);
            assertThat(Rgb.blue(colour) - Rgb.blue(leds.get(at))).isBetween(-7, 7);
        }
    }

    /** Noise of few and of many colours, in lengths that end at every width of code and that fill the table. */
    @Test
    void anotherDecoderReadsBackEveryPixel() throws IOException {
        Random random = new Random(1);
        for (int colours : new int[] {1, 2, 6, 40, 254}) {
            for (int length = 1; length < 30_000; length += 1 + length / 20) {
                Gif gif = new Gif(length, 1);
                int[] entries = IntStream.range(0, colours)
                        .map(colour -> gif.palette().entryFor(colour, 0))
                        .toArray();
                int[] pattern = random.ints(length, 0, colours).toArray();
                for (int x = 0; x < length; x++) {
                    gif.stamp(new Rectangle(x, 0, 1, 1), new boolean[] {true}, entries[pattern[x]]);
                }
                gif.show(0);
                int[] read = pixels(ImageIO.read(new ByteArrayInputStream(gif.finish(100))));
                assertArrayEquals(
                        pattern,
                        Arrays.stream(read).map(pixel -> pixel & 0xFFFFFF).toArray());
            }
        }
    }

    private static String attribute(ImageReader reader, int frame, String element, String name) throws IOException {
        IIOMetadataNode root =
                (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
        return ((IIOMetadataNode) root.getElementsByTagName(element).item(0)).getAttribute(name);
    }

    @Test
    void colourOfALargeAreaStaysExactAmongTooManyOthers() {
        int[] pixels = new int[200 * 200];
        Arrays.fill(pixels, 0x101018);
        for (int at = 0; at < 4096; at++) {
            pixels[at] = Rgb.of(at % 16 * 16, at / 16 % 16 * 16, at / 256 * 16);
        }
        assertThat(rgb(MedianCut.reduce(pixels, 200, 200), 199, 199)).isEqualTo(0x101018);
    }

    @Test
    void tooManyColoursAreEachReplacedByANearOne() {
        int[] ramp = new int[64 * 64];
        for (int at = 0; at < ramp.length; at++) {
            ramp[at] = Rgb.of(at % 64 * 4, at / 64 * 4, 0);
        }
        int[] reduced = pixels(MedianCut.reduce(ramp, 64, 64));
        for (int at = 0; at < ramp.length; at++) {
            int error = Math.abs(Rgb.red(reduced[at]) - Rgb.red(ramp[at]))
                    + Math.abs(Rgb.green(reduced[at]) - Rgb.green(ramp[at]));
            assertThat(error).isLessThan(24);
        }
    }
}
