package dev.wallkick.firmware.ui.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.hal.mock.MockPlatform;
import dev.wallkick.hal.mock.ScriptedPin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Coins and saving in a whole cabinet, from the levels on its pins. */
class CabinetUpkeepTest {
    private static final TableId MARATHON = new TableId("marathon", "normal", 10, 20, "");
    private static final int HARD_DROP_PIN = 26;
    private static final int COIN_PIN = 24;
    private static final String CONFIG = """
            [display]
            type = "ddp"
            host = "127.0.0.1"
            width = 10
            height = 20
            [gpio]
            left = 5
            right = 6
            soft_drop = 16
            hard_drop = 26
            rotate_cw = 17
            rotate_ccw = 27
            coin = 24
            [operator]
            free_play = false
            """;

    private final MockPlatform platform = new MockPlatform();
    private Cabinet cabinet;

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true", "true, true"})
    void fiveQuickPulsesAreFiveSavedCreditsAndASpikeIsNone(boolean playing, boolean stalling) throws Exception {
        boot(playing ? Launch.of(Modes.MARATHON, 1L) : Launch.ATTRACT);
        ScriptedPin coin = platform.scriptedPin(COIN_PIN);
        for (int at = 100; at <= 500; at += 100) {
            coin.pressAt(at).releaseAt(at + 20);
        }
        coin.pressAt(700).releaseAt(701);
        for (int millis = 0; millis < 800; millis++, platform.clock().advanceMillis(1)) {
            if (stalling && millis >= 190 && millis < 390) {
                cabinet.stepInputs();
            } else {
                cabinet.step();
            }
        }
        assertThat(saved().ledger().credits()).isEqualTo(5);
        assertThat(cabinet.screenName()).isEqualTo(playing ? "play" : "title");
    }

    @Test
    void theScoreIsOnTheCardBeforeTheEndingHasPlayed() throws Exception {
        boot(Launch.of(Modes.MARATHON, 1L));
        dropUntilGameOver();
        assertThat(saved().scores(MARATHON))
                .singleElement()
                .matches(score ->
                        score.score() == cabinet.match().game(0).stats().score());
    }

    @Test
    void playGoesOnWhenTheFolderTurnsReadOnlyAfterTheDisplayHasStarted() throws Exception {
        boot(Launch.of(Modes.MARATHON, 1L));
        run(50);
        platform.storage().setReadOnly(true);
        dropUntilGameOver();
        run(4000);
        assertThat(cabinet.screenName()).isEqualTo("results");
        assertThat(cabinet.store().scores(MARATHON)).hasSize(1);
        assertThat(new Faults(cabinet.store()).current())
                .singleElement()
                .asString()
                .contains("Read-only");
    }

    private void boot(Launch launch) throws Exception {
        platform.udpLink("127.0.0.1", 4048).keepOnlyLast();
        cabinet = Cabinet.assemble(Config.parse("cabinet.toml", CONFIG), platform, launch);
    }

    private void dropUntilGameOver() {
        for (int drop = 0; drop < 50 && !cabinet.match().isOver(); drop++) {
            platform.scriptedPin(HARD_DROP_PIN).press();
            run(50);
            platform.scriptedPin(HARD_DROP_PIN).release();
            run(250);
        }
        assertThat(cabinet.screenName()).isEqualTo("game-over");
    }

    private void run(int millis) {
        for (int done = 0; done < millis; done++, platform.clock().advanceMillis(1)) {
            cabinet.step();
        }
    }

    private Store saved() {
        return Store.open(platform.storage(), platform.clock());
    }
}
