package dev.wallkick.hal.display;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Display;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class DisplayWorkerTest {
    private final ManualClock clock = new ManualClock();
    private final FakeDisplay display = new FakeDisplay();
    private final DisplayWorker worker = new DisplayWorker("display", display, clock);

    @Test
    void sendsNothingBeforeTheFirstFrameAndThenOnlyTheNewest() {
        stepFor(2000);
        offer(1);
        offer(2);
        offer(3);
        worker.step();
        worker.step();

        assertThat(display.shown).containsExactly(3);
    }

    @Test
    void aFirstFrameIsSentEvenIfItIsBlack() {
        offer(0);
        worker.step();

        assertThat(display.shown).containsExactly(0);
    }

    @Test
    void anUnchangedFrameIsResentOnlyTwiceASecond() {
        for (int millis = 0; millis <= 1000; millis++) {
            offer(7);
            stepFor(1);
        }

        assertThat(display.shown).containsExactly(7, 7, 7);
    }

    @Test
    void aChangeOfBrightnessAloneIsSentAtOnce() {
        Frame frame = new Frame(1, 1);
        worker.offer(frame);
        worker.step();
        frame.setBrightness(10);
        worker.offer(frame);
        worker.step();

        assertThat(display.shown).hasSize(2);
    }

    @Test
    void aFailingDisplayIsRetriedEverLessOftenAndRecoversByItself() {
        display.failuresLeft = Integer.MAX_VALUE;
        for (int colour = 1; colour <= 2000; colour++) {
            offer(colour);
            stepFor(1);
        }
        assertThat(Integer.MAX_VALUE - display.failuresLeft)
                .as("at 0, 10, 30, 70, 150, 310, 630, 1130 and 1630 ms")
                .isEqualTo(9);
        assertThat(worker.fault()).isEqualTo("unplugged");

        display.failuresLeft = 0;
        stepFor(500);
        assertThat(display.shown).containsExactly(2000);
        assertThat(worker.fault()).as("one success is no recovery").isNotNull();
        stepFor(2000);
        assertThat(worker.fault()).isNull();
    }

    @Test
    void theLastFrameIsBlackEvenAfterAFailureAndAnInterrupt() {
        offer(5);
        worker.step();
        display.failuresLeft = 1;
        Thread.currentThread().interrupt();
        worker.blankAndStop();
        assertThat(Thread.interrupted()).isTrue();
        offer(6);
        stepFor(1000);
        worker.blankAndStop();

        assertThat(display.shown).containsExactly(5, 0);
    }

    @Test
    void aStalledDisplayNeverHoldsUpTheFrameThread() throws InterruptedException {
        display.sendsAllowed.drainPermits();
        Thread thread = new Thread(worker);
        thread.start();
        offer(1);
        assertThat(display.shown.take()).isEqualTo(1);

        for (int colour = 2; colour <= 100; colour++) {
            offer(colour);
        }
        display.sendsAllowed.release(100);
        assertThat(display.shown.take()).isEqualTo(100);

        worker.blankAndStop();
        thread.join();
        assertThat(display.shown).containsExactly(0);
    }

    @Test
    void theMailboxNeverHandsOverATornOrOlderFrame() {
        FrameMailbox mailbox = new FrameMailbox(16, 16);
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            Frame frame = new Frame(16, 16);
            for (int colour = 1; colour <= 20_000; colour++) {
                frame.fill(0, 0, 16, 16, colour);
                mailbox.put(frame);
            }
        });
        int latest = 0;
        boolean sound = true;
        while (!writer.isDone()) {
            Frame frame = mailbox.newest();
            int first = frame.get(0);
            sound &= first >= latest && frame.get(255) == first;
            latest = first;
        }
        writer.join();

        assertThat(sound).isTrue();
        assertThat(mailbox.newest().get(0)).isEqualTo(20_000);
    }

    @Test
    void aDayOfFailuresLogsAFewDozenLines() {
        List<String> log = new ArrayList<>();
        DisplayFaults faults = new DisplayFaults("display", log::add);
        IOException failure = new IOException("unplugged");
        long second = 1_000_000_000L;
        for (long now = 0; now < 86_400 * second; now += 5 * second) {
            faults.failed(failure, now);
            faults.succeeded(now + 3 * second);
        }

        assertThat(log)
                .startsWith("display: unplugged (failed sends: 1; still trying)", "display: working again")
                .hasSizeBetween(24, 70);
    }

    private void offer(int colour) {
        Frame frame = new Frame(1, 1);
        frame.set(0, 0, colour);
        worker.offer(frame);
    }

    private void stepFor(int millis) {
        for (int count = 0; count < millis; count++) {
            worker.step();
            clock.advanceMillis(1);
        }
    }

    private static final class FakeDisplay implements Display {
        final BlockingQueue<Integer> shown = new LinkedBlockingQueue<>();
        final Semaphore sendsAllowed = new Semaphore(Integer.MAX_VALUE);
        int failuresLeft;

        @Override
        public int width() {
            return 1;
        }

        @Override
        public int height() {
            return 1;
        }

        @Override
        public void show(Frame frame) throws IOException {
            if (failuresLeft > 0) {
                failuresLeft--;
                throw new IOException("unplugged");
            }
            shown.add(frame.get(0));
            sendsAllowed.acquireUninterruptibly();
        }
    }
}
