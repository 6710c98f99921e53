package dev.wallkick.hal.mock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class MockStorageTest {
    private final MockStorage storage = new MockStorage();

    @Test
    void powerCutCountsBytesAcrossWritesAndTearsTheOneInHand() throws IOException {
        storage.losePowerAfter(3);
        storage.write("first", new byte[] {1, 2});

        assertThatIOException().isThrownBy(() -> storage.write("second", new byte[] {3, 4}));
        assertThatIOException().isThrownBy(() -> storage.write("first", new byte[0]));
        assertThatIOException().isThrownBy(() -> storage.read("first"));

        storage.restorePower();
        assertThat(storage.read("first")).containsExactly(1, 2);
        assertThat(storage.read("second")).containsExactly(3);
    }

    @Test
    void fullOrReadOnlyCardKeepsTheOldFile() throws IOException {
        storage.setCapacity(2);
        storage.write("scores", new byte[] {1, 2});
        storage.write("scores", new byte[] {3, 4});
        assertThatIOException()
                .isThrownBy(() -> storage.write("scores", new byte[3]))
                .withMessageContaining("No space");

        storage.setReadOnly(true);
        assertThatIOException()
                .isThrownBy(() -> storage.write("scores", new byte[1]))
                .withMessageContaining("Read-only");
        assertThat(storage.read("scores")).containsExactly(3, 4);
    }
}
