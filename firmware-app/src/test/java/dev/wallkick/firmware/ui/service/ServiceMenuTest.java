package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.ui.service.Bench.repeat;
import static dev.wallkick.firmware.ui.service.Bench.sketch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.ui.service.Bench.Entry;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Switches;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ServiceMenuTest {
    private static final TableId TABLE = new TableId("marathon", "normal", 10, 20, "");

    private final Bench bench = new Bench();

    @Test
    void everySettingAppliesAtOnceAndSurvivesARestart() {
        bench.opened(Entry.BRIGHTNESS).key(MenuKey.NEXT);
        bench.opened(Entry.VOLUME).key(MenuKey.PREVIOUS);
        bench.opened(Entry.ATTRACT_SOUND);
        bench.opened(Entry.THEME).key(MenuKey.PREVIOUS);
        bench.opened(Entry.FREE_PLAY);
        bench.opened(Entry.PULSES_PER_CREDIT).key(MenuKey.NEXT);
        bench.opened(Entry.CREDITS).key(MenuKey.NEXT);

        for (Bench cabinet : List.of(bench, bench.restarted())) {
            assertThat(cabinet.adjustments.brightness.number()).isEqualTo(45);
            assertThat(cabinet.adjustments.volume.number()).isEqualTo(40);
            assertThat(cabinet.adjustments.attractSound.isOn()).isTrue();
            assertThat(cabinet.adjustments.theme.value()).isEqualTo("holiday");
            assertThat(cabinet.coins.isFreePlay()).isFalse();
            assertThat(cabinet.coins.pulsesPerCredit()).isEqualTo(2);
            assertThat(cabinet.coins.credits()).isOne();
            assertThat(cabinet.store.ledger().coins()).isZero();
        }
    }

    @Test
    void brightnessStopsAtItsEndsAndNeverGoesDark() {
        ServiceMenu menu = bench.opened(Entry.BRIGHTNESS);
        repeat(50, () -> menu.key(MenuKey.PREVIOUS));
        assertThat(bench.adjustments.brightness.number()).isEqualTo(5);
        repeat(8, () -> menu.key(MenuKey.NEXT));
        assertThat(bench.adjustments.brightness.number()).isEqualTo(42);
        repeat(50, () -> menu.key(MenuKey.NEXT));
        assertThat(bench.adjustments.brightness.number()).isEqualTo(100);
    }

    @Test
    void editingTheConfigOvertakesAMenuChoiceForGood() {
        bench.opened(Entry.BRIGHTNESS).key(MenuKey.NEXT);
        bench.opened(Entry.VOLUME).key(MenuKey.NEXT);
        Bench edited = bench.restartedWith(new Adjustments.Configured(20, 50, false, "standard", List.of()));
        assertThat(edited.adjustments.brightness.number()).isEqualTo(20);
        assertThat(edited.adjustments.volume.number()).isEqualTo(60);
        assertThat(edited.restarted().adjustments.brightness.number()).isEqualTo(42);
    }

    @Test
    void aChosenThemeThatIsGoneGivesWayToTheConfigs() {
        bench.opened(Entry.THEME).key(MenuKey.NEXT);
        Bench without = bench.restartedWith(new Adjustments.Configured(42, 50, false, "standard", List.of()));
        assertThat(without.adjustments.theme.value()).isEqualTo("standard");
    }

    @Test
    void scoresAreResetOnlyByChoosingYes() {
        bench.store.add(new Result(TABLE, Ranking.HIGHEST_SCORE, 100, 1, 60), new byte[0]);
        ServiceMenu menu = bench.menuAt(Entry.RESET_SCORES);
        repeat(11, () -> menu.key(MenuKey.ACCEPT));
        menu.key(MenuKey.NEXT);
        menu.key(MenuKey.BACK);
        menu.key(MenuKey.ACCEPT);
        assertThat(bench.store.scores(TABLE)).hasSize(1);

        menu.key(MenuKey.NEXT);
        menu.key(MenuKey.ACCEPT);
        assertThat(bench.restarted().store.scores(TABLE)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"EXIT", "TOURNAMENT"})
    void everyPageTimesOutAfterAMinute(Entry entry) {
        ServiceMenu menu = bench.opened(entry);
        repeat(ServiceMenu.TIMEOUT_TICKS - 1, menu::tick);
        assertThat(menu.top.isFinished()).isFalse();
        menu.tick();
        assertThat(menu.top.isFinished()).isTrue();
    }

    @Test
    void backExitAndTheServiceSwitchEachLeave() {
        assertThat(bench.opened(Entry.EXIT).top.isFinished()).isTrue();

        ServiceMenu menu = bench.opened(Entry.AUDITS);
        menu.key(MenuKey.BACK);
        assertThat(menu.top.isFinished()).isFalse();
        menu.key(MenuKey.BACK);
        assertThat(menu.top.isFinished()).isTrue();

        menu = bench.opened(Entry.VOLUME);
        menu.edge(Edge.of(0, Button.SERVICE, false));
        assertThat(menu.top.isFinished()).isFalse();
        menu.edge(Edge.of(0, Button.SERVICE, true));
        assertThat(menu.top.isFinished()).isTrue();
    }

    @Test
    void theSwitchTestTakesEveryButtonAndEndsOnlyOnALongHold() {
        String list = sketch(bench.menuAt(Entry.SWITCH_TEST), 32, 32);
        ServiceMenu menu = bench.opened(Entry.SWITCH_TEST);
        repeat(SwitchTestPage.EXIT_TICKS, menu::tick);
        menu.edge(Edge.of(0, Button.ROTATE_CW, false));
        for (Button button : Button.values()) {
            menu.edge(Edge.of(0, button, true));
            menu.key(MenuKey.BACK);
            menu.key(MenuKey.ACCEPT);
            repeat(SwitchTestPage.EXIT_TICKS - 1, menu::tick);
            menu.edge(Edge.of(0, button, false));
        }
        assertThat(sketch(menu, 32, 32)).isNotEqualTo(list);

        menu.edge(Edge.of(1, Button.LEFT, true));
        repeat(SwitchTestPage.EXIT_TICKS, menu::tick);
        menu.edge(Edge.of(1, Button.LEFT, false));
        assertThat(sketch(menu, 32, 32)).isEqualTo(list);
        assertThat(menu.top.isFinished()).isFalse();
    }

    @Test
    void faultsComeFromTheStoreTheCabinetAndTheSwitchesAndClearByThemselves() {
        List<String> display = new ArrayList<>(List.of("Display: unplugged."));
        bench.faults.watch(() -> display);
        bench.card.setReadOnly(true);
        bench.store.addCredits(1);
        bench.store.worker().step();
        bench.switches.setFault(0, Button.HOLD, Switches.Fault.STUCK);
        bench.switches.setFault(1, Button.LEFT, Switches.Fault.FLOODING);
        bench.switches.setUnpluggedDevices(1);

        FaultList faults = new FaultList(bench.faults, bench.switches, bench.adjustments);
        assertThat(List.of(faults.get(0), faults.get(1), faults.get(2), faults.get(3), faults.get(4)))
                .containsExactly(
                        "Nothing is saved: scores-a.db: Read-only file system",
                        "Display: unplugged.",
                        "HOLD is stuck, and is ignored.",
                        "2P LEFT is chattering, and is ignored.",
                        "A USB device is unplugged.");
        display.clear();
        repeat(60, faults::tick);
        assertThat(faults.size()).isEqualTo(4);
    }

    @Test
    void theMenuOpensOnTheFaultsWhenThereAreAny() {
        bench.switches.setUnpluggedDevices(2);
        ServiceMenu menu = bench.menu();
        repeat(Entry.EXIT.ordinal() - Entry.FAULTS.ordinal(), () -> menu.key(MenuKey.NEXT));
        menu.key(MenuKey.ACCEPT);
        assertThat(menu.top.isFinished()).isTrue();
    }

    @Test
    void chargingForGamesWithNoCoinSwitchIsAFault() {
        Bench paid = new Bench(Owners.charging(1));
        FaultList faults = new FaultList(paid.faults, paid.switches, paid.adjustments);
        assertThat(faults.size()).isZero();

        for (Bench coinless : List.of(paid, bench)) {
            coinless.switches.setWired(0, Button.COIN, false);
            coinless.switches.setWired(1, Button.COIN, false);
        }
        repeat(60, faults::tick);
        assertThat(faults.get(0)).isEqualTo("Free play is off, and no coin switch is wired.");
        assertThat(new FaultList(bench.faults, bench.switches, bench.adjustments).size())
                .isZero();
    }
}
