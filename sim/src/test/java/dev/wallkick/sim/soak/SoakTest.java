package dev.wallkick.sim.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.sim.soak.Tally.Count;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A failure names its build and seed. {@link LongSoak} runs the same simulation for weeks. */
class SoakTest {
    private static final long REST_MILLIS = 10 * 60_000;

    @Test
    void anHourOfVisitsAndMishapsLosesNoPressCoinOrScore() throws BadInputException {
        Soak soak = new Soak(Build.WLED, 1);
        soak.visits(40);
        soak.rest(REST_MILLIS);
        assertThat(soak.tally.counts()).doesNotContainValue(0L);
    }

    @Test
    void visitorsWithPhonesLoseNoPressEither() throws BadInputException {
        Soak soak = new Soak(Build.LOUNGE, 1);
        soak.visits(15);
        soak.rest(REST_MILLIS);
        assertThat(soak.tally.seen).containsKey("played by phone");
    }

    @Test
    void aSeedRepeatsItsRunToTheByte() throws BadInputException {
        Soak first = new Soak(Build.WLED, 2);
        Soak second = new Soak(Build.WLED, 2);
        first.visits(3);
        second.visits(3);
        assertThat(first.tally.get(Count.GAMES)).isPositive();
        assertThat(second.tally.counts()).isEqualTo(first.tally.counts());
        assertThat(second.files()).usingRecursiveComparison().isEqualTo(first.files());
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(names = "TWINS", mode = EnumSource.Mode.EXCLUDE)
    void everyBuildLastsABusyEvening(Build build) throws BadInputException {
        Soak soak = new Soak(build, 3);
        soak.visits(100);
        soak.rest(REST_MILLIS);
        assertThat(soak.tally.counts()).doesNotContainValue(0L);
        assertThat(soak.tally.screens).contains("menu-mode", "pause", "initials", "coin", "demo", "service", "call");
    }

    @Tag("slow")
    @Test
    void twoPlayersMeetEveryModeAndTheLock() throws BadInputException {
        Soak soak = new Soak(Build.TWINS, 1);
        soak.visits(200);
        assertThat(soak.tally.seen)
                .containsKeys(Arrays.stream(Modes.all()).map(Mode::id).toArray(String[]::new))
                .containsKeys(
                        "versus for two",
                        "opener",
                        "dig completed",
                        "lock held",
                        "lock opened",
                        "scores edited",
                        "tournament won");
    }
}
