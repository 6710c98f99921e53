package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.firmware.ui.PadRack.WII_CLASSIC;
import static dev.wallkick.firmware.ui.PadRack.XBOX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Stores;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.Teaching;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockStorage;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Buttons are given by their numbers from 0. The Wii Classic adapter's D-pad is 12 to 15. */
class TeachingTest {
    private static final int[] WII_ANSWERS = {14, 15, 13, 12, 1, 4, 6, 0, 3, 1, 14};

    private final Booth booth = new Booth();
    private final PadRack rack = new PadRack(1);
    private final MockEventDevice pad = rack.plugIn(WII_CLASSIC);

    TeachingTest() {
        booth.pads = rack;
    }

    @Test
    void aDpadOfButtonsIsTaughtAndPlaysAfterARestartAndFromABackup() throws Exception {
        booth.on().run(1);
        teach(pad, WII_ANSWERS);
        assertThat(rack.presses).isEmpty();
        assertThat(answers()).isEqualTo("1,318,319,317,316,305,308,310,307,,,304");
        assertThat(meanings(pad, 14, 15, 13, 12, 1, 4, 6, 0, 3))
                .isEqualTo("left right soft_drop hard_drop rotate_cw rotate_ccw hold rotate_half start");
        assertThat(rack.inputs.dropsWithStick(0, false)).isTrue();

        booth.on().run(1);
        assertThat(meanings(pad, 14)).isEqualTo("left");

        MockStorage backup = new MockStorage();
        try (Archive archive = Archive.open(booth.disk, name -> name, new ManualClock())) {
            archive.copyTo(backup);
        }
        Booth other = new Booth();
        other.pads = rack;
        Stores.restore(other.on().run(1).store, backup);
        other.run(SECOND).tapOn(pad, 0x130 + 14).expect("menu-mode");
    }

    @Test
    void twoModelsKeepTheirOwnButtonsAndATwinNeedsNoTeaching() {
        MockEventDevice second = rack.plugIn(0x1234_0001);
        MockEventDevice twin = rack.plugIn(WII_CLASSIC);
        booth.on().run(1);
        teach(pad, WII_ANSWERS);
        teach(second, 15, 14, 2, 3, 4, 5, 6, 7, 8, 4, 15);

        assertThat(List.of(meanings(twin, 14), meanings(pad, 14), meanings(second, 14)))
                .containsExactly("left", "left", "right");
    }

    @Test
    void aStickOnItsSideIsTaughtThoughItBouncesAndReportsTwice() {
        booth.on().run(1);
        begin(pad);
        for (int[] push : new int[][] {{1, 0}, {1, 255}, {0, 0}, {0, 255}}) {
            push(push[0], push[1]);
        }
        tap(pad, 1, 1, 1, 1, 1, 1);
        push(1, 0);
        booth.await("title");

        assertThat(answers()).isEqualTo("1,1-,1+,0-,0+,305,,,,,,");
        pad.axis(1, 0);
        booth.run(1);
        assertThat(rack.presses).containsExactly("left");
    }

    @Test
    void leftAloneItGoesBackToTheGuessAndAsksNoMoreUntilThePadComesAgain() {
        booth.on().run(1);
        begin(pad);
        booth.run(12 * SECOND).expect("title");
        tap(pad, 0).expect("countdown");
        assertThat(answers()).isEmpty();

        booth.flow.shutdown();
        pad.unplug();
        MockEventDevice again = rack.plugIn(WII_CLASSIC);
        booth.run(SECOND);
        begin(again);
        again.unplug();
        booth.run(SECOND).expect("title");
    }

    @Test
    void someoneWhoPressesAtRandomSoonPlaysAndTeachesNothing() {
        Random random = new Random(1);
        for (int visitor = 0; visitor < 30; visitor++) {
            booth.on().run(1);
            int buttons = 1 + visitor % 8;
            for (int press = 0; press < 45 && booth.match() == null; press++) {
                tap(pad, random.nextInt(buttons)).run(10);
            }
            booth.expect("countdown");
            assertThat(answers()).isEmpty();
        }
    }

