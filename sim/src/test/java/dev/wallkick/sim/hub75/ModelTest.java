package dev.wallkick.sim.hub75;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.sim.hub75.ShiftRegisterPanels.Fault;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The models against stores written out by hand, with no driver. The panel is two columns wide, on a bonnet. */
class ModelTest {
    private static final String LOAD_RED_AT_LEFT = "+5 +17 -17,5 +17 -17 +21 -21 ";

    private final GpioBlock header = new GpioBlock();
    private final ShiftRegisterPanels panel = new ShiftRegisterPanels("adafruit-hat", 2, 16, 1);

    /** Makes outputs of pins 4, 5, 17, 21 and 22. */
    private void makeOutputs() {
        header.attach(panel);
        header.store(0, 1 << 12 | 1 << 15);
        header.store(4, 1 << 21);
        header.store(8, 1 << 3 | 1 << 6);
    }

    /** Each word is one store, which raises or lowers the pins that it lists. */
    private void store(String words) {
        for (String word : words.split(" ", -1)) {
            int mask = 0;
            for (String pin : word.substring(1).split(",", -1)) {
                mask |= 1 << Integer.parseInt(pin);
            }
            header.store(word.charAt(0) == '+' ? 0x1C : 0x28, mask);
        }
    }

    @Test
    void theFirstColumnShiftedLightsAtTheLeftOfTheAddressedRowAndATraceSaysTheSame() {
        store("+4");
        makeOutputs();
        Vcd trace = new Vcd();
        header.attach(trace);
        store(LOAD_RED_AT_LEFT + "+22 -4 +5 +5 +4");
        ShiftRegisterPanels replayed = new ShiftRegisterPanels("adafruit-hat", 2, 16, 1);
        VcdReader.play(new String(trace.bytes(), StandardCharsets.US_ASCII), replayed);

        assertThat(new ShiftRegisterPanels[] {panel, replayed}).allSatisfy(seen -> {
            assertThat(seen.litNanos(0, 1, 0)).isEqualTo(150);
            assertThat(seen.litNanos(1, 1, 0) + seen.litNanos(0, 0, 0) + seen.litNanos(0, 1, 1))
                    .isZero();
            assertThat(seen.faults()).isEmpty();
        });
        assertThat(replayed.litShare()).isEqualTo(3 / 12.0);
        assertThat(replayed.hertz()).isEqualTo(1e9 / 8 / 600);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -4 +22 +4                 | ADDRESS_WHILE_LIT
            -4 +4,22                  | ADDRESS_WHILE_LIT
            +17 -17 +17 -4 +21 +4 -21 | LATCH_WHILE_LIT
            +5,17                     | DATA_AT_CLOCK
            +17 -17 +21 -21           | WRONG_CLOCK_COUNT
            +17 -17 +21 +17 -17 -21   | UNKNOWN_START_UP
            -4                        | LEFT_LIT
            """)
    void eachFaultIsSeen(String stores, Fault fault) {
        store("+4");
        makeOutputs();
        store(LOAD_RED_AT_LEFT + stores);
        assertThat(panel.faults()).containsExactly(fault);
    }

    @Test
    void outputEnableMadeAnOutputBeforeItIsHighIsAFault() {
        makeOutputs();
        store("+4");
        assertThat(panel.faults()).containsExactly(Fault.LIT_BEFORE_LOADED);
    }

    @Test
    void aPinOfThePi5NeedsItsFunctionItsPadAndItsEnable() {
        int[][] steps = {{8 * 18 + 4, 5}, {0x20004 + 4 * 18, 0x15}, {0x12004, 1 << 18}};
        for (int leftOut = 0; leftOut <= steps.length; leftOut++) {
            GpioBlock rp1 = new Rp1Block();
            rp1.store(0x12000, 1 << 18);
            for (int step = 0; step < steps.length; step++) {
                if (step != leftOut) {
                    rp1.store(steps[step][0], steps[step][1]);
                }
            }
            assertThat(rp1.load(0x10008)).isEqualTo(leftOut == steps.length ? 1 << 18 : 0);
        }
    }

    @Test
    void theOtherChipsRegistersAreRefused() {
        assertThatThrownBy(() -> header.store(0x12000, 1)).hasMessageContaining("0x12000");
        assertThatThrownBy(() -> new Rp1Block().store(0x28, 1)).hasMessageContaining("0x28");
    }
}
