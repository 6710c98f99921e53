package dev.wallkick.firmware.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.MatchView;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.hal.Frame;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecordInPlayTest {
    @Test
    void bestOfTheTableIsTheRecordToBeatInTheNextGame() {
        Booth booth = new Booth().sized(64, 64).playing();
        assertThat(row(booth.picture())).isEqualTo(row(withRecord(booth.match(), 0)));
        long best =
                booth.topOut().run(1).savedScores("marathon", "normal").get(0).score();

        booth.playing();
        assertThat(row(booth.picture()))
                .isEqualTo(row(withRecord(booth.match(), best)))
                .isNotEqualTo(row(withRecord(booth.match(), 0)));
    }

    /** The pixels under the score. */
    private static int[] row(Frame frame) {
        return IntStream.range(0, 31 * 5)
                .map(index -> frame.get(33 + index % 31, 10 + index / 31))
                .toArray();
    }

    private static Frame withRecord(Match match, long score) {
        MatchView view = new MatchView(Layout.of(64, 64, false, 1, false), LookSettings.DEFAULTS, match);
        view.showRecord(score, 0);
        Canvas canvas = new Canvas(new Frame(64, 64), false);
        view.draw(canvas);
        return canvas.frame();
    }
}
