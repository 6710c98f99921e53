package dev.wallkick.firmware.visit;

import static dev.wallkick.firmware.store.tournament.Tournament.Format.KNOCKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.ui.MockSwitches;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.firmware.visit.owner.IdleDimmer;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private static final List<String> NAMES = List.of("ADA", "BOB", "CAT", "DEE");

    private final MockStorage card = new MockStorage();
    private final ManualClock clock = new ManualClock();
    private final Sound sound = new Sound(Buzzer.SILENT, null, SoundSettings.DEFAULT);
    private Store store;
    private Adjustments adjustments;
    private OfferedGames offered;
    private Referee referee;

    @Test
    void twoPlayAtOnceOnlyWithTwoSeatsAndRoom() {
        switchOn(64, 64, 2);
        assertThat(referee.games())
                .extracting(Mode::id)
                .containsExactly("versus", "sprint-race", "ultra-race", "classic-race");
        switchOn(64, 64, 1);
        assertThat(referee.games()).containsExactly(Modes.SPRINT, Modes.ULTRA, Modes.CLASSIC);
        switchOn(10, 12, 2);
        assertThat(referee.games()).containsExactly(Modes.SPRINT, Modes.ULTRA);
    }

    @Test
    void theCalledGameHasTheirNamesHandlingAndTally() {
        switchOn(64, 64, 2);
        referee.begin(KNOCKOUT, Modes.VERSUS, 2, NAMES);
        Bout bout = referee.current().next();
        new OwnHandling(bout.second()).with(OwnHandling.Setting.DELAY, 3).save(store);
        start(1).giveUp(0);

        Round second = start(0);
        assertThat(List.of(second.selection.nameOf(0), second.selection.nameOf(1)))
                .containsExactly(bout.first(), bout.second());
        assertThat(List.of(
                        second.selection.ownOf(0).isChanged(),
                        second.selection.ownOf(1).isChanged()))
                .containsExactly(false, true);
        assertThat(second.wins()).isEqualTo(new Wins(0, 1));
        second.giveUp(0);
        assertThat(second.matchWinner()).isOne();
        assertThat(referee.current().bouts().get(0).winner()).isEqualTo(bout.second());
    }

    @Test
    void aGameThatIsWalkedAwayFromIsCalledAgain() {
        switchOn(64, 64, 2);
        referee.begin(KNOCKOUT, Modes.VERSUS, 1, NAMES);
        start(0).finish();
        assertThat(referee.current().canTakeBack()).isFalse();
    }

    @Test
    void oneThatLosesASeatGoesOnInTurnsOnTheSamePieces() {
        switchOn(64, 64, 2);
        referee.begin(KNOCKOUT, Modes.VERSUS, 1, NAMES);
        Bout bout = referee.current().next();
        switchOn(10, 20, 1);
        Round first = start(0);
        assertThat(List.of(first.selection.mode(), first.selection.nameOf(0)))
                .containsExactly(Modes.ULTRA, bout.first());
        first.giveUp(0);

        switchOn(64, 64, 2);
        Round second = start(1);
        assertThat(List.of(second.selection.nameOf(0), second.match.setup().seed()))
                .containsExactly(bout.second(), first.match.setup().seed());
        while (!second.match.isOver()) {
            second.controlsAt(1).edge(Button.HARD_DROP, true);
            second.controlsAt(1).edge(Button.HARD_DROP, false);
            second.tick();
        }
        second.finish();
        assertThat(referee.current().bouts().get(0).winner()).isEqualTo(bout.second());
        assertThat(referee.next(0).mode()).isEqualTo(Modes.VERSUS);
    }

    @Test
    void withALockOnlyTheOwnerRulesButAnyoneJoins() {
        switchOn(64, 64, 2);
        referee.begin(KNOCKOUT, Modes.VERSUS, 1, NAMES);
        referee.pass(referee.current().next().first(), false);
        adjustments.lock.set(List.of(Button.LEFT, Button.LEFT, Button.RIGHT, Button.LEFT));
        referee.join("EVE");
        List<Bout> bouts = referee.current().bouts();
        assertThat(bouts).hasSize(4).first().matches(Bout::passed);

        referee.pass(referee.current().next().first(), false);
        referee.takeBack(false);
        referee.abandon(false);
        referee.begin(KNOCKOUT, Modes.VERSUS, 1, NAMES);
        assertThat(referee.current().bouts()).isEqualTo(bouts);

        referee.takeBack(true);
        assertThat(referee.current().bouts()).noneMatch(Bout::passed);
        referee.abandon(true);
        assertThat(referee.current()).isNull();
    }

    @Test
    void anyNameCanBeDrawnFirst() {
        switchOn(64, 64, 2);
        Set<String> first = new HashSet<>();
        for (int draw = 0; draw < 24; draw++) {
            referee.begin(KNOCKOUT, Modes.VERSUS, 1, NAMES);
            first.add(referee.current().next().first());
            referee.abandon(false);
        }
        assertThat(first).hasSameElementsAs(NAMES);
    }

    private Round start(int seat) {
        Selection game = referee.next(seat);
        Layout layout = offered.layout(game);
        Match match = new Match(offered.setup(game, layout, game.fixture().seed()));
        MatchPresenter presenter = new MatchPresenter(match, layout, LookSettings.DEFAULTS, sound, 0);
        Round round = new Round(game, null, true, presenter, offered);
        round.resume();
        return round;
    }

    private void switchOn(int width, int height, int seats) {
        if (store != null) {
            store.worker().step();
        }
        clock.advanceMillis(1);
        store = Store.open(card, clock);
        adjustments = new Adjustments(
                store, OperatorSettings.DEFAULTS, new Adjustments.Configured(60, 60, false, "standard", Themes.NAMES));
        VisitSettings usual = VisitSettings.DEFAULTS;
        offered = new OfferedGames(
                new VisitSettings(
                        usual.rules(), usual.mode(), usual.profile(), Scheme.KEYBOARD, true, seats, List.of()),
                new CabinetParts(
                        width,
                        height,
                        false,
                        LookSettings.DEFAULTS,
                        Themes::shipped,
                        sound,
                        store,
                        adjustments,
                        new IdleDimmer(OperatorSettings.DEFAULTS),
                        new Faults(store),
                        new MockSwitches(),
                        null,
                        42));
        referee = new Referee(offered);
    }
}
