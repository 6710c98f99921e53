package dev.wallkick.firmware.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.game.SoloReport;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Frame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads figures back from the LEDs of small panels, line by line. */
class StillFiguresTest {
    private static final int SECOND = Booth.SECOND;

    @ParameterizedTest
    @CsvSource({"8, 32", "10, 20", "16, 16", "16, 32", "32, 16", "32, 32"})
    void anyFigureIsWholeAndStill(int width, int height) {
        Random random = new Random(width);
        for (int round = 0; round < 70; round++) {
            long most = (long) Math.pow(10, 1 + round % 7);
            int longest = (height == 16 && width == 16 ? 10 : 100) * 60 * SECOND;
            for (Fact fact : List.of(
                    new Fact("SCORE", random.nextLong(most / 10, most)),
                    new Fact("TIME", Figure.TIME.text(random.nextInt(longest))),
                    new Fact(Figure.SPEED.label, Figure.SPEED.text(random.nextInt(1000))))) {
                Page page = new Page(width, height, width == 8, Themes.STANDARD);
                Frame[] frames = {new Frame(width, height), new Frame(width, height)};
                for (int index = 0; index < frames.length; index++) {
                    page.begin(frames[index]);
                    int ticks = index == 0 ? SECOND : FactSheet.readingTicks(page, fact);
                    FactSheet.drawAlone(page, fact, 0, height - Booklet.DOT_ROWS, ticks);
                }

                assertThat(read(frames[0])).isEqualTo(digitsOf(fact.value()));
                assertThat(pixels(frames[1])).as(fact.value()).isEqualTo(pixels(frames[0]));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 32", "10, 20", "16, 16"})
    void everyFigureOfTheResultsAndThenTheTableStandsWhole(int width, int height) {
        Booth booth = new Booth().sized(width, height);
        booth.mono = width == 8;
        booth.playing().playWell(20 * SECOND).topOut().await("results").run(2 * SECOND);
        List<Fact> facts = SoloReport.facts(booth.flow.round());
        List<String> seen = new ArrayList<>();
        for (int leaf = 0; leaf < 2 * facts.size() + 4; leaf++) {
            Frame first = booth.run(SECOND).picture();
            if (pixels(booth.run(SECOND / 2).picture()).equals(pixels(first))) {
                seen.add(read(first));
            }
            booth.tap(Button.RIGHT).expect("results");
        }

        assertThat(facts.get(0).value()).hasSizeGreaterThan(3);
        assertThat(facts).allSatisfy(fact -> assertThat(seen).as(fact.label()).contains(digitsOf(fact.value())));
        booth.await("scores");
        assertThat(read(booth.run(SECOND).picture())).as("the rank").isEqualTo("1");
        assertThat(read(booth.run(SECOND / 2).picture())).isEqualTo(facts.get(0).value());
        assertThat(read(booth.run(SECOND).picture())).isEqualTo(facts.get(0).value());
    }

    @ParameterizedTest
    @CsvSource({"64, 64", "128, 64"})
    void aTablesFiguresOutgrowTheirLabelsWhereThereIsRoom(int width, int height) {
        Page page = new Page(width, height, false, Themes.STANDARD);
        Frame frame = new Frame(width, height);
        page.begin(frame);
        Booklet leaves = new Booklet(page);
        FactSheet.addTo(leaves, "", List.of(new Fact("BEST COMBO", 68), new Fact("LINES", 68)));
        leaves.drawAt(0);
        Icon eight = Font.largest("8", 5, Page.BOLD).glyph("8", 0);
        assertThat(IntStream.range(0, (width - 4) * (height - 6))
                        .filter(at -> isAt(frame, eight, at % (width - 4), at / (width - 4))))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"8, 32", "10, 20", "16, 16"})
    void aTableIsNamedByPicturesThatStandStill(int width, int height) {
        Booth booth = new Booth().sized(width, height).playing().scoreAndTopOut();
        Frame cup = booth.await("title").await("scores").picture();
        assertThat(pixels(booth.run(SECOND - 1).picture())).isEqualTo(pixels(cup));
        assertThat(pixels(booth.run(1).picture())).isNotEqualTo(pixels(cup));
    }

    @ParameterizedTest
    @CsvSource({"8, 32", "10, 20", "16, 16", "32, 16"})
    void theRecordsCupKeepsClearOfThePageDots(int width, int height) {
        Booth booth = new Booth().sized(width, height).playing().scoreAndTopOut();
        Frame cup = booth.await("results").run(SECOND).tap(Button.RIGHT).run(1).picture();
        assertThat(pixels(cup)).contains(Themes.STANDARD.garbage());
        assertThat(pixels(cup).subList(width * (height - 2), width * height)).doesNotContain(Themes.STANDARD.garbage());
    }

    @ParameterizedTest
    @CsvSource({"8, 32", "10, 20", "16, 16", "32, 16", "32, 32"})
    void theBotsWinStandsStill(int width, int height) throws BadInputException {
        Booth booth = new Booth().sized(width, height).on();
        booth.flow.start(Modes.VERSUS);
        booth.topOut().await("results");
        Set<List<Integer>> pictures = new HashSet<>();
        for (int tick = 1; tick < 2 * SECOND; tick++) {
            pictures.add(pixels(booth.run(1).picture()));
        }
        assertThat(booth.flow.round().verdict()).isEqualTo("BOT WINS");
        assertThat(pictures).hasSize(width == 32 ? 1 : 2);
    }

    @Test
    void everyCardOfTheTwoSidesStandsStillOn32x32() {
        Booth booth = new Booth();
        booth.players = 2;
        booth.on().tap(Button.RIGHT).tapSecond(Button.ROTATE_CW).expect("menu-profile");
        for (int card = 0; card < 8; card++) {
            Frame first = booth.tap(Button.RIGHT).picture();
            assertThat(pixels(booth.run(SECOND).picture())).as("card %d", card).isEqualTo(pixels(first));
        }
    }

    private static String digitsOf(String figure) {
        return figure.replaceAll("\\D", "");
    }

    private static List<Integer> pixels(Frame frame) {
        return IntStream.range(0, frame.width() * frame.height())
                .mapToObj(frame::get)
                .toList();
    }

    /** The digits that are wholly on the panel, each with nothing of its own colour touching it. */
    private static String read(Frame frame) {
        Map<Integer, String> found = new TreeMap<>();
        for (int[] box : new int[][] {{3, 5}, {4, 5}, {4, 7}, {5, 7}, {7, 10}, {10, 14}, {14, 20}}) {
            for (int digit = 0; digit < 10; digit++) {
                boolean wide = box[0] == 4 && box[1] == 5;
                // The wide 1 is the small one, and the wide 0 is the O of a label that has room.
                if (wide && (digit == 1 || (digit == 0 && frame.width() > 16))) {
                    continue;
                }
                Icon glyph = (wide ? Font.WIDE_DIGITS : Font.largest("" + digit, box[0], box[1])).glyph("" + digit, 0);
                for (int y = 0; y + glyph.height() <= frame.height(); y++) {
                    for (int x = 0; x + glyph.width() <= frame.width(); x++) {
                        if (isAt(frame, glyph, x, y)) {
                            found.put(y * frame.width() + x, "" + digit);
                        }
                    }
                }
            }
        }
        // The 1 of a million on a 10x20 wall, with a dark column after it.
        for (int y = 0; frame.width() == 10 && y + Font.HEIGHT <= frame.height(); y++) {
            if (isAt(frame, Icon.of(".#", "##", ".#", ".#", ".#"), 0, y)) {
                assertThat(frame.get(2, y) | frame.get(2, y + 4)).isZero();
                found.put(y * frame.width(), "1");
            }
        }
        return String.join("", found.values());
    }

    private static boolean isAt(Frame frame, Icon glyph, int left, int top) {
        int first = 0;
        while (!glyph.isLit(first, 0)) {
            first++;
        }
        int ink = frame.get(left + first, top);
        boolean same = ink != 0;
        for (int y = Math.max(0, top - 1); same && y <= Math.min(frame.height() - 1, top + glyph.height()); y++) {
            for (int x = Math.max(0, left - 1); x <= Math.min(frame.width() - 1, left + glyph.width()); x++) {
                same &= (frame.get(x, y) == ink) == glyph.isLit(x - left, y - top);
            }
        }
        return same;
    }
}
