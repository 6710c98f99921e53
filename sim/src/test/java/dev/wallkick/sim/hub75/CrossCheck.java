package dev.wallkick.sim.hub75;

import dev.wallkick.sim.SimulatorCommand;
import dev.wallkick.sim.hub75.Fold.Spot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import picocli.CommandLine;

/** Tries our panel model on another driver's pins, and our driver on another model. See {@code .ci/checks/hub75}. */
final class CrossCheck {
    private static final int SIDE = 32;

    private CrossCheck() {}

    /** Takes the folder of traces, the other model's program, and a folder to work in. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> cases = Files.readAllLines(Path.of(args[0], "cases.jsonl"));
        require(!cases.isEmpty(), "there are no traces");
        for (String line : cases) {
            decodeTheirs(Path.of(args[0]), line);
        }
        List<String> startUps = List.of("", "FM6126A", "FM6127");
        int runs = 0;
        for (String board : List.of("adafruit-hat", "adafruit-hat-pwm", "regular")) {
            for (String mapper : Fold.MAPPERS) {
                haveOursDecoded(args[1], Path.of(args[2]), board, mapper, startUps.get(runs % 3), runs % 2);
                runs++;
            }
        }
    }

    private static void decodeTheirs(Path folder, String line) throws IOException {
        String file = field(line, "file");
        System.out.print("hub75: our model on " + file + ": ");
        int width = number(line, "cols") * number(line, "chain");
        int height = number(line, "rows") * number(line, "parallel");
        ShiftRegisterPanels model =
                new ShiftRegisterPanels(field(line, "board"), width, number(line, "rows"), number(line, "parallel"));
        try (InputStream trace = new GZIPInputStream(Files.newInputStream(folder.resolve(file)))) {
            VcdReader.play(new String(trace.readAllBytes(), StandardCharsets.US_ASCII), model);
        }
        require(model.faults().isEmpty(), "faults " + model.faults());
        require(model.startUp().equals(file.contains("fm6126a") ? "FM6126A" : ""), "start-up " + model.startUp());
        int[] picture = ppm(folder.resolve(field(line, "picture")), width, height);
        double[] seen = IntStream.range(0, picture.length)
                .mapToDouble(at -> model.litNanos(at / 3 % width, at / 3 / width, at % 3))
                .toArray();
        // That driver has 11 planes from 130 ns up. Each trace leaves out some of the shortest, as its white shows.
        double missing = 2048 - DoubleStream.of(seen).max().orElseThrow() / 130;
        long dropped = Math.round(Math.log(missing) / Math.log(2));
        require(dropped <= 7, "white is too short");
        compare(
                IntStream.of(picture)
                        .mapToDouble(value -> (double) (Math.round(2047 * DrivenPanels.duty(value)) >> dropped))
                        .toArray(),
                seen,
                0.5);
    }

    private static void haveOursDecoded(
            String program, Path work, String board, String mapper, String startUp, int slowdown)
            throws IOException, InterruptedException {
        System.out.print("hub75: their model on "
                + String.join(" ", board, mapper, startUp).strip() + ": ");
        int parallel = board.equals("regular") ? 2 : 1;
        Fold fold = Fold.of(mapper, SIDE, SIDE, 2, parallel);
        Path config = work.resolve("cabinet.toml");
        Files.writeString(
                config,
                """
                [display]
                type = "hub75"
                width = %d
                height = %d
                host = "127.0.0.1"
                board = "%s"
                brightness = 100
                [hub75]
                panel_width = %d
                panel_height = %d
                chain = 2
                parallel = %d
                slowdown = %d
                """.formatted(fold.width(), fold.height(), board, SIDE, SIDE, parallel, slowdown)
                        + (mapper.isEmpty() ? "" : "mapper = '" + mapper + "'\n")
                        + (startUp.isEmpty() ? "" : "flags = '--led-panel-type=" + startUp + "'\n")
                        + "[usb]\ndevice = 'auto'\n");
        Path pins = work.resolve("pins.vcd");
        Path game = work.resolve("game.png");
        Path decoded = work.resolve("decoded.ppm");
        int status = new CommandLine(SimulatorCommand.class)
                .setOut(new PrintWriter(Writer.nullWriter()))
                .execute(
                        "--headless",
                        "--mode=marathon",
                        "--ticks=90",
                        "--scale=1",
                        "--config=" + config,
                        "--png=" + game,
                        "--pins=" + pins);
        require(status == 0, "the simulator failed");
        Process decoder = new ProcessBuilder(
                        program,
                        pins.toString(),
                        "--board=" + board,
                        "--rows=" + SIDE,
                        "--cols=" + SIDE,
                        "--chain=2",
                        "--parallel=" + parallel,
                        "--ppm=" + decoded)
                .redirectErrorStream(true)
                .start();
        String report = new String(decoder.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        require(
                decoder.waitFor() == 0
                        && report.matches("(?s).*\"faults\": \\{(\"\\w+\": 0(, )?)+}.*\"other_pins\": \\[].*")
                        && field(report, "start_up")
                                .equals(startUp.isEmpty() ? "null" : startUp.toLowerCase(Locale.ROOT)),
                report);
        compare(
                lightOnChains(ImageIO.read(game.toFile()), fold, 2 * SIDE),
                IntStream.of(ppm(decoded, 2 * SIDE, parallel * SIDE))
                        .asDoubleStream()
                        .toArray(),
                3);
    }

    /** The simulator's picture is for a monitor, whose gamma is undone here. */
    private static double[] lightOnChains(BufferedImage game, Fold fold, int chainWidth) {
        double[] light = new double[3 * fold.width() * fold.height()];
        for (int at = 0; at < light.length; at++) {
            int x = at / 3 % fold.width();
            int y = at / 3 / fold.width();
            Spot led = fold.at(x, y);
            int value = game.getRGB(x, y) >> (16 - 8 * (at % 3)) & 0xFF;
            light[3 * (led.y() * chainWidth + led.x()) + at % 3] = Math.pow(value / 255.0, 2.2);
        }
        return light;
    }

    /** Each is scaled to its own brightest LED, and the tolerance is in 255ths of that. A dark one must be wholly dark. */
    private static void compare(double[] wanted, double[] seen, double tolerance) {
        double mostWanted = 0;
        double mostSeen = 0;
        for (int at = 0; at < wanted.length; at++) {
            mostWanted = Math.max(mostWanted, wanted[at]);
            mostSeen = Math.max(mostSeen, seen[at]);
        }
        require(mostWanted > 0 && mostSeen > 0, "the picture is black");
        double worst = 0;
        for (int at = 0; at < wanted.length; at++) {
            require(wanted[at] > 0 || seen[at] == 0, "LED " + at / 3 + " should be dark");
            worst = Math.max(worst, 255 * Math.abs(wanted[at] / mostWanted - seen[at] / mostSeen));
        }
        System.out.printf(Locale.ROOT, "within %.1f of 255%n", worst);
        require(worst <= tolerance, "that is another picture");
    }

    private static int[] ppm(Path file, int width, int height) throws IOException {
        String text = Files.readString(file, StandardCharsets.ISO_8859_1);
        String header = "P6\n" + width + " " + height + "\n255\n";
        require(text.startsWith(header), file + " has another size");
        return text.substring(header.length()).chars().toArray();
    }

    private static int number(String json, String name) {
        return Integer.parseInt(field(json, name));
    }

    private static String field(String json, String name) {
        Matcher value = Pattern.compile('"' + name + "\": \"?([^\",}]+)").matcher(json);
        require(value.find(), "no " + name + " in " + json);
        return value.group(1);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
