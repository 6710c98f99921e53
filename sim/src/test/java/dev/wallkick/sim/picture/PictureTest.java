package dev.wallkick.sim.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Frame;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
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
        BufferedImage image = new CabinetPainter(List.of(leds), 10).paint(List.of(leds));
        assertThat(rgb(image, 15, 15)).isEqualTo(ORANGE);
        assertThat(Rgb.red(rgb(image, 20, 20))).isBetween(Rgb.red(rgb(image, 60, 60)) + 8, 100);
    }

    @Test
    void repaintingOnlyWhatChangedGivesTheSamePixelsAsPaintingAfresh() {
        Random random = new Random(1);
        Frame leds = new Frame(12, 9);
        LedPainter reused = new LedPainter(12, 9, 5);
        for (int change = 0; change < 60; change++) {
            leds.set(random.nextInt(12), random.nextInt(9), random.nextBoolean() ? 0 : random.nextInt(1 << 24));
            reused.paint(leds);
            LedPainter fresh = new LedPainter(12, 9, 5);
            fresh.paint(leds);
            assertThat(pixels(reused.image())).isEqualTo(pixels(fresh.image()));
        }
        assertThat(reused.paint(leds).isEmpty()).isTrue();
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
        byte[] file = Png.encode(new CabinetPainter(List.of(leds), 1).paint(List.of(leds)));
        int black = 0xFF000000;
        assertThat(pixels(ImageIO.read(new ByteArrayInputStream(file))))
                .containsExactly(black, black, black, black, black, 0xFF010203);
    }

    @Test
    void gifHoldsOnlyChangesAndKeepsTime() throws IOException {
        BufferedImage picture = new BufferedImage(20, 10, BufferedImage.TYPE_INT_RGB);
        Gif gif = new Gif();
        gif.add(picture, 0);
        gif.add(picture, 33);
        picture.setRGB(7, 3, ORANGE);
        gif.add(picture, 66);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif.finish(1000))));

        assertThat(reader.getNumImages(true)).isEqualTo(2);
        assertThat(reader.read(0).getWidth()).isEqualTo(20);
        assertThat(pixels(reader.read(1))).containsExactly(0xFF000000 | ORANGE);
        assertThat(attribute(reader, 1, "ImageDescriptor", "imageLeftPosition")).isEqualTo("7");
        assertThat(attribute(reader, 0, "GraphicControlExtension", "delayTime")).isEqualTo("6");
        assertThat(attribute(reader, 1, "GraphicControlExtension", "delayTime")).isEqualTo("94");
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
        assertThat(rgb(GifPalette.reduce(pixels, 200, 200), 199, 199)).isEqualTo(0x101018);
    }

    @Test
    void tooManyColoursAreEachReplacedByANearOne() {
        int[] ramp = new int[64 * 64];
        for (int at = 0; at < ramp.length; at++) {
            ramp[at] = Rgb.of(at % 64 * 4, at / 64 * 4, 0);
        }
        int[] reduced = pixels(GifPalette.reduce(ramp, 64, 64));
        for (int at = 0; at < ramp.length; at++) {
            int error = Math.abs(Rgb.red(reduced[at]) - Rgb.red(ramp[at]))
                    + Math.abs(Rgb.green(reduced[at]) - Rgb.green(ramp[at]));
            assertThat(error).isLessThan(24);
        }
    }
}
