package dev.wallkick.firmware.visit.owner;

import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.List;

/** What is wrong with the cabinet now. The sources are asked only while the service menu is open. */
public final class Faults {
    private final Store store;
    private final List<Source> sources = new ArrayList<>();

    /** One part of the cabinet. The frame thread asks it about once a second; it may allocate, but must not block. */
    public interface Source {
        /** One short sentence for each fault, such as "Switch 1P left is stuck.", and none while all is well. */
        List<String> problems();
    }

    /** The store's own problems always come first. */
    public Faults(Store store) {
        this.store = store;
    }

    public void watch(Source source) {
        sources.add(source);
    }

    public List<String> current() {
        List<String> problems = new ArrayList<>(store.problems());
        for (Source source : sources) {
            problems.addAll(source.problems());
        }
        return problems;
    }
}
