package dev.wallkick.firmware.visit.owner;

import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** A setting that the service menu turns through a list of values, and that the store remembers. */
public final class Dial {
    private static final String OFF = "off";
    private static final String ON = "on";

    private final Store store;
    private final String key;
    private final String configured;
    private final List<String> values;

    private Dial(Store store, String key, String configured, List<String> values) {
        this.store = store;
        this.key = key;
        this.configured = configured;
        this.values = values;
        // A choice that an edit of the config has overtaken must not come back if the edit is undone.
        if (store.setting(key, configured).equals(configured)) {
            store.choose(key, configured, configured);
        }
    }

    static Dial ofNames(Store store, String key, String configured, List<String> names) {
        List<String> values = new ArrayList<>(names);
        if (!values.contains(configured)) {
            values.add(configured);
        }
        return new Dial(store, key, configured, values);
    }

    static Dial ofSwitch(Store store, String key, boolean configured) {
        return new Dial(store, key, configured ? ON : OFF, List.of(OFF, ON));
    }

    /** The config's value is always one of the stops, so the owner can get back to it. */
    static Dial ofNumbers(Store store, String key, int configured, int lowest, int highest, int step) {
        TreeSet<Integer> stops = new TreeSet<>();
        stops.add(configured);
        for (int stop = lowest; stop <= highest; stop += step) {
            stops.add(stop);
        }
        List<String> values = new ArrayList<>();
        for (int stop : stops) {
            values.add(Integer.toString(stop));
        }
        return new Dial(store, key, Integer.toString(configured), values);
    }

    /** A stored value that is no longer on offer, such as a deleted theme, gives way to the config's. */
    int position() {
        int position = values.indexOf(store.setting(key, configured));
        return position < 0 ? values.indexOf(configured) : position;
    }

    public void turnTo(int position) {
        if (position != position()) {
            store.choose(key, configured, values.get(position));
        }
    }

    /** It stops at the ends: wrapping would leap from the dimmest light to the brightest. */
    public void turn(int step) {
        turnTo(Math.max(0, Math.min(position() + step, values.size() - 1)));
    }

    public void cycle(int step) {
        turnTo(Math.floorMod(position() + step, values.size()));
    }

    public void write(Text text) {
        text.add(value());
    }

    public String value() {
        return values.get(position());
    }

    public int number() {
        return Integer.parseInt(value());
    }

    public boolean isOn() {
        return value().equals(ON);
    }
}
