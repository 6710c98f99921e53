package dev.wallkick.sim.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Hub75Driver;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.tool.setup.Wizard;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.hub75.Gpio;
import dev.wallkick.hal.hub75.Panels;
import dev.wallkick.hal.hub75.Refresher;
import dev.wallkick.hal.hub75.Registers;
import dev.wallkick.hal.hub75.StartUp;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.sim.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The wizard and our own driver, on panels whose picture depends on the settings that the unit was last started with. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class Hub75TrialTest {
    private final Rig rig = new Rig(
            DisplaySettings.of(DisplayType.HUB75, 64, 32)
                    .withConnection(new Connection(0, 0, 0, false, "127.0.0.1", 1337, Hub75Board.ADAFRUIT_HAT)),
            InputSettings.NONE);

    @TempDir
    Path root;

    private StockPi pi;

    @BeforeEach
    void flashCard() throws IOException {
        pi = new StockPi(root);
    }

    @ParameterizedTest
    @CsvSource({
        "NONE,    0, dark,    garbled, 4,  1",
        "FM6126A, 0, dark,    garbled, 4,  2",
        "FM6127,  5, dark,    garbled, 6,  4",
        "NONE,    7, dark,    garbled, 10, 3",
        "FM6127,  7, dark,    dark,    10, 9",
        "FM6126A, 5, garbled, garbled, 6,  5"
    })
    void findsTheStartUpAndSlowdownWhicheverWayThePanelFails(
            StartUp needed, int least, String unstarted, String hurried, int found, int tries) throws Exception {
        Maker maker = maker(now -> now.startUp() != needed ? unstarted : now.slowdown() < least ? hurried : "steady");

        assertThat(pi.setup(maker, rig)).isTrue();
        assertThat(written().panels(4))
                .extracting(Panels::startUp, Panels::slowdown)
                .containsExactly(needed, found);
        assertThat(maker.transcript().lines().filter(line -> line.startsWith("Trying")))
                .hasSize(tries);
        assertThat(pi.orders)
                .filteredOn(order -> order.startsWith("reset-failed"))
                .hasSize(tries);
        assertThat(maker.transcript()).contains("buzzer? (19, none)").doesNotContain("server");
    }

    @Test
    void flickerIsMetWithFasterEdgesForAsLongAsThePanelFollows() throws Exception {
        assertThat(pi.setup(maker(now -> now.slowdown() > 2 ? "flickering" : "steady"), rig))
                .isTrue();
        assertThat(written().slowdown()).isEqualTo(2);

        Maker maker = maker(now -> now.slowdown() > 2 ? "flickering" : "garbled");
        assertThat(pi.setup(maker, rig)).isTrue();
        assertThat(written().slowdown()).isEqualTo(3);
        assertThat(maker.transcript()).contains("No setting stops the flicker", "Flaschen-Taschen server");
    }

    @Test
    void withNoGoodPictureItSaysSoPointsToTheServerAndWritesNothing() throws Exception {
        String before = Files.readString(pi.config());
        Maker maker = maker(now -> "garbled");

        assertThat(pi.setup(maker, rig)).isFalse();
        assertThat(maker.transcript()).containsSubsequence("No slowdown or start-up gave", "Flaschen-Taschen server");
        assertThat(pi.config()).hasContent(before);
        assertThat(pi.host.path(Hub75Server.FLAGS_ON_TRIAL)).doesNotExist();
    }

    @Test
    void aDriverThatWillNotStartIsNotBlamedOnThePanel() throws Exception {
        Maker maker = maker(now -> "steady");
        try (Installation installation = new Installation(pi.host, words -> !words[0].equals("restart"))) {
            assertThat(new Wizard(maker, rig, root, installation).run(pi.config()))
                    .isFalse();
        }
        assertThat(maker.transcript()).contains("The driver did not start").doesNotContain("the grid look");
    }

    @Test
    void withoutTheServiceThePersonIsGivenACommandThatRunsTheTrial() throws Exception {
        Files.delete(pi.host.path("/usr/lib/systemd/system/wallkick.service"));
        Maker maker = maker(now -> "")
                .seeing(() -> "steady")
                .first("the grid look", "dark")
                .always("another terminal", "");

        assertThat(pi.setup(maker, rig)).isTrue();
        String last = maker.transcript().replaceFirst("(?s).*wallkick hub75 --config ([^\"]+)\".*", "$1");
        assertThat(Config.load(Path.of(last)).hub75Server()).isEqualTo(written());
        assertThat(written().panels(4).startUp()).isEqualTo(StartUp.FM6126A);
    }

    @ParameterizedTest
    @CsvSource({"64, 64, 1, 1", "128, 192, 2, 3"})
    void theDriverItselfLightsTheGridThatItIsSent(int width, int height, int sockets, int chain) throws Exception {
        Rig wall = new Rig(
                DisplaySettings.of(DisplayType.HUB75, height, width)
                        .withRotation(90)
                        .withConnection(new Connection(0, 0, 0, false, "127.0.0.1", 1337, Hub75Board.REGULAR)),
                InputSettings.NONE);
        Maker maker = new Maker(wall)
                .always("one panel", "64x64")
                .always("sockets", String.valueOf(sockets))
                .always("are chained", String.valueOf(chain))
                .always("end to end", "column")
                .always("Make these", "no")
                .always("player 1", "none")
                .seeing(() -> {
                    Refresher driver = new Refresher(onTrial(), Gpio.BCM, new Unwired());
                    driver.prepare();
                    wall.panel().datagrams().forEach(driver::receive);
                    return driver.refresh() ? "steady" : "dark";
                });

        assertThat(pi.setup(maker, wall)).as(maker.transcript()).isTrue();
    }

    @Test
    void panelsThatItLacksAreRefusedByNameAsTheyAreTyped() throws Exception {
        Maker maker = maker(now -> "steady")
                .first("one panel", "80x40")
                .first("any --led-", "--led-multiplexing=3", "--led-panel-type=FM6127");

        assertThat(pi.setup(maker, rig)).isTrue();
        assertThat(maker.transcript())
                .containsSubsequence("80x40", "40", "ft-server", "=3", "--led-multiplexing=3", "ft-server");
        assertThat(written().extraFlags()).isEqualTo("--led-panel-type=FM6127");
    }

    @Test
    void aFreeCoreIsOfferedOnceAndSharesTheOneReboot() throws Exception {
        Maker before = maker(now -> "steady").always("buzzer", "19").always("Make these", "yes");
        assertThat(pi.setup(before, rig)).isFalse();
        assertThat(before.transcript()).containsOnlyOnce("Reboot now?");
        pi.boot();
        Maker after = maker(now -> "steady");

        assertThat(pi.setup(after, rig)).isTrue();
        assertThat(after.transcript()).doesNotContain("isolcpus");
        assertThat(pi.host.read(StockPi.COMMAND_LINE)).endsWith("rootwait isolcpus=3");
    }

    @Test
    void anInstalledServerIsUsedUnlessTheOldConfigChoseOurDriver() throws Exception {
        pi.installServer();
        Maker served = maker(now -> "dark").first("What GPIO slowdown", "6", "5");
        assertThat(pi.setup(served, rig)).isTrue();
        assertThat(served.transcript()).contains("from 0 to 5").doesNotContain("the grid look", "isolcpus");

        Files.writeString(
                pi.config(), Files.readString(pi.config()).replace("chain =", "driver = 'built-in'\nchain ="));
        Maker ours = maker(now -> "steady");
        assertThat(pi.setup(ours, rig)).isTrue();
        assertThat(ours.transcript()).contains("the grid look");
        assertThat(written().driver()).isEqualTo(Hub75Driver.BUILT_IN);
    }

    /** Registers that only let time pass. */
    private static final class Unwired implements Registers {
        private long now;

        @Override
        public void store(int offset, int value) {
            now += 50;
        }

        @Override
        public int load(int offset) {
            return 0;
        }

        @Override
        public long nanos() {
            return now += 50;
        }

        @Override
        public void rest(long nanos) {
            now += nanos;
        }
    }

    private Maker maker(Function<Panels, String> panel) {
        return new Maker(rig)
                .always("one panel", "64x32")
                .always("Make these", "no")
                .always("player 1", "none")
                .seeing(() -> panel.apply(onTrial()));
    }

    private Panels onTrial() {
        String plan = pi.host.read(Hub75Server.FLAGS_ON_TRIAL);
        assertThat(plan).startsWith("built-in ");
        try {
            return Panels.parse(plan.substring("built-in ".length()), 4);
        } catch (UnsupportedPanelException refusal) {
            throw new AssertionError(refusal);
        }
    }

    private Hub75Server written() throws Exception {
        return Objects.requireNonNull(Config.load(pi.config()).hub75Server());
    }
}
