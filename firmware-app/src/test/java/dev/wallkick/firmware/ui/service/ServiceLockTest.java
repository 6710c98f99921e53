package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.ui.service.Bench.repeat;
import static dev.wallkick.firmware.ui.service.Bench.sketch;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.ui.service.Bench.Entry;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ServiceLockTest {
    private static final List<Button> CODE = List.of(LEFT, LEFT, RIGHT, ROTATE_CW);
    private static final List<Button> OTHER = List.of(RIGHT, LEFT, RIGHT, LEFT, RIGHT);

    private Bench bench = new Bench(new OperatorSettings(true, 1, 0, 0, CODE, List.of(), List.of()));

    private static ServiceMenu enter(ServiceMenu menu, List<Button> code, int ticksAfter) {
        for (Button button : code) {
            menu.edge(Edge.of(0, button, true));
            menu.key(MenuKey.ACCEPT);
            menu.edge(Edge.of(0, button, false));
        }
        repeat(ticksAfter, menu::tick);
        return menu;
    }

    private boolean opensWith(List<Button> code) {
        return !enter(bench.menu(), code, UnlockPage.PATIENCE_TICKS).top.isFinished();
    }

    private void chooseCode(List<Button> first, List<Button> second) {
        ServiceMenu menu = enter(bench.menu(), CODE, UnlockPage.VERDICT_TICKS);
        repeat(Entry.LOCK.ordinal(), () -> menu.key(MenuKey.NEXT));
        repeat(2, () -> menu.key(MenuKey.ACCEPT));
        enter(menu, first, NewCodePage.PAUSE_TICKS);
        enter(menu, second, NewCodePage.PAUSE_TICKS);
    }

    @Test
    void onlyTheCodeOpensTheMenuAndACoinDoesNotSpoilIt() {
        assertThat(opensWith(OTHER)).isFalse();
        assertThat(opensWith(CODE.subList(0, 3))).isFalse();
        assertThat(opensWith(List.of(LEFT, SERVICE, LEFT, RIGHT, ROTATE_CW))).isFalse();
        assertThat(opensWith(List.of(LEFT, COIN, LEFT, RIGHT, ROTATE_CW))).isTrue();
    }

    @Test
    void noMashingWithoutTheCodesLastButtonChangesAnything() {
        Random random = new Random(1);
        List<Button> others = new ArrayList<>(List.of(Button.values()));
        others.remove(ROTATE_CW);
        ServiceMenu menu = bench.menu();
        for (int press = 0; press < 20_000; press++) {
            menu.edge(Edge.of(random.nextInt(2), others.get(random.nextInt(others.size())), random.nextBoolean()));
            List.of(MenuKey.NEXT, MenuKey.ACCEPT, MenuKey.BACK, MenuKey.PREVIOUS)
                    .forEach(menu::key);
            repeat(random.nextInt(20), menu::tick);
            repeat(100, bench.adjustments.lock::tick);
            menu = menu.top.isFinished() ? bench.menu() : menu;
        }
        assertThat(ServiceCode.wrongTries(bench.store)).isGreaterThan(20);
        assertThat(bench.store.archive(name -> name).choices()).isEmpty();
        assertThat(bench.store.ledger().credits()).isZero();
    }

    @Test
    void wrongTriesCostEverLongerWaitsThatARestartDoesNotShorten() {
        List<Integer> seconds = new ArrayList<>();
        for (int attempt = 0; attempt < 9; attempt++) {
            repeat(bench.adjustments.lock.ticksToWait(), bench.adjustments.lock::tick);
            opensWith(OTHER);
            seconds.add(bench.adjustments.lock.ticksToWait() / 60);
        }
        assertThat(seconds).containsExactly(0, 0, 10, 20, 40, 80, 160, 320, 320);

        bench = bench.restarted();
        repeat(320 * 60 - 1, bench.adjustments.lock::tick);
        assertThat(opensWith(CODE)).isFalse();
        bench.adjustments.lock.tick();
        assertThat(opensWith(CODE)).isTrue();
        opensWith(OTHER);
        assertThat(opensWith(CODE)).isTrue();
    }

    @Test
    void anOnlookerLearnsOnlyHowManyPressesThereWere() {
        List<String> pictures = new ArrayList<>();
        for (int presses = 0; presses < CODE.size(); presses++) {
            pictures.add(sketch(enter(bench.menu(), CODE.subList(0, presses), 0), 8, 16));
            assertThat(sketch(enter(bench.menu(), OTHER.subList(0, presses), 0), 8, 16))
                    .isEqualTo(pictures.get(presses));
        }
        assertThat(pictures).doesNotHaveDuplicates();
    }

    @Test
    void aNewCodeCountsOnlyIfItIsLongEnoughAndGivenTwice() {
        chooseCode(OTHER, OTHER.subList(0, 4));
        chooseCode(OTHER.subList(0, 3), List.of());
        assertThat(opensWith(CODE)).isTrue();

        chooseCode(OTHER, OTHER);
        bench = bench.restarted();
        assertThat(opensWith(OTHER)).isTrue();
        assertThat(opensWith(CODE)).isFalse();
    }

    @Test
    void theMenuCanTakeTheLockOff() {
        ServiceMenu menu = enter(bench.menu(), CODE, UnlockPage.VERDICT_TICKS);
        repeat(Entry.LOCK.ordinal(), () -> menu.key(MenuKey.NEXT));
        menu.key(MenuKey.ACCEPT);
        menu.key(MenuKey.NEXT);
        menu.key(MenuKey.ACCEPT);
        menu.key(MenuKey.NEXT);
        menu.key(MenuKey.ACCEPT);
        assertThat(bench.restarted().adjustments.lock.isSet()).isFalse();
    }
}
