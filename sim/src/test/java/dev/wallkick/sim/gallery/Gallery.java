package dev.wallkick.sim.gallery;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Frame;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.picture.CabinetPainter;
import dev.wallkick.sim.picture.SmallPng;
import dev.wallkick.sim.swing.WorkbenchPictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Draws every picture of the README and the docs into the folder that it is given. */
public final class Gallery {
    private static final int SCREEN_PITCH = 5;

    private final Path folder;
    private final Build standard = Build.builtIn();
    private final Build wall = Build.example("ws2812-10x20");

    private Gallery(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws Exception {
        Gallery gallery = new Gallery(Files.createDirectories(Path.of(args[0])));
        Files.write(gallery.folder.resolve("play.gif"), Scenes.filmOfDuel());
        gallery.layouts();
        gallery.largeLayouts();
        gallery.type();
        gallery.themes();
        gallery.playersScreens();
        gallery.opener();
        gallery.practice();
        gallery.operatorsScreens();
        Map<String, BufferedImage> views =
                WorkbenchPictures.draw(Scenes.midGame(gallery.standard), Scenes.midGame(gallery.wall));
        for (Map.Entry<String, BufferedImage> view : views.entrySet()) {
            gallery.save(view.getKey(), view.getValue());
        }
    }

    private void layouts() throws BadInputException, IOException {
        Sheet sheet = new Sheet();
        sheet.add("8x32 mono", midGame(Build.example("max7219-8x32"), 8));
        sheet.add("10x20 and 32x8", midGame(wall, 11));
        sheet.add("16x16", midGame(Build.example("ws2812-16x16"), 10));
        sheet.add("32x32", midGame(Scenes.cabinet("hub75", 32, 32, ""), 6));
        sheet.add("64x32, big cells", midGame(Scenes.cabinet("hub75", 64, 32, "[look]\nbig_cells = true\n"), 5));
        sheet.add("64x64", midGame(standard, 4));
        save("layouts", sheet.image());
    }

    private void largeLayouts() throws BadInputException, IOException {
        Sheet sheet = new Sheet();
        int level = 1;
        for (int[] size : new int[][] {{128, 64}, {128, 128}, {256, 128}}) {
            String game = "brightness = 100\n[game]\npreviews = 5\nstart_level = " + level++ + "\n";
            sheet.add(size[0] + "x" + size[1], midGame(Scenes.cabinet("hub75", size[0], size[1], game), 3));
        }
        save("layouts-large", sheet.image());
    }

    private void type() throws IOException {
        Canvas canvas = new Canvas(new Frame(200, 46), false);
        String all = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        int rgb = Themes.STANDARD.text();
        canvas.writeLeft(all + " 0123456789", 1, 1, 198, 5, rgb, 0);
        canvas.writeLeft(all, 1, 8, 198, 7, rgb, 0);
        canvas.writeLeft("0123456789", 1, 17, 62, 10, rgb, 0);
        canvas.writeLeft("0123456789", 68, 17, 126, 10, rgb, 0);
        canvas.writeLeft("GAME OVER 1069", 1, 30, 198, 14, rgb, 0);
        save("type", paint(List.of(canvas.frame()), 4));
    }

    private void themes() throws BadInputException, IOException {
        Sheet sheet = new Sheet();
        Replay game = Scenes.midGame(standard);
        for (String theme : Themes.NAMES) {
            Build themed = Scenes.cabinet("hub75", 64, 64, "brightness = 100\n[look]\ntheme = '" + theme + "'\n");
            sheet.add(theme, paint(Scenes.endOf(themed, game), 4));
        }
        save("themes", sheet.image());
    }

    private void playersScreens() throws BadInputException, IOException {
        screen("playing-title", Scenes.scripted(standard, null, "", 60));
        screen("playing-menu", Scenes.scripted(standard, null, "30 right", 60));
        save("playing-game", midGame(standard, SCREEN_PITCH));
        screen("playing-drill", Scenes.scripted(standard, Modes.DRILL, "30 start\n60 right\n90 rotate_cw", 290));
        screen("playing-results", Scenes.results(standard));
    }

    private void opener() throws BadInputException, IOException {
        Sheet sheet = new Sheet();
        sheet.add("64x64", paint(Scenes.opener(standard), 4));
        sheet.add("10x20", paint(Scenes.opener(wall).subList(0, 1), 13));
        save("drill-opener", sheet.image());
    }

    private void practice() throws BadInputException, IOException {
        String hint = "10 hard_drop\n30 +left\n60 -left\n70 hard_drop\n90 start\n100 right right\n120 rotate_cw\n";
        Sheet sheet = new Sheet();
        sheet.add("Hint", paint(Scenes.scripted(standard, Modes.PRACTICE, hint, 250), 4));
        sheet.add("Undo", paint(Scenes.scripted(standard, Modes.PRACTICE, hint + "130 +start", 170), 4));
        save("drill-practice", sheet.image());
    }

    private void operatorsScreens() throws BadInputException, IOException {
        screen("service-menu", Scenes.scripted(standard, null, "10 service\n20 right right right", 50));
        String toSwitchTest = "10 service\n20" + " right".repeat(7) + "\n60 rotate_cw\n80 left\n90 +right";
        screen("service-switches", Scenes.scripted(standard, null, toSwitchTest, 120));
        save(
                "service-small",
                paint(
                        Scenes.scripted(wall, null, "10 service\n20 rotate_cw", 40)
                                .subList(0, 1),
                        16));
    }

    private static BufferedImage midGame(Build build, int pitch) throws BadInputException, IOException {
        return paint(Scenes.endOf(build, Scenes.midGame(build)), pitch);
    }

    private static BufferedImage paint(List<Frame> leds, int pitch) {
        return CabinetPainter.picture(leds, pitch);
    }

    private void screen(String name, List<Frame> leds) throws IOException {
        save(name, paint(leds, SCREEN_PITCH));
    }

    private void save(String name, BufferedImage picture) throws IOException {
        Files.write(folder.resolve(name + ".png"), SmallPng.encode(picture));
    }
}
