package dev.wallkick.firmware.cabinet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Storage;
import dev.wallkick.hal.Watchdog;
import dev.wallkick.hal.linux.LinuxPlatform;
import dev.wallkick.hal.mock.MockPlatform;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real threads on a real clock, with mocks for the hardware. The time-out only keeps a hang from stopping CI. */
@Timeout(60)
class ApplianceTest {
    private static final int DDP_HEADER = 10;

    private final MockPlatform mocks = new MockPlatform();
    private final CompletableFuture<Boolean> lit = new CompletableFuture<>();
    private final AtomicReference<String> threadToFail = new AtomicReference<>("");
    private Store store;
    private volatile boolean dark;
    private volatile int hertz;
    private volatile boolean released;
    private volatile boolean displayIsBroken;
    private volatile boolean frameThreadHangs;
    private final CompletableFuture<Boolean> hung = new CompletableFuture<>();
    private final Semaphore unhang = new Semaphore(0);
    private final CompletableFuture<Boolean> writing = new CompletableFuture<>();
    private final Semaphore writes = new Semaphore(100);
    private final Semaphore feeds = new Semaphore(0);

    /** Each port throws once if the chosen thread is the one that calls it. */
    private void failIfChosen() {
        String chosen = threadToFail.get();
        if (Thread.currentThread().getName().equals(chosen) && threadToFail.compareAndSet(chosen, "")) {
            throw new IllegalStateException("a bug in the " + chosen + " thread");
        }
    }

    /** Closed with the hardware, as the real folder is. Each write waits for a permit. */
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // A write that hangs must not hold up reads.
    private final Storage card = new MockStorage() {
        @Override
        public byte[] read(String name) throws IOException {
            return mocks.storage().read(name);
        }

        @Override
        public void write(String name, byte[] data) throws IOException {
            writing.complete(true);
            writes.acquireUninterruptibly();
            if (released) {
                throw new IOException("Not open for writing");
            }
            mocks.storage().write(name, data);
        }
    };

    private Appliance appliance() throws BadInputException, IOException {
        return appliance(Appliance.SAVE_PATIENCE_MILLIS);
    }

    private Appliance appliance(long savePatienceMillis) throws BadInputException, IOException {
        Link link = new Link() {
            @Override
            public int maxBytes() {
                return 1500;
            }

            @Override
            public void send(byte[] data, int length) {
                failIfChosen();
                if (displayIsBroken) {
                    throw new IllegalStateException("a bug in every send");
                }
                dark = Arrays.equals(data, DDP_HEADER, length, new byte[length], DDP_HEADER, length);
                lit.complete(true);
            }
        };
        Pin pin = () -> {
            failIfChosen();
            return true;
        };
        Buzzer buzzer = (pitch, volume) -> {
            failIfChosen();
            hertz = pitch;
            if (pitch > 0 && frameThreadHangs) {
                hung.complete(true);
                unhang.acquireUninterruptibly();
            }
        };
        Watchdog watchdog = proxy(Watchdog.class, (self, method, arguments) -> {
            failIfChosen();
            feeds.release();
            return null;
        });
        Map<String, Object> ports = Map.of(
                "udp", link,
                "pin", pin,
                "buzzer", buzzer,
                "watchdog", watchdog,
                "clock", LinuxPlatform.withoutState().clock(),
                "storage", card);
        Platform platform = proxy(
                Platform.class,
                (self, method, arguments) -> method.isDefault()
                        ? InvocationHandler.invokeDefault(self, method, arguments)
                        : ports.get(method.getName()));
        Config config = Config.parse("cabinet.toml", """
                display = { type = "ddp", width = 10, height = 20, host = "127.0.0.1" }
                gpio = { left = 5, right = 6, rotate_cw = 17, soft_drop = 16 }
                """);
        Cabinet cabinet = Cabinet.assemble(config, platform, Launch.of(Modes.MARATHON, 1L));
        store = cabinet.store();
        return new Appliance(cabinet, () -> released = true, savePatienceMillis);
    }

    private static <T> T proxy(Class<T> port, InvocationHandler handler) {
        return port.cast(Proxy.newProxyInstance(port.getClassLoader(), new Class<?>[] {port}, handler));
    }

