package dev.wallkick.sim.gallery;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Scoring;
import dev.wallkick.firmware.render.FigureWriter;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.ReplayRef;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Leaderboard;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Rival;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.controls.Script;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Machine;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.picture.CabinetPainter;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;

/**
 * An eye test: 200 random figures as the LEDs show them, on numbered sheets, with the answers kept apart. It takes a seed,
 * a folder for the sheets and a file for the answers.
 */
public final class ReadingSheets {
    private record Panel(int width, int height, int pitch, int figures, int across, int down) {
        boolean mono() {
            return width == 8;
        }
    }

    private record Tile(Frame leds, String question, String answer) {}

    private static final List<Panel> PANELS = List.of(
            new Panel(8, 32, 14, 30, 8, 2),
            new Panel(10, 20, 16, 40, 7, 3),
            new Panel(16, 16, 14, 36, 6, 3),
            new Panel(32, 32, 9, 30, 5, 3),
            new Panel(64, 32, 8, 24, 2, 4),
            new Panel(64, 64, 8, 24, 2, 2),
            new Panel(128, 64, 6, 16, 2, 2));
    private static final List<Figure> FIGURES =
            List.of(Figure.SCORE, Figure.TIME, Figure.LINES, Figure.LEVEL, Figure.SPEED);
    private static final int SECOND = Match.TICKS_PER_SECOND;
    private static final int GAP = 14;
    private static final int CAPTION = 30;

    private final Random random;

    private ReadingSheets(long seed) {
        random = new Random(seed);
    }

    public static void main(String[] args) throws Exception {
        ReadingSheets maker = new ReadingSheets(Long.parseLong(args[0]));
        Path folder = Files.createDirectories(Path.of(args[1]));
        List<String> answers = new ArrayList<>();
        int sheets = 0;
        for (Panel panel : PANELS) {
            for (int done = 0; done < panel.figures(); ) {
                List<Tile> tiles = new ArrayList<>();
                while (done < panel.figures() && tiles.size() < panel.across() * panel.down()) {
                    tiles.add(maker.tile(panel, done++));
                }
                String name = "%02d-%dx%d.png".formatted(++sheets, panel.width(), panel.height());
                ImageIO.write(
                        sheet(panel, tiles, answers.size() + 1),
                        "png",
                        folder.resolve(name).toFile());
                tiles.forEach(tile -> answers.add(answers.size() + 1 + ": " + tile.answer()));
            }
        }
        Files.write(Path.of(args[2]), answers);
    }

    /** The smallest panels have no figures in play. */
    private Tile tile(Panel panel, int turn) throws Exception {
        return switch (turn % (panel.width() < 32 ? 4 : 6)) {
            case 0 -> played(panel, Figure.SCORE, true);
            case 1 -> table(panel);
            case 2, 3 -> facts(panel, FIGURES.get(1 + random.nextInt(FIGURES.size() - 1)));
            case 4 -> played(panel, Figure.SCORE, false);
            default -> played(panel, random.nextBoolean() ? Figure.LINES : Figure.LEVEL, false);
        };
    }

    private long valueOf(Figure figure) {
        if (figure == Figure.SCORE) {
            long most = (long) Math.pow(10, 1 + Math.max(random.nextInt(7), random.nextInt(7)));
            return random.nextLong(most / 10, most);
        } else if (figure == Figure.TIME) {
            return random.nextInt(20 * SECOND, (random.nextInt(4) == 0 ? 40 : 10) * 60 * SECOND);
        }
        return random.nextInt(1, figure == Figure.LEVEL ? 30 : figure == Figure.SPEED ? 500 : 1000);
    }

    /** A whole cabinet in a game, or at its results. No game would reach such counts soon, so they are planted. */
    private Tile played(Panel panel, Figure figure, boolean toResults) throws Exception {
        Build build = panel.mono()
                ? Build.example("max7219-8x32")
                : Scenes.cabinet("hub75", panel.width(), panel.height(), "brightness = 100\n");
        try (Machine machine = Scenes.boot(build, Programme.of(Modes.ENDLESS, random.nextLong()))) {
            Cabinet cabinet = (Cabinet) field(Machine.class, "cabinet").get(machine);
            while (!machine.screenName().equals("play")) {
                machine.stepTick();
            }
            Match match = cabinet.match();
            Stats stats = match.game(0).stats();
            while (toResults ? !match.isOver() : stats.pieces() < 4) {
                machine.fingers().set(new Control(0, Button.HARD_DROP), machine.ticks() % 6 < 3);
                machine.stepTick();
            }
            machine.fingers().set(new Control(0, Button.HARD_DROP), false);
            Scoring scoring = (Scoring) field(Stats.class, "scoring").get(stats);
            scoring.score = valueOf(Figure.SCORE);
            scoring.level = (int) valueOf(Figure.LEVEL);
            field(Stats.class, "lines").setInt(stats, (int) valueOf(Figure.LINES));
            while (toResults && !machine.screenName().equals("results")) {
                machine.stepTick();
            }
            machine.runTo(machine.ticks() + (toResults ? 2 * SECOND : 3), Script.EMPTY);
            String answer = figure.text(match, 0);
            if (!toResults && figure == Figure.SCORE) {
                Layout layout = Layout.of(panel.width(), panel.height(), false, 1, false);
                String shown = FigureWriter.write(
                                new Text(),
                                figure,
                                match,
                                0,
                                layout.seat(0).headline.value().width())
                        .toString();
                answer = shown.equals(answer) ? answer : shown + " (for " + answer + ")";
            }
            return new Tile(machine.leds().get(0), nameOf(figure), answer);
        }
    }

