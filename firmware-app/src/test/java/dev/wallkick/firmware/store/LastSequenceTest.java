package dev.wallkick.firmware.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class LastSequenceTest {
    @Test
    void fileWithTheLastSequenceNumberIsNotReplacedByOneThatCannotBeLoaded() throws IOException {
        byte[] last = RecordsFormat.encode(Long.MAX_VALUE / 2, 0, Records.EMPTY);
        MockStorage storage = new MockStorage();
        storage.put("scores-a.bin", last);
        Store store = Store.open(storage, new ManualClock());
        store.countGame(60);
        assertThat(store.worker().flush()).isFalse();
        assertThat(store.problems()).isNotEmpty();
        assertThat(storage.read("scores-a.bin")).isEqualTo(last);
    }
}