    /** A cabinet that ends first ends the wait too, with what it threw. */
    private static void await(CompletableFuture<Boolean> sign, CompletableFuture<Boolean> ended) throws Exception {
        CompletableFuture.anyOf(sign, ended).get();
        assertThat(sign).as("the cabinet ended too soon: %s", ended).isDone();
    }

    private CompletableFuture<Boolean> start(Appliance appliance) throws Exception {
        CompletableFuture<Boolean> ended =
                CompletableFuture.supplyAsync(appliance::run, work -> new Thread(work, "frame").start());
        await(lit, ended);
        assertThat(dark).isFalse();
        return ended;
    }

    @Test
    void stopBlanksSilencesAndReleases() throws Exception {
        Appliance appliance = appliance();
        CompletableFuture<Boolean> ended = start(appliance);
        appliance.stop();
        assertThat(ended.get()).isTrue();
        assertThat(dark).isTrue();
        assertThat(hertz).isZero();
        assertThat(released).isTrue();
        assertThat(mocks.storage().files()).doesNotContainKey("crash.wkr");
    }

    @Test
    void stopWithAHungFrameThreadStillGoesDark() throws Exception {
        Appliance appliance = appliance();
        CompletableFuture<Boolean> ended = start(appliance);
        frameThreadHangs = true;
        await(hung, ended);
        appliance.stop();
        assertThat(dark).isTrue();
        assertThat(hertz).isZero();
        assertThat(released).isTrue();
        frameThreadHangs = false;
        unhang.release();
        assertThat(ended.get()).isTrue();
    }

    @Test
    void stopOnASlowCardGoesDarkAtOnceAndWaitsForTheSave() throws Exception {
        writes.drainPermits();
        Appliance appliance = appliance();
        CompletableFuture<Boolean> ended = start(appliance);
        TableId table = new TableId("ultra", "normal", 10, 20, "");
        store.add(new Result(table, Ranking.HIGHEST_SCORE, 700, 1, 60), new byte[] {1});
        await(writing, ended);
        CompletableFuture<Void> stopped = CompletableFuture.runAsync(appliance::stop, work -> new Thread(work).start());
        // The watchdog is fed four times a second, so these outlast the wait for a hung frame thread.
        feeds.drainPermits();
        feeds.acquire(9);
        assertThat(dark).isTrue();
        assertThat(stopped).isNotDone();

        writes.release(100);
        stopped.get();
        assertThat(ended.get()).isTrue();
        assertThat(Store.open(mocks.storage(), mocks.clock()).scores(table)).hasSize(1);
        assertThat(released).isTrue();
    }

    @Test
    void cardThatNeverAnswersDoesNotPreventTheStop() throws Exception {
        writes.drainPermits();
        Appliance appliance = appliance(50);
        CompletableFuture<Boolean> ended = start(appliance);
        store.addCredits(1);
        appliance.stop();
        assertThat(ended.get()).isTrue();
        assertThat(released).isTrue();
        writes.release(100);
    }

    @Test
    void theSaveGetsNearlyAllTheTimeThatTheUnitAllows() throws IOException {
        Properties unit = new Properties();
        unit.load(new StringReader(Files.readString(Path.of("src/deb/wallkick.service"))));
        assertThat(1000 * Long.parseLong(unit.getProperty("TimeoutStopSec")) - Appliance.SAVE_PATIENCE_MILLIS)
                .isBetween(3000L, 5000L);
    }

    @Test
    void displayThatKeepsThrowingDoesNotPreventTheSave() throws Exception {
        CompletableFuture<Boolean> ended = start(appliance());
        displayIsBroken = true;
        assertThat(ended.get()).isFalse();
        assertThat(released).isTrue();
        assertThat(mocks.storage().files()).containsKeys("crash.wkr", "latest.wkr");
    }

    @ParameterizedTest
    @ValueSource(strings = {"frame", "display", "input", "watchdog"})
    void errorInAnyThreadBlanksKeepsTheReplayAndEndsTheRun(String thread) throws Exception {
        CompletableFuture<Boolean> ended = start(appliance());
        threadToFail.set(thread);
        assertThat(ended.get()).isFalse();
        assertThat(dark).isTrue();
        assertThat(hertz).isZero();
        assertThat(released).isTrue();
        assertThat(ReplayFormat.read(mocks.storage().read("crash.wkr"), "crash.wkr")
                        .reachesItsResult())
                .isTrue();
    }
}
