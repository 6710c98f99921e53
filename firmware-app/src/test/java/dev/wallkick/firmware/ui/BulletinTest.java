package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static dev.wallkick.hal.Button.START;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.Tournaments;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.web.Watcher;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the scoreboard's page is told. */
class BulletinTest {
    private static final String FREE = "The cabinet is free";
    private static final long EIGHT_IN_THE_MORNING = 1_800_000_000;

    private final Booth booth = new Booth().sized(64, 64);
    private final Watcher watcher = new Watcher();

    @Test
    void theCabinetIsFreeOnlyInAttractMode() {
        booth.on();
        assertThat(told()).contains("'IDLE'", FREE);
        booth.await("demo");
        assertThat(told()).contains("'DEMO'", FREE, "cells");
        booth.tap(RIGHT);
        assertThat(told()).contains("'MENU'").doesNotContain(FREE, "cells");
        booth.tap(SERVICE);
        assertThat(told()).contains("'SERVICE'").doesNotContain(FREE);
    }

    @Test
    void aGameIsToldFromItsCountdownToItsEnd() {
        booth.on().tap(ROTATE_CW);
        assertThat(told()).contains("'COUNTDOWN'").doesNotContain(FREE);
        booth.await("play");
        assertThat(told()).contains("'PLAYING'", "'best':''");
        booth.tap(START);
        assertThat(told()).contains("'PAUSED'");
        booth.tap(ROTATE_CW).await("play").scoreAndTopOut();
        assertThat(told()).contains("'FINISHED'", "GAME OVER").doesNotContain(FREE);
        long score = booth.game().stats().score();
        booth.await("title").tap(ROTATE_CW).await("play");
        assertThat(told()).contains("'best':'" + score + "'");
    }

    @Test
    void withNoCreditItAsksForACoinAndAsleepItShowsNoGame() {
        booth.operator = new OperatorSettings(false, 1, 0, 20, List.of(), List.of(), List.of());
        booth.on();
        assertThat(told()).contains("Insert a coin").doesNotContain(FREE);
        booth.tap(ROTATE_CW);
        assertThat(told()).contains("'COIN'");
        booth.on().tap(COIN);
        assertThat(told()).contains(FREE);
        booth.await("demo").await("asleep");
        assertThat(told()).contains("'ASLEEP'").doesNotContain(FREE, "cells");
    }

    @Test
    void outsideOpeningHoursItIsClosed() {
        booth.operator = new OperatorSettings(true, 1, 0, 0, List.of(), List.of(), List.of(10 * 60, 22 * 60));
        booth.clock.setDate(EIGHT_IN_THE_MORNING, 0);
        booth.on().store.worker().step();
        booth.await("asleep");
        assertThat(told()).contains("'CLOSED'").doesNotContain(FREE);
    }

    @Test
    void whoeverGivesUpHasLostWhateverThePoints() throws BadInputException {
        booth.players = 2;
        booth.on().flow.start(Modes.VERSUS);
        booth.playWell(5 * SECOND).tap(START).pick("QUIT");
        assertThat(told())
                .contains("'FINISHED'", "'verdict':'2P WINS'")
                .containsSubsequence("'1P','wins':0,'outcome':'LOSE'", "'2P','wins':1,'outcome':'WIN'")
                .doesNotContain("SCORE");
    }

    @Test
    void whoeverBeatsTheBotIsNotCalledYou() throws BadInputException {
        booth.on().flow.start(Modes.VERSUS);
        booth.await("play");
        for (int second = 0; second < 30 && !booth.match().isOver(); second++) {
            booth.match().game(1).receiveGarbage(10);
            booth.run(60);
        }
        assertThat(told()).contains("'verdict':'1P WINS'").doesNotContain("YOU");
    }

    @Test
    void theColoursAreTheThemes() throws BadInputException {
        booth.theme = "colour-blind";
        booth.on().flow.start(Modes.VERSUS);
        assertThat(told())
                .containsSubsequence("'side':" + 0x60C0FF, "'1P'", "'Z':" + 0xBC0000, "'side':" + 0xFFDF00, "'BOT'");
    }

    @Test
    void namesAreEscapedWithoutAllocating() {
        booth.players = 2;
        booth.on();
        new Tournaments(booth.store).begin(Tournament.Format.STAY_ON, "versus", 2, List.of("\"\\\n", "<é>", "C"));
        booth.tap(RIGHT, ROTATE_CW)
                .expect("call")
                .tap(ROTATE_CW)
                .tapSecond(ROTATE_CW)
                .await("play");
        assertThat(told()).contains("'bout':true", "'name':'\\'\\\\ '", "'name':'<é>'");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        threads.getCurrentThreadAllocatedBytes();
        long before = threads.getCurrentThreadAllocatedBytes();
        booth.flow.tell(watcher.live);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isZero();
        assertThat(watcher.live.isAsked()).isFalse();
    }

    /** It must be JSON. Single quotes are easier to read here. */
    private String told() {
        return watcher.ask(booth.flow::tell).replace('"', '\'');
    }
}