    @Test
    void aKnownPadsPressEndsTheQuestionsAndActsInTheSameFrame() {
        MockEventDevice known = rack.plugIn(XBOX);
        booth.on().run(1).tap(Button.RIGHT);
        begin(pad);

        known.key(0x130, true);
        rack.feed(booth.flow);

        booth.expect("menu-game");
    }

    @Test
    void inAGameAnUnknownPadPlaysOnTheGuessAndIsAskedAfterwards() {
        booth.playing();
        assertThat(meanings(pad, 0)).isEqualTo("rotate_cw");
        booth.expect("play").flow.shutdown();
        booth.run(1);
        begin(pad);
    }

    @Test
    void aCoinThatTheConfigNamesCountsWhileItsEncoderIsAsked() {
        rack.named = Map.of(Button.COIN, List.of(UsbControl.named("btn_select")));
        booth.operator = Owners.charging(1);
        booth.on().run(1);
        tap(pad, 10).expect("title");
        begin(pad);
        tap(pad, 10).expect("teach");
        assertThat(booth.store.ledger().credits()).isEqualTo(2);
    }

    @Test
    void anUnknownPadOpensTheServiceMenuByTheChordOrItsHeldHomeButton() {
        for (int[] held : new int[][] {{0x130, 0x131}, {0x13c}}) {
            booth.on().run(1);
            for (int key : held) {
                pad.key(key, true);
            }
            booth.run(5 * SECOND / 2).expect("service");
            for (int key : held) {
                pad.key(key, false);
            }
            booth.run(2);
        }
    }

    @Test
    void onlyTheServiceMenuTeachesCoinAndServiceAndItCanForget() {
        booth.on().run(1);
        teach(pad, WII_ANSWERS);
        openPads().tap(Button.ROTATE_CW).run(1);
        tap(pad, 0);
        // Slower than the menu's own time-out.
        for (int button : new int[] {15, 14, 13, 12, 1, 4, 6, 0, 3, 2, 8, 1, 15}) {
            booth.run(6 * SECOND);
            tap(pad, button);
        }
        booth.run(2 * SECOND).expect("service").tap(Button.SERVICE).run(1);
        assertThat(meanings(pad, 2, 8, 15)).isEqualTo("coin left");
        pad.key(0x138, true);
        booth.run(5 * SECOND / 2).expect("service");
        pad.key(0x138, false);
        booth.run(2).tap(Button.SERVICE);

        openPads().tap(Button.RIGHT, Button.ROTATE_CW).run(1);
        tap(pad, 0).run(2 * SECOND);
        assertThat(answers()).isEmpty();
    }

    private Booth openPads() {
        booth.tap(Button.SERVICE);
        int place = booth.flow.screen().offer().cards().indexOf("PADS");
        for (int card = 0; card < place; card++) {
            booth.tap(Button.RIGHT);
        }
        return booth.tap(Button.ROTATE_CW);
    }

    /** With a bounce, and a button that goes down with it. */
    private void push(int axis, int value) {
        for (int ticks : new int[] {1, 6}) {
            pad.axis(axis, value);
            pad.key(0x13f, true);
            booth.run(1);
            pad.axis(axis, 128);
            pad.key(0x13f, false);
            booth.run(ticks);
        }
    }

    private void begin(MockEventDevice device) {
        tap(device, 0).expect("teach").run(2 * SECOND);
    }

    private void teach(MockEventDevice device, int... answers) {
        begin(device);
        tap(device, answers).run(2 * SECOND).expect("title");
    }

    private String meanings(MockEventDevice device, int... buttons) {
        rack.presses.clear();
        tap(device, buttons);
        return String.join(" ", rack.presses);
    }

    private Booth tap(MockEventDevice device, int... buttons) {
        for (int button : buttons) {
            booth.tapOn(device, 0x130 + button);
        }
        return booth;
    }

    private String answers() {
        return booth.store.note(Teaching.TOPIC, "289b:0080 Pad");
    }
}
