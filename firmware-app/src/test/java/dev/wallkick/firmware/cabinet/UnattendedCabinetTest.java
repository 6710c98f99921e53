package dev.wallkick.firmware.cabinet;

import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A whole cabinet, from its config to its pins, as an owner leaves it with strangers. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UnattendedCabinetTest {
    private static final Map<Button, Integer> PINS = Map.of(
            Button.SOFT_DROP,
            16,
            LEFT,
            5,
            RIGHT,
            6,
            HARD_DROP,
            26,
            ROTATE_CW,
            17,
            ROTATE_CCW,
            27,
            Button.START,
            23,
            SERVICE,
            25);
    private static final String LOCKED = "service_code = 'left left right hard_drop'";
    private static final long EIGHT_IN_THE_MORNING = 1_800_000_000;

    private final MockPlatform pi = new MockPlatform();
    private Cabinet cabinet;

    private void start(String operator, Launch launch) throws BadInputException, IOException {
        StringBuilder config = new StringBuilder("display = { type = 'apa102', width = 10, height = 20 }\n[gpio]\n");
        PINS.forEach((button, pin) -> config.append(button.key() + " = " + pin + "\n"));
        cabinet = Cabinet.assemble(Config.parse("c.toml", config + "[operator]\n" + operator), pi, launch);
        run(100);
    }

    private void run(int millis) {
        for (int elapsed = 0; elapsed < millis; elapsed += 5) {
            pi.clock().advanceMillis(5);
            cabinet.step();
        }
    }

    private void set(boolean down, Button... buttons) {
        for (Button button : buttons) {
            pi.scriptedPin(PINS.get(button)).setHigh(!down);
        }
    }

    private void tap(Button... buttons) {
        for (Button button : buttons) {
            set(true, button);
            run(50);
            set(false, button);
            run(50);
        }
    }

    private boolean codeOpensTheMenu(Button... code) {
        tap(code);
        run(11_000);
        boolean open = cabinet.screenName().equals("service");
        tap(open ? new Button[] {SERVICE} : new Button[0]);
        return open;
    }

    @ParameterizedTest
    @ValueSource(strings = {"switch", "chord", "chord at power-on", "start at power-on"})
    void everyWayInAsksForTheCode(String way) throws BadInputException, IOException {
        for (Button last : new Button[] {RIGHT, HARD_DROP}) {
            Button[] held = way.equals("switch")
                    ? new Button[] {SERVICE}
                    : way.startsWith("start") ? new Button[] {Button.START} : new Button[] {ROTATE_CW, ROTATE_CCW};
            set(way.endsWith("power-on"), held);
            start(LOCKED, Launch.ATTRACT);
            set(true, held);
            run(700);
            set(false, held);
            assertThat(cabinet.screenName()).isEqualTo("service");
            assertThat(codeOpensTheMenu(LEFT, LEFT, RIGHT, last)).isEqualTo(last == HARD_DROP);
            cabinet.close();
            pi.close();
        }
    }

    @Test
    void theWaitAfterWrongCodesRunsDownOnTheTitle() throws BadInputException, IOException {
        start(LOCKED, Launch.ATTRACT);
        for (int attempt = 0; attempt < 3; attempt++) {
            tap(SERVICE, LEFT, LEFT, LEFT, LEFT);
            run(1100);
        }
        assertThat(codeOpensTheMenu(SERVICE, LEFT, LEFT, RIGHT, HARD_DROP)).isFalse();
        assertThat(codeOpensTheMenu(SERVICE, LEFT, LEFT, RIGHT, HARD_DROP)).isTrue();
    }

    @Test
    void theSwitchOfALockedCabinetEndsNoGame() throws BadInputException, IOException {
        start(LOCKED, Launch.of(Modes.MARATHON, 1L));
        tap(SERVICE);
        assertThat(cabinet.screenName()).isEqualTo("play");
    }

    @Test
    void theSwitchOfALockedCabinetEndsNoVisitToTheDrills() throws BadInputException, IOException {
        start(LOCKED, Launch.of(Modes.DRILL, 1L));
        tap(Button.START, RIGHT, ROTATE_CW, SERVICE);
        assertThat(cabinet.screenName()).isEqualTo("drill-demo");
    }

    @Test
    void anOwnerWithNoSwitchCanSitOutTheLongestWaitAfterARestart() throws BadInputException, IOException {
        set(true, Button.START);
        start(LOCKED, Launch.ATTRACT);
        set(false, Button.START);
        for (int attempt = 0; attempt < 9; attempt++) {
            ServiceCode.countWrongTry(cabinet.store());
        }
        run(321_000);
        assertThat(codeOpensTheMenu(LEFT, LEFT, RIGHT, HARD_DROP)).isTrue();
    }

    @Test
    void afterHoursOnlyTheServiceSwitchWakesItAndItOpensByItself() throws BadInputException, IOException {
        start("opening_hours = '08:01-20:00'", Launch.ATTRACT);
        assertThat(cabinet.screenName()).as("with no clock").isEqualTo("title");
        assertThat(cabinet.faults()).containsExactly(OperatorSettings.HOURS_IGNORED);
        pi.clock().setDate(EIGHT_IN_THE_MORNING, 0);
        run(11_000);
        assertThat(cabinet.faults()).isEmpty();
        tap(ROTATE_CW, ROTATE_CW);
        assertThat(cabinet.screenName()).isEqualTo("asleep");
        tap(SERVICE);
        assertThat(cabinet.screenName()).isEqualTo("service");
        tap(SERVICE);
        assertThat(cabinet.screenName()).isEqualTo("asleep");
        run(50_000);
        assertThat(cabinet.screenName()).isEqualTo("title");
    }

    @Test
    void switchOffEndsTheRunWithAllSaved() throws BadInputException, IOException {
        start("", Launch.ATTRACT);
        tap(SERVICE, LEFT, LEFT, LEFT, LEFT, LEFT, LEFT, LEFT, ROTATE_CW, RIGHT, ROTATE_CW);
        cabinet.store().addCredits(1);
        Appliance appliance = new Appliance(cabinet, pi::close);
        assertThat(appliance.run()).isTrue();
        assertThat(appliance.wasSwitchedOff()).isTrue();
        assertThat(pi.storage().files()).containsKey("scores-a.db");
    }
}
