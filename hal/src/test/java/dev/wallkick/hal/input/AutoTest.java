package dev.wallkick.hal.input;

import static dev.wallkick.hal.input.Pads.DRAGONRISE;
import static dev.wallkick.hal.input.Pads.GAMEPAD;
import static dev.wallkick.hal.input.Pads.TWELVE_BUTTONS;
import static dev.wallkick.hal.input.Pads.TYPING_KEYS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoTest {
    private static final int HAT_X = 0x10;
    private static final int BTN_SOUTH = 0x130;
    private static final int NOTICED_MILLIS = 501;

    private final MockPlatform platform = new MockPlatform();

    /** Ids and codes are those of the devices' own evtest listings, or of SDL's list of controllers. The fifth is Select. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            DragonRise,        00790006, 120-12b,                     120 121 123 122 128 129 12b
            Xin-Mo,            16c005e1, 120-12b,                     120 121 123 122 128 129 12b
            SNES clone,        00790011, 120-129,                     121 122 123 124 128 129
            NES clone,         081fe401, 120-129,                     121 120 123 125 128 129
            iBuffalo,          05832060, 120-127,                     120 121 122 124 126 127
            8BitDo SN30 Pro,   2dc86101, 130-13f,                     130 131 133 136 13a 13b 13c
            8BitDo NES30,      2dc8ab12, 120-12b,                     120 121 123 126 12a 12b
            8BitDo SFC30,      1235ab21, 120-12b,                     120 121 123 127 12a 12b
            Xbox,              045e028e, 130-131 133-134 136-137 13a-13e, 130 131 133 137 13a 13b 13c
            Xbox by Bluetooth, 045e02fd, 9e ac 130-13e,               130 131 133 136 9e 13b ac
            Xbox with ten,     045e02e0, 8b 130-139,                  130 131 132 134 136 137 8b
            PlayStation,       054c0ce6, 130-131 133-134 136-13e,     130 131 133 136 13a 13b 13c
            Fight stick,       0f0d0088, 130-13d,                     131 132 133 134 138 139 13c
            """)
    void commonDevicesHaveSensibleButtons(String name, String model, String keys, String codes)
            throws HardwareException {
        MockEventDevice pad = Pads.plugIn(platform, 1, Integer.parseUnsignedInt(model, 16), "usb-1", keys);
        Bench bench = new Bench(Pads.auto(0), platform);
        List<String> pressed = new ArrayList<>();
        for (String code : codes.split(" ", -1)) {
            pressed.addAll(tap(bench, pad, Integer.parseInt(code, 16)));
        }

        assertThat(pressed).containsExactly("+rotate_cw", "+rotate_ccw", "+rotate_half", "+hold", "+start");

        String[] all = codes.split(" ", -1);
        pad.key(Integer.parseInt(all[all.length - 1], 16), true);
        assertThat(bench.edgesAfter(2110)).containsExactly(all.length == 7 ? "+service" : "+start");
    }

    @Test
    void anEncodersCoinKeyAndF2AndWhatTheConfigNamesActAtOnce() throws HardwareException {
        MockEventDevice encoder = Pads.plugIn(platform, 1, 0xd209_0420, "usb-1", TYPING_KEYS);
        Bench bench = new Bench(Pads.auto(0), platform);
        assertThat(IntStream.of(0x1d, 0x38, 0x2f, 0x2a, 6, 2, 0x3c)
                        .mapToObj(code -> tap(bench, encoder, code).get(0)))
                .containsExactly("+rotate_cw", "+rotate_ccw", "+rotate_half", "+hold", "+coin", "+start", "+service");

        MockEventDevice pad = Pads.pair(platform, 2, "aa");
        UsbSettings named = Pads.auto(
                0,
                Map.of(
                        Button.COIN,
                        List.of(UsbControl.named("btn_select")),
                        Button.SERVICE,
                        List.of(UsbControl.named("btn_mode"))));
        Bench owners = new Bench(new InputSettings(List.of(), List.of(named)), platform);
        assertThat(tap(owners, pad, 0x13a)).containsExactly("+coin");
        assertThat(tap(owners, pad, 0x13c)).containsExactly("+service");
    }

    @Test
    void aPicadeHatPlaysAndItsPowerButtonIsAnsweredButALonePowerButtonIsLeftAlone() throws HardwareException {
        MockEventDevice hat = Pads.plugIn(
                platform, 1, 0x0001_0001, "gpio-keys/input0", "1 17-18 1c-1d 2a 2c-2d 38-39 67 69-6a 6c 74");
        MockEventDevice lone = Pads.plugIn(platform, 2, 0x0001_0001, "gpio-keys/input0", "72-74");
        MockEventDevice oneKey = Pads.plugIn(platform, 3, 0x0001_0001, "gpio-keys/input0", "6a");
        Bench bench = new Bench(Pads.auto(0, 1), platform);
        bench.inputs.teaching().listenTo(Teaching.Audience.STRANGERS);

        assertThat(IntStream.of(105, 103, 29, 23, 24)
                        .mapToObj(code -> tap(bench, hat, code).get(0)))
                .containsExactly("+left", "+hard_drop", "+rotate_cw", "+coin", "+start");
        assertThat(tap(bench, oneKey, 106)).containsExactly("+right");
        assertThat(lone.isGrabbed()).isFalse();
        assertThat(bench.inputs.wantsPowerOff()).isFalse();
        tap(bench, hat, 116);
        assertThat(bench.inputs.wantsPowerOff()).isTrue();
    }

    /** The pushes are the stick's left, right, down and up, and then the hat's. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            D-pad of buttons | 302,303,301,300,289 | left right soft_drop hard_drop - - - -
            hat              | 16-,16+,17+,17-,289 | left right soft_drop hard_drop left right soft_drop hard_drop
            stick            | 0-,0+,1+,1-,289     | left right soft_drop hard_drop left right soft_drop hard_drop
            drop on a button | 16-,16+,17+,290,289 | left right soft_drop - left right soft_drop -
            hat on its side  | 17-,17+,16-,16+,289 | - - - - soft_drop hard_drop right left
            stick that turns | 302,303,301,300,0+  | - rotate_cw - - - - - -
            """)
    void aTaughtPadKeepsItsOtherStickWhereThatIsSafe(String name, String answers, String meanings)
            throws HardwareException {
        MockEventDevice pad = Pads.plugIn(platform, 1, 0x289b_0080, "usb-1", "120-12f");
        Bench bench = new Bench(Pads.auto(0), platform);
        bench.inputs.teaching().recallFrom(model -> "1," + answers + ",,,,,,");
        bench.stall(NOTICED_MILLIS);
        List<String> pressed = new ArrayList<>();
        for (int[] push : new int[][] {{0, 0}, {0, 255}, {1, 255}, {1, 0}, {16, -1}, {16, 1}, {17, 1}, {17, -1}}) {
            pad.axis(push[0], push[1]);
            List<String> edges = bench.edgesAfter(20);
            pressed.add(edges.isEmpty() ? "-" : String.join("", edges).substring(1));
            pad.axis(push[0], push[0] < HAT_X ? 128 : 0);
            bench.edgesAfter(20);
        }
        assertThat(String.join(" ", pressed)).isEqualTo(meanings);
    }

    @Test
    void answersOfVersionOneHoldAndAnyOtherTextIsIgnored() throws HardwareException {
        MockEventDevice pad = Pads.plugIn(platform, 1, 0x289b_0080, "usb-1", "120-12f");
        Bench bench = new Bench(Pads.auto(0), platform);
        for (String text : List.of("2,302,303,301,16-,289,292,294,291,,,288", "1,302", "1,x,,,,,,,,,,", "")) {
            bench.inputs.teaching().recallFrom(model -> text);
            bench.stall(NOTICED_MILLIS);
            assertThat(tap(bench, pad, 302)).as(text).isEmpty();
        }
        bench.inputs.teaching().recallFrom(Map.of("289b:0080 ", "1,302,303,301,16-,289,292,294,291,,,288")::get);
        bench.stall(NOTICED_MILLIS);
        assertThat(tap(bench, pad, 302)).containsExactly("+left");
        assertThat(tap(bench, pad, 288)).containsExactly("+rotate_half");
        assertThat(steer(bench, pad)).containsExactly("+hard_drop");
    }

    @Test
    void anyPadPlaysWheneverItAppearsAndAKeyboardIsLeftAlone() throws HardwareException {
        MockEventDevice keyboard = Pads.plugIn(platform, 1, 0x046d_c31c, "usb-1", TYPING_KEYS);
        Bench bench = new Bench(Pads.auto(0), platform);
        assertThat(tap(bench, keyboard, 105)).isEmpty();
        assertThat(bench.inputs.isWired(0, Button.LEFT)).isTrue();

        MockEventDevice first = Pads.pair(platform, 2, "aa");
        MockEventDevice second = Pads.plugIn(platform, 3, DRAGONRISE, "usb-2", TWELVE_BUTTONS);
        bench.stall(NOTICED_MILLIS);

        assertThat(steer(bench, first)).containsExactly("+left");
        assertThat(steer(bench, second)).containsExactly("+left");
        assertThat(List.of(keyboard, first, second))
                .extracting(MockEventDevice::isGrabbed)
                .containsExactly(false, true, true);
        bench.inputs.close();
        assertThat(first.isGrabbed()).isFalse();
    }

    @Test
    void aKeyboardThatTakesAPadsNodeIsNotRead() throws HardwareException {
        MockEventDevice node = Pads.pair(platform, 1, "aa");
        Bench bench = new Bench(Pads.auto(0), platform);
        bench.stall(300);
        node.unplug();
        bench.stall(1);
        Pads.plugIn(platform, 1, 0x046d_c31c, "usb-1", TYPING_KEYS).plugIn();
        bench.stall(NOTICED_MILLIS);

        assertThat(node.isGrabbed()).isFalse();
    }

    @Test
    void namedControlsHoldForEveryPadAndANamedDeviceIsLeftToItsPlayer() throws HardwareException {
        MockEventDevice pad = Pads.plugIn(platform, 1, 0x0079_0011, "usb-1", "120-129");
        MockEventDevice named = Pads.pair(platform, 2, "aa");
        UsbSettings first = Pads.auto(0, Map.of(Button.HOLD, List.of(UsbControl.named("btn_thumb"))));
        Bench bench = new Bench(
                new InputSettings(List.of(), List.of(first, UsbSettings.of(1, "/dev/input/event2"))), platform);

        assertThat(tap(bench, pad, 0x121)).containsExactly("+hold");
        assertThat(tap(bench, pad, 0x122)).containsExactly("+rotate_ccw");
        assertThat(tap(bench, named, BTN_SOUTH)).containsExactly("+rotate_cw2");
    }

    @Test
    void theFirstPadToPressIsPlayerOne() throws HardwareException {
        MockEventDevice early = Pads.pair(platform, 1, "aa");
        MockEventDevice late = Pads.pair(platform, 2, "bb");
        Bench bench = new Bench(Pads.auto(0, 1), platform);

        assertThat(steer(bench, late)).containsExactly("+left");
        assertThat(steer(bench, early)).containsExactly("+left2");
        assertThat(steer(bench, late)).containsExactly("+left");
    }

    @ParameterizedTest
    @CsvSource({"1, usb-1.2/input0, 2, usb-1.3/input0", "2, usb-1.2/input0, 1, usb-1.3/input0", "1, usb-1, 2, usb-1"})
    void wiredTwinsGoByTheirSocketsWhoeverPressesFirst(
            int leftSerial, String leftPort, int rightSerial, String rightPort) throws HardwareException {
        MockEventDevice left = Pads.plugIn(platform, leftSerial, DRAGONRISE, leftPort, TWELVE_BUTTONS);
        MockEventDevice right = Pads.plugIn(platform, rightSerial, DRAGONRISE, rightPort, TWELVE_BUTTONS);
        Bench bench = new Bench(Pads.auto(0, 1), platform);

        assertThat(steer(bench, right)).containsExactly("+left2");
        assertThat(steer(bench, left)).containsExactly("+left");

        left.unplug();
        bench.stall(NOTICED_MILLIS);
        assertThat(steer(bench, right)).containsExactly("+left2");
        MockEventDevice again = Pads.plugIn(platform, 9, DRAGONRISE, leftPort, TWELVE_BUTTONS);
        bench.stall(NOTICED_MILLIS);
        assertThat(steer(bench, again)).containsExactly("+left");
    }

    @ParameterizedTest
    @CsvSource({"10, +left2", "600, +left"})
    void aPadThatComesBackSoonHasItsOldSide(int seconds, String expected) throws HardwareException {
        List<MockEventDevice> pads = List.of(Pads.pair(platform, 1, "aa"), Pads.pair(platform, 2, "bb"));
        Bench bench = new Bench(Pads.auto(0, 1), platform);
        pads.forEach(pad -> steer(bench, pad));
        pads.forEach(MockEventDevice::unplug);
        bench.stall(NOTICED_MILLIS);
        platform.clock().advanceMillis(seconds * 1000L);
        MockEventDevice back = Pads.pair(platform, 3, "bb");
        bench.stall(NOTICED_MILLIS);

        assertThat(steer(bench, back)).containsExactly(expected);
    }

    @Test
    void aKeyboardEncoderCarriesBothPlayersAndItsUpIsAStick() throws HardwareException {
        MockEventDevice encoder = Pads.plugIn(platform, 1, 0xd209_0420, "usb-1", TYPING_KEYS);
        Bench bench = new Bench(Pads.auto(0, 1), platform);

        assertThat(tap(bench, encoder, 32)).containsExactly("+left2");
        assertThat(tap(bench, encoder, 103)).containsExactly("+hard_drop");
        assertThat(bench.inputs.dropsWithStick(0, false)).isTrue();
    }

    @Test
    void onlyThePadThatSteersIsALossAndItsButtonsAreLetGo() throws HardwareException {
        MockEventDevice idle = Pads.pair(platform, 1, "aa");
        MockEventDevice steering = Pads.plugIn(platform, 2, 0x045e_028e, "usb-1", GAMEPAD);
        Bench bench = new Bench(Pads.auto(0), platform);
        steering.axis(HAT_X, 1);
        assertThat(bench.edgesAfter(1)).containsExactly("+right");

        idle.unplug();
        assertThat(bench.edgesAfter(NOTICED_MILLIS)).isEmpty();
        assertThat(bench.inputs.losses(0)).isZero();
        steering.unplug();
        assertThat(bench.edgesAfter(NOTICED_MILLIS)).containsExactly("-right");
        assertThat(bench.inputs.losses(0)).isOne();
        assertThat(bench.inputs.losses(1)).isZero();
    }

    private static List<String> steer(Bench bench, MockEventDevice pad) {
        pad.axis(HAT_X, -1);
        List<String> presses = bench.edgesAfter(20);
        pad.axis(HAT_X, 0);
        bench.edgesAfter(20);
        return presses;
    }

    private static List<String> tap(Bench bench, MockEventDevice pad, int code) {
        pad.key(code, true);
        List<String> presses = bench.edgesAfter(20);
        pad.key(code, false);
        bench.edgesAfter(20);
        return presses;
    }
}
