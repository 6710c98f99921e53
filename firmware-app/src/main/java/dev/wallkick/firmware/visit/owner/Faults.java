package dev.wallkick.firmware.visit.owner;

import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What is wrong with the cabinet now. The sources are asked only while the service menu is open. */
public final class Faults {
    private final Store store;
    private final List<Supplier<List<String>>> sources = new ArrayList<>();

    /** The store's own problems always come first. */
    public Faults(Store store) {
        this.store = store;
    }

    /**
     * A source gives one short sentence for each fault, such as "Switch 1P left is stuck.". The frame thread asks it
     * about once a second; it may allocate, but must not block.
     */
    public void watch(Supplier<List<String>> source) {
        sources.add(source);
    }

    public List<String> current() {
        List<String> problems = new ArrayList<>(store.problems());
        for (Supplier<List<String>> source : sources) {
            problems.addAll(source.get());
        }
        return problems;
    }
}
