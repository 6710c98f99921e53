package dev.wallkick.sim.gallery;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.sim.controls.Script;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Machine;
import dev.wallkick.sim.picture.CabinetPainter;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/**
 * Draws a minute of each kind of attract as a strip of frames, for looking at. It takes a folder, and then sizes such as
 * {@code 10x20}. A kind that is shorter than a minute is watched over several rounds.
 */
public final class AttractStrips {
    private static final int TICKS_APART = 30;
    private static final int FRAMES = 120;
    private static final int LONGEST_TICKS = 20 * 60 * 60;
    private static final int SHEET_WIDTH = 2000;
    private static final int GAP = 4;

    private AttractStrips() {}

    public static void main(String[] args) throws BadInputException, IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (String size : List.of(args).subList(1, args.length)) {
            int width = Integer.parseInt(size.split("x", 0)[0]);
            int height = Integer.parseInt(size.split("x", 0)[1]);
            String awake = "brightness = 100\nmax_milliamps = 0\n[operator]\ndim_after = 0\nsleep_after = 0\n";
            Build build = Scenes.cabinet("apa102", width, height, awake);
            for (Map.Entry<String, List<BufferedImage>> kind :
                    watch(build, Math.max(2, 140 / height)).entrySet()) {
                Path file = folder.resolve(size + "-" + kind.getKey() + ".png");
                ImageIO.write(strip(kind.getValue()), "png", file.toFile());
            }
        }
    }

    private static Map<String, List<BufferedImage>> watch(Build build, int pitch)
            throws BadInputException, IOException {
        Map<String, List<BufferedImage>> kinds = new TreeMap<>();
        try (Machine machine = Scenes.bootWithRecord(build, null)) {
            CabinetPainter painter = new CabinetPainter(machine.leds(), pitch);
            do {
                machine.runTo(machine.ticks() + TICKS_APART, Script.EMPTY);
                List<BufferedImage> frames = kinds.computeIfAbsent(machine.screenName(), name -> new ArrayList<>());
                if (frames.size() < FRAMES) {
                    painter.paint(machine.leds());
                    BufferedImage frame = painter.image();
                    frames.add(new BufferedImage(frame.getColorModel(), frame.copyData(null), false, null));
                }
            } while (machine.ticks() < LONGEST_TICKS && kinds.values().stream().anyMatch(kind -> kind.size() < FRAMES));
        }
        return kinds;
    }

    private static BufferedImage strip(List<BufferedImage> frames) {
        int width = frames.get(0).getWidth() + GAP;
        int height = frames.get(0).getHeight() + GAP;
        int across = SHEET_WIDTH / width;
        int down = (frames.size() + across - 1) / across;
        BufferedImage sheet = new BufferedImage(across * width, down * height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sheet.createGraphics();
        for (int index = 0; index < frames.size(); index++) {
            graphics.drawImage(frames.get(index), index % across * width, index / across * height, null);
        }
        graphics.dispose();
        return sheet;
    }
}
