package dev.wallkick.firmware.cabinet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Link;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Speaker;
import dev.wallkick.hal.Watchdog;
import dev.wallkick.hal.linux.LinuxPlatform;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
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
    private final CountDownLatch lit = new CountDownLatch(1);
    private final AtomicReference<String> threadToFail = new AtomicReference<>("");
    private volatile boolean dark;
    private volatile int hertz;
    private volatile boolean released;
    private volatile boolean displayIsBroken;
    private volatile boolean frameThreadHangs;
    private final CountDownLatch hung = new CountDownLatch(1);
    private final Semaphore unhang = new Semaphore(0);

    /** Each port throws once if the chosen thread is the one that calls it. */
    private void failIfChosen() {
        String chosen = threadToFail.get();
        if (Thread.currentThread().getName().equals(chosen) && threadToFail.compareAndSet(chosen, "")) {
            throw new IllegalStateException("a bug in the " + chosen + " thread");
        }
    }

    private Appliance appliance() throws BadInputException, IOException {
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
                lit.countDown();
            }
        };
        Pin pin = () -> {
            failIfChosen();
            return true;
        };
        Speaker speaker = (pitch, volume) -> {
            failIfChosen();
            hertz = pitch;
            if (pitch > 0 && frameThreadHangs) {
                hung.countDown();
                unhang.acquireUninterruptibly();
            }
        };
        Watchdog watchdog = proxy(Watchdog.class, (self, method, arguments) -> {
            failIfChosen();
            return null;
        });
        Map<String, Object> ports = Map.of(
                "udp", link,
                "pin", pin,
                "speaker", speaker,
                "watchdog", watchdog,
                "clock", LinuxPlatform.withoutState().clock(),
                "storage", mocks.storage());
        Platform platform = proxy(Platform.class, (self, method, arguments) -> ports.get(method.getName()));
        Config config = Config.parse("cabinet.toml", """
                display = { type = "ddp", width = 10, height = 20, host = "127.0.0.1" }
                gpio = { left = 5, right = 6, rotate_cw = 17, soft_drop = 16 }
                """);
        return new Appliance(Cabinet.assemble(config, platform, Launch.of(Modes.MARATHON, 1L)), () -> released = true);
    }

    private static <T> T proxy(Class<T> port, InvocationHandler handler) {
        return port.cast(Proxy.newProxyInstance(port.getClassLoader(), new Class<?>[] {port}, handler));
    }

    private CompletableFuture<Boolean> start(Appliance appliance) throws InterruptedException {
        CompletableFuture<Boolean> ended =
                CompletableFuture.supplyAsync(appliance::run, work -> new Thread(work, "frame").start());
        lit.await();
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
        hung.await();
        appliance.stop();
        assertThat(dark).isTrue();
        assertThat(hertz).isZero();
        assertThat(released).isTrue();
        frameThreadHangs = false;
        unhang.release();
        assertThat(ended.get()).isTrue();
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
