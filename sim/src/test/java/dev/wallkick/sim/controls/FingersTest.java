package dev.wallkick.sim.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FingersTest {
    private static List<String> timeline(String events) throws BadInputException {
        RecordingHands contacts = new RecordingHands();
        Fingers fingers = new Fingers(contacts, 15);
        Script.parse("test", "0 " + events).play(0, fingers);
        List<String> timeline = new ArrayList<>();
        for (int millis = 0; millis < 100; millis++) {
            fingers.step();
            for (String change : contacts.changes) {
                timeline.add(millis + " " + change);
            }
            contacts.changes.clear();
        }
        return timeline;
    }

    @Test
    void tapsInOneInstantAreSpreadOutSoThatPollingSeesBoth() throws BadInputException {
        assertThat(timeline("left left")).containsExactly("0 +left", "20 -left", "35 +left", "55 -left");
    }

    @Test
    void pressOfAnotherButtonDoesNotWaitForARelease() throws BadInputException {
        assertThat(timeline("hard_drop left")).containsExactly("0 +hard_drop", "1 +left", "20 -hard_drop", "21 -left");
    }

    @Test
    void pressNeverOvertakesAnEarlierPress() throws BadInputException {
        assertThat(timeline("left left +hard_drop"))
                .containsExactly("0 +left", "20 -left", "35 +left", "36 +hard_drop", "55 -left");
    }

    @Test
    void changeToTheSameStateIsIgnored() throws BadInputException {
        assertThat(timeline("-left +left +left")).containsExactly("0 +left");
    }
}
