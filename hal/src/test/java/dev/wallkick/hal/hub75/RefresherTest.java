package dev.wallkick.hal.hub75;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Timing, and what is done with datagrams. The simulator's model checks the picture. */
class RefresherTest {
    private static final String WHITE_PIXEL = "P6\n1 1\n255\n\377\377\377";
    private static final String BLACK_PIXEL = "P6\n1 1\n255\n\0\0\0";
    private static final int ENABLE = 1 << 18;

    private final Block block = new Block();

    private static final class Block implements Registers {
        final List<Long> pulses = new ArrayList<>();
        Runnable whenLit = () -> {};
        long now;
        long rested;
        long litAt = -1;
        int storeNanos = 50;
        int everSet;

        @Override
        public void store(int offset, int value) {
            now += storeNanos;
            if (offset == Gpio.BCM.clear && (value & ENABLE) != 0) {
                litAt = now;
                whenLit.run();
            } else if (offset == Gpio.BCM.set && (value & ENABLE) != 0 && litAt >= 0) {
                pulses.add(now - litAt);
                litAt = -1;
            }
            everSet |= offset == Gpio.BCM.set ? value : 0;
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
            assertThat(litAt).isNegative();
            now += nanos;
            rested += nanos;
        }
    }

    private Refresher prepared(String flags) throws UnsupportedPanelException {
        Refresher refresher = new Refresher(Panels.parse("--led-slowdown-gpio=0 " + flags, 4), Gpio.BCM, block);
        refresher.prepare();
        return refresher;
    }

    private Refresher lit() throws UnsupportedPanelException {
        Refresher refresher = prepared("--led-rows=64");
        refresher.receive(datagram(WHITE_PIXEL));
        return refresher;
    }

    private static ByteBuffer datagram(String bytes) {
        return ByteBuffer.wrap(bytes.getBytes(StandardCharsets.ISO_8859_1));
    }

    @Test
    void theRehearsalLightsNothingAndABlackPictureTakesNoTime() throws Exception {
        Refresher refresher = prepared("");
        long before = block.now;
        assertThat(refresher.refresh()).isFalse();
        refresher.receive(datagram(WHITE_PIXEL));
        refresher.receive(datagram(BLACK_PIXEL));
        assertThat(refresher.refresh()).isFalse();
        assertThat(block.now).isEqualTo(before);
        assertThat(block.everSet).isEqualTo(ENABLE);
        assertThat(block.pulses).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 50, 100, 200})
    void pulsesComeBackToLengthWhenStoresChangeTheirPace(int storeNanos) throws Exception {
        Refresher refresher = lit();
        block.storeNanos = storeNanos;
        for (int refresh = 0; refresh < 33; refresh++) {
            block.pulses.clear();
            refresher.refresh();
        }
        for (int plane = 0; plane < 8; plane++) {
            assertThat(block.pulses.get(plane)).isBetween((400L << plane) - 50, (400L << plane) + storeNanos + 50);
        }
    }

    @Test
    void aStallIsDarkAtOnceAndThePictureComesBackAfterIt() throws Exception {
        Refresher refresher = lit();
        StallGuard guard = new StallGuard(refresher);
        for (int stall = 0; stall < 3; stall++) {
            block.whenLit = () -> {
                block.whenLit = () -> {};
                assertThat(guard.look(true)).isTrue();
                assertThat(block.litAt).isPositive();
                for (int look = 0; look < 200; look++) {
                    block.now += StallGuard.PERIOD_NANOS;
                    assertThat(guard.look(true)).isTrue();
                    assertThat(block.litAt).isNegative();
                }
            };
            block.pulses.clear();
            block.rested = 0;
            refresher.refresh();
            assertThat(block.pulses).hasSize(32 * 8);
            assertThat(block.pulses.get(0)).isLessThan(101_000_000);
            assertThat(block.rested).isEqualTo(50_000_000);
        }
    }

    @Test
    void onlyHalfAMinuteWithoutARowIsAHang() throws Exception {
        StallGuard guard = new StallGuard(lit());
        long before = block.now;
        for (int look = 0; look < 1000; look++) {
            assertThat(guard.look(look == 999)).isTrue();
        }
        assertThat(block.now).as("no store while there is nothing to show").isEqualTo(before);
        for (int look = 1; look <= 300; look++) {
            assertThat(guard.look(true)).isEqualTo(look < 300);
        }
    }

    @Test
    void itRestsMoreThanTheKernelWouldMakeIt() throws Exception {
        Refresher refresher = lit();
        long began = block.now;
        refresher.refresh();
        assertThat((double) block.rested / (block.now - began)).isBetween(0.06, 0.07);
    }

    @Test
    void aStallWhileLitIsTheLongestOverrun() throws Exception {
        Refresher refresher = lit();
        refresher.refresh();
        assertThat(refresher.longestOverrunNanos()).isLessThan(500);
        block.whenLit = () -> block.now += block.pulses.size() == 300 ? 5_000_000 : 0;
        refresher.refresh();
        refresher.refresh();
        assertThat(refresher.longestOverrunNanos()).isBetween(4_900_000L, 5_001_000L);
    }

    @Test
    void aHaltEndsTheRefreshWithItsRow() throws Exception {
        Refresher refresher = lit();
        block.whenLit = refresher::halt;
        refresher.refresh();
        refresher.refresh();
        assertThat(block.pulses).hasSize(8);
    }

    @Test
    void picturesThatComeDuringARefreshWaitForTheNext() throws Exception {
        Refresher refresher = prepared("");
        refresher.receive(datagram(WHITE_PIXEL + "\n0 15 0\n"));
        block.whenLit = () -> refresher.receive(datagram(BLACK_PIXEL + "\n0 15 0\n"));
        assertThat(refresher.refresh()).isTrue();
        assertThat(block.everSet & (1 << 11)).as("red, in the last row").isNotZero();
        assertThat(refresher.refresh()).isFalse();
    }

    @Test
    void aPictureInStripsIsShownWhenItIsWhole() throws Exception {
        Refresher refresher = prepared("--led-cols=256 --led-rows=64 --led-parallel=2");
        refresher.receive(datagram(WHITE_PIXEL));
        assertThat(refresher.hasLight()).isFalse();
        refresher.receive(datagram(BLACK_PIXEL + "\n0 127 0\n"));
        assertThat(refresher.hasLight()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "P5\n1 1\n255\n\377\377\377",
                "P6\n2 1\n255\n\377\377\377",
                "P6\n1 1\n15\n\377\377\377",
                "P6\n9999 9999\n255\n\377",
                WHITE_PIXEL + "\n0 0 15\n",
                WHITE_PIXEL + "\n-1 0 0\n"
            })
    void whatIsNoPictureForLayerZeroIsPassedOver(String bytes) throws Exception {
        Refresher refresher = prepared("");
        assertThat(refresher.receive(datagram(bytes))).isFalse();
        assertThat(refresher.hasLight()).isFalse();
    }

    @Test
    void noDamagedDatagramStopsIt() throws Exception {
        Refresher refresher = prepared("");
        Random random = new Random(75);
        for (int round = 0; round < 2000; round++) {
            StringBuilder bytes = new StringBuilder("P6\n2 2\n255\n123456789012\n31 31 0\n");
            bytes.setCharAt(random.nextInt(bytes.length()), "0129 \n-\377".charAt(random.nextInt(8)));
            refresher.receive(datagram(bytes.substring(0, bytes.length() - random.nextInt(12))));
        }
        assertThat(refresher.receive(datagram(WHITE_PIXEL)) && refresher.refresh())
                .isTrue();
    }
}
