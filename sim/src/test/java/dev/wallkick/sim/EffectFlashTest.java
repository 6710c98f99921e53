package dev.wallkick.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Bot;
import dev.wallkick.firmware.play.bot.Pace;
import dev.wallkick.firmware.render.MatchView;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.hal.Frame;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bot plays as fast as the buttons allow, which is several times faster than any person. */
class EffectFlashTest {
    @Test
    void meterCountsSwingsOfATenthWithinASecond() {
        assertThat(blink(20, 1.0)).isEqualTo(3);
        assertThat(blink(14, 0.11)).isGreaterThan(4);
        assertThat(blink(2, 0.09)).isZero();
        assertThat(FlashMeter.redness(0xFF0000)).isGreaterThan(1);
        assertThat(FlashMeter.redness(0xFFFF00)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"10,20,false,colour-blind,0", "10,20,false,holiday,18", "8,32,true,standard,18", "16,32,true,standard,6"
    })
    void smallPanelsStayCalm(int width, int height, boolean mono, String theme, int clearDelay) {
        assertCalmMarathon(width, height, mono, theme, clearDelay);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "16,32,true,standard,0",
        "32,32,false,holiday,0",
        "20,40,false,two-tone,8",
        "32,64,true,standard,18",
        "32,64,false,two-tone,0",
        "64,64,false,standard,0",
        "64,64,false,colour-blind,18",
        "128,64,false,holiday,0"
    })
    void largerPanelsStayCalm(int width, int height, boolean mono, String theme, int clearDelay) {
        assertCalmMarathon(width, height, mono, theme, clearDelay);
    }

    @ParameterizedTest
    @CsvSource({"10,20,false", "22,20,true", "64,32,false"})
    void duelsStayCalm(int width, int height, boolean mono) {
        assertCalm(Layout.of(width, height, mono, width > 10 ? 2 : 1, false), Modes.VERSUS, "standard", 18);
    }

    private static void assertCalmMarathon(int width, int height, boolean mono, String theme, int clearDelay) {
        assertCalm(Layout.of(width, height, mono, 1, false), Modes.MARATHON, theme, clearDelay);
    }

    /** Neither the panel as a whole nor any one pixel of an effect may flash too often. */
    private static void assertCalm(Layout layout, Mode mode, String theme, int clearDelay) {
        int width = layout.width();
        int height = layout.height();
        boolean mono = layout.mono();
        LookSettings look = new LookSettings(Themes.shipped(theme), true, false, 12, false);
        Rules rules = Rules.STANDARD
                .withField(layout.columns(), layout.rows(), layout.spawnDrop())
                .withHandling(new Handling(6, 0, 20, 30, 0, clearDelay));
        Match match = new Match(new MatchSetup(mode, rules, 3));
        Bot[] bots = new Bot[match.players()];
        Arrays.setAll(bots, player -> new Bot(match, player, Pace.FULL));
        MatchView view = new MatchView(layout, look, match);
        // A view that is told of no event shows the bare position, so the difference is all that the effects add.
        MatchView bare = new MatchView(layout, look, match);
        Canvas shown = new Canvas(new Frame(width, height), mono);
        Canvas plain = new Canvas(new Frame(width, height), mono);
        FlashMeter panel = new FlashMeter();
        FlashMeter red = new FlashMeter();
        FlashMeter[] pixels = new FlashMeter[width * height];
        Arrays.setAll(pixels, index -> new FlashMeter());

        while (!view.isSettled() && (bots.length == 1 || match.ticks() < 3000)) {
            for (Bot bot : bots) {
                for (int input = bot.nextInput(); input != Input.NONE; input = bot.nextInput()) {
                    match.apply(input);
                    view.observe();
                }
            }
            view.tick();
            bare.tick();
            match.tick();
            view.observe();
            view.draw(shown);
            bare.draw(plain);
            panel.add(FlashMeter.mean(shown.frame(), FlashMeter::luminance));
            red.add(FlashMeter.mean(shown.frame(), FlashMeter::redness));
            for (int index = 0; index < pixels.length; index++) {
                int rgb = shown.frame().get(index);
                boolean ofThePosition = rgb != 0 && rgb == plain.frame().get(index);
                if (ofThePosition || isBesidePiece(layout, match, index % width, index / width)) {
                    pixels[index].hold();
                } else {
                    pixels[index].add(FlashMeter.luminance(rgb));
                }
            }
        }
        assertThat(panel.worst()).isLessThanOrEqualTo(FlashMeter.ALLOWED);
        assertThat(red.worst()).isLessThanOrEqualTo(FlashMeter.ALLOWED);
        assertThat(Arrays.stream(pixels).mapToDouble(FlashMeter::worst).max().orElseThrow())
                .isBetween(1.0, (double) FlashMeter.ALLOWED);
        assertThat(match.game(0).stats().lines()).isGreaterThan(bots.length == 1 ? 50 : 30);
    }

    /** The piece carries a black margin over effects, and its own movement is not an effect. */
    private static boolean isBesidePiece(Layout layout, Match match, int x, int y) {
        int player = x * layout.fields() / layout.width();
        Game game = match.game(player);
        Box field = layout.field(player);
        int size = field.width() / layout.columns();
        int left = field.left() + game.piece().x() * size;
        int bottom = field.bottom() - game.piece().y() * size;
        int side = game.piece().piece().boxSize() * size;
        return game.hasPiece() && x >= left - 1 && x <= left + side && y <= bottom && y >= bottom - side - 1;
    }

    private static double blink(int period, double height) {
        FlashMeter meter = new FlashMeter();
        for (int tick = 0; tick < 300; tick++) {
            meter.add(tick % period < period / 2 ? 0 : height);
        }
        return meter.worst();
    }
}
