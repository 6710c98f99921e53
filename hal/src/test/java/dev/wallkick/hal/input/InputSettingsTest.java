package dev.wallkick.hal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.UsbControl.Kind;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputSettingsTest {
    @Test
    void defaultPinsAreWhereTheManualSays() {
        assertThat(GpioSettings.DEFAULT_PINS.values().stream().map(HeaderPins::of))
                .containsExactly(29, 31, 36, 37, 11, 13, 15, 16, 18, 22);
        assertThat(HeaderPins.describe(21)).isEqualTo("GPIO 21 (header pin 40)");
    }

    @Test
    void noGpioIsOnAnotherOrOnAPowerPin() {
        assertThat(IntStream.rangeClosed(0, HeaderPins.MAX_BCM).map(HeaderPins::of))
                .doesNotHaveDuplicates()
                .doesNotContain(1, 2, 4, 6, 9, 14, 17, 20, 25, 30, 34, 39);
    }

    @Test
    void everyControlReadsBackFromItsName() {
        for (Kind kind : Kind.values()) {
            for (int code = 0; code < (kind == Kind.KEY ? Evdev.KEY_CODES : Evdev.AXIS_CODES); code++) {
                UsbControl control = new UsbControl(kind, code);
                assertThat(UsbControl.named(control.name())).isEqualTo(control);
            }
        }
    }

    @Test
    void eachRunOfNamesEndsOnTheKernelsCode() {
        assertThat(Stream.of(
                                " KEY_P ",
                                "key_grave",
                                "key_space",
                                "key_scrolllock",
                                "key_kpdot",
                                "key_f12",
                                "key_rightalt",
                                "key_delete",
                                "btn_base6",
                                "btn_thumbr",
                                "btn_dpad_right",
                                "abs_brake+",
                                "abs_hat3y-")
                        .map(name -> UsbControl.named(name).code()))
                .containsExactly(25, 41, 57, 70, 83, 88, 100, 111, 0x12b, 0x13e, 0x223, 0x0a, 0x17);
    }

    @ParameterizedTest
    @CsvSource({
        "BTN_A, 0x130, btn_south",
        "BTN_GAMEPAD, 0x130, btn_south",
        "BTN_Y, 0x134, btn_west",
        "BTN_JOYSTICK, 0x120, btn_trigger",
        "BTN_0, 0x100, btn_0",
        "BTN_TRIGGER_HAPPY40, 0x2e7, btn_trigger_happy40",
        "KEY_LEFTMETA, 125, key_leftmeta",
        "KEY_SCREENLOCK, 152, key_coffee",
        "ABS_MISC+, 0x28, abs_misc+",
        "ABS_MT_TOOL_Y-, 0x3d, abs_mt_tool_y-"
    })
    void everyNameThatLinuxHasIsTaken(String typed, int code, String usual) {
        assertThat(UsbControl.named(typed).code()).isEqualTo(code);
        assertThat(UsbControl.named(typed).name()).isEqualTo(usual);
    }

    @Test
    void otherNamesAreUnknown() {
        assertThat(Stream.of("", "-", "left", "abs_x", "key_a+", "code_768", "code_-1", "code_x", "axis_64+")
                        .map(UsbControl::named))
                .containsOnlyNulls();
    }

    @Test
    void overrideTakesAControlFromItsDefaultButton() {
        UsbControl space = UsbControl.named("key_space");
        Map<Button, List<UsbControl>> layout =
                UsbLayout.STANDARD.with(Map.of(Button.HOLD, List.of(space), Button.COIN, List.of()));
        InputSettings settings =
                new InputSettings(List.of(), List.of(UsbSettings.of(0, "pad").withControls(layout)));

        assertThat(layout.get(Button.HOLD)).containsExactly(space);
        assertThat(layout.get(Button.HARD_DROP)).isNotEmpty().doesNotContain(space);
        assertThat(settings.isWired(0, Button.COIN)).isFalse();
        assertThat(settings.isWired(0, Button.HOLD)).isTrue();
        assertThat(settings.isWired(1, Button.HOLD)).isFalse();
    }

    @Test
    void noControlHasTwoMeaningsOnASharedEncoder() {
        for (UsbLayout first : List.of(UsbLayout.STANDARD, UsbLayout.STICK)) {
            assertThat(Stream.of(first, UsbLayout.SECOND_PLAYER)
                            .flatMap(layout -> layout.with(Map.of()).values().stream())
                            .flatMap(List::stream))
                    .doesNotHaveDuplicates();
        }
    }
}