    /** A leaf of the results or of the pause, with the figure first among others. */
    private Tile facts(Panel panel, Figure asked) {
        List<Fact> facts = FIGURES.stream()
                .sorted(Comparator.comparing(figure -> figure != asked))
                .map(figure -> new Fact(figure.label, figure.text(valueOf(figure))))
                .toList();
        Page page = page(panel);
        Booklet leaves = new Booklet(page);
        FactSheet.addTo(leaves, "", facts);
        // Once turned by hand, it stays on its leaf.
        leaves.take(MenuKey.NEXT);
        leaves.take(MenuKey.PREVIOUS);
        return new Tile(
                shown(page, leaves, SECOND),
                nameOf(asked),
                whole(panel, facts.get(0).value()));
    }

    private Tile table(Panel panel) {
        boolean timed = random.nextInt(3) == 0;
        Mode mode = timed ? Modes.SPRINT : Modes.MARATHON;
        TableId id = new TableId(mode.id(), "normal", 10, 20, "");
        List<Score> scores = new ArrayList<>();
        for (String name : "ADA ZOE SAM IVY NED BOB MAX KIM LEO EVA".split(" ", 0)) {
            Ranking ranking = timed ? Ranking.SHORTEST_TIME : Ranking.HIGHEST_SCORE;
            Result result = new Result(id, ranking, valueOf(Figure.SCORE), 40, (int) valueOf(Figure.TIME));
            scores.add(new Score(scores.size(), name, result, Moment.UNKNOWN, 0, ReplayRef.NONE));
        }
        scores.sort(Comparator.comparingLong(score -> timed ? score.ticks() : -score.score()));
        TopTen table = new TopTen(new Selection(0, mode, Profile.NORMAL, Rival.values()[0]), "", "", scores);
        Page page = page(panel);
        Leaderboard board = table.leaderboard(page);
        int place = random.nextInt(scores.size());
        board.mark(place);
        String question = nameOf(mode.rankedBy())
                + (panel.width() < 32 ? "" : " of " + scores.get(place).name());
        return new Tile(shown(page, board, 2 * SECOND), question, whole(panel, table.figure(place)));
    }

    /** Two lines of four have no room for the hundredths of a long time. */
    private static String whole(Panel panel, String figure) {
        return panel.height() == 16 && figure.indexOf(':') > 1
                ? figure.substring(0, figure.indexOf('.')) + " (for " + figure + ")"
                : figure;
    }

    private static String nameOf(Figure figure) {
        return figure == Figure.SPEED ? "rate" : figure.label.toLowerCase(Locale.ROOT);
    }

    private static Page page(Panel panel) {
        Page page = new Page(panel.width(), panel.height(), panel.mono(), Themes.STANDARD);
        page.begin(new Frame(panel.width(), panel.height()));
        return page;
    }

    private static Frame shown(Page page, Booklet leaves, int ticks) {
        leaves.drawAt(ticks);
        return page.canvas().frame();
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static BufferedImage sheet(Panel panel, List<Tile> tiles, int firstNumber) {
        int width = Math.max(150, panel.width() * panel.pitch()) + GAP;
        int height = panel.height() * panel.pitch() + CAPTION + GAP;
        BufferedImage sheet =
                new BufferedImage(panel.across() * width, panel.down() * height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sheet.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setBackground(new Color(0x30343E));
        graphics.clearRect(0, 0, sheet.getWidth(), sheet.getHeight());
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 18));
        for (int index = 0; index < tiles.size(); index++) {
            int left = index % panel.across() * width + GAP / 2;
            int top = index / panel.across() * height + CAPTION;

            graphics.drawImage(
                    CabinetPainter.picture(List.of(tiles.get(index).leds()), panel.pitch()), left, top, null);
            graphics.drawString(firstNumber + index + ": " + tiles.get(index).question(), left, top - 6);
        }
        graphics.dispose();
        return sheet;
    }
}
