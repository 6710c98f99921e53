package dev.wallkick.firmware.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.render.Message.Kind;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OverlayTest {
    private static final int INK = 0x123456;

    private Scene scene = Scene.at(64, 64, Modes.MARATHON, 1, "", "OO").ticks(30);

    @Test
    void wordsTakeTurnsAndAFeatNeverWaitsForNews() {
        say(Kind.LEVEL, "LEVEL");
        say(Kind.RECORD, "RECORD");
        say(Kind.FEAT, "QUAD");
        assertThat(heard(400)).containsExactly("QUAD", "RECORD", "LEVEL", "");

        say(Kind.LEVEL, "LEVEL");
        scene.ticks(1);
        say(Kind.FEAT, "PERFECT");
        assertThat(heard(400)).containsExactly("PERFECT", "LEVEL", "");

        say(Kind.LEVEL, "LEVEL");
        scene.ticks(40);
        say(Kind.FEAT, "PERFECT");
        assertThat(heard(400)).as("news that has been read stays away").containsExactly("PERFECT", "");
    }

    @Test
    void adviceCutsInAndWhatItCutDoesNotComeBack() {
        say(Kind.FEAT, "QUAD");
        scene.ticks(5);
        say(Kind.ADVICE, "HOLE");
        assertThat(heard(400)).containsExactly("HOLE", "");
    }

    @Test
    void wordsStepOverAPieceThatPassesAndGiveWayForGoodToTheNext() {
        say(Kind.ADVICE, "HOLE");
        assertThat(heard(5)).containsExactly("HOLE");
        scene.lower();
        assertThat(heard(5)).containsExactly("HOLE");
        scene.tap(Action.HARD_DROP).awaitPiece().lower();
        assertThat(heard(20)).containsExactly("");
    }

    @Test
    void wordsWaitForRoomOverAHighStack() {
        scene = Scene.at(64, 64, Modes.MARATHON, 1, "#########.\n".repeat(16), "IO")
                .ticks(30);
        say(Kind.RECORD, "RECORD");
        assertThat(heard(20)).containsExactly("");
        scene.dropInWell();
        assertThat(heard(300)).contains("RECORD");
    }

    @Test
    void wordsThatWaitDoNotOutliveARewind() {
        scene = Scene.at(64, 64, Modes.MARATHON, 1, "#########.\n".repeat(16), "IO")
                .ticks(30);
        say(Kind.RECORD, "RECORD");
        scene.view.rewind();
        scene.dropInWell();
        assertThat(heard(300)).containsExactly("");
    }

    private void say(Kind kind, String word) {
        scene.view.overlay(0).say(kind).line(word, INK);
    }

    /** What is read in full ink, in order. A blank counts only at the end. */
    private List<String> heard(int ticks) {
        List<String> heard = new ArrayList<>();
        for (int tick = 1; tick <= ticks; tick++) {
            scene.ticks(1);
            String words = words();
            if ((!words.isEmpty() || tick == ticks) && !heard.contains(words)) {
                heard.add(words);
            }
        }
        return heard;
    }

    private String words() {
        Canvas canvas = scene.draw();
        Box field = scene.layout.field(0);
        for (int y = 0; y < canvas.height(); y++) {
            for (int x = 0; x < canvas.width(); x++) {
                canvas.pixel(x, y, canvas.frame().get(x, y) == INK ? INK : 0);
            }
        }
        return Pictures.read(canvas, field).replace('0', 'O');
    }
}
