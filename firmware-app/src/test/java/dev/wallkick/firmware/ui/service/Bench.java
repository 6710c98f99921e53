package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.render.theme.Themes;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.ui.MockSwitches;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Coins;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.mock.ManualClock;
import dev.wallkick.hal.mock.MockStorage;

/** The operator's parts, joined as the cabinet joins them. */
final class Bench {
    /** The service menu's items, in order. */
    enum Entry {
        BRIGHTNESS,
        VOLUME,
        ATTRACT_SOUND,
        THEME,
        FREE_PLAY,
        PULSES_PER_CREDIT,
        CREDITS,
        SWITCH_TEST,
        PIXEL_TEST,
        AUDITS,
        FAULTS,
        LOCK,
        SWITCH_OFF,
        TOURNAMENT,
        EVENT,
        EDIT_SCORES,
        UNDO,
        RESET_SCORES,
        EXIT
    }

    static final Adjustments.Configured CONFIGURED =
            new Adjustments.Configured(42, 50, false, "standard", Themes.NAMES);

    final MockStorage card;
    final MockSwitches switches = new MockSwitches();
    final Store store;
    final Adjustments adjustments;
    final Coins coins;
    final Faults faults;
    private final OperatorSettings settings;

    Bench(MockStorage card, OperatorSettings settings, Adjustments.Configured configured) {
        this.card = card;
        this.settings = settings;
        store = Store.open(card, new ManualClock());
        adjustments = new Adjustments(store, settings, configured);
        coins = new Coins(store, adjustments);
        faults = new Faults(store);
    }

    Bench(OperatorSettings settings) {
        this(new MockStorage(), settings, CONFIGURED);
    }

    Bench() {
        this(OperatorSettings.DEFAULTS);
    }

    Bench restarted() {
        return restartedWith(CONFIGURED);
    }

    Bench restartedWith(Adjustments.Configured configured) {
        store.worker().step();
        return new Bench(card, settings, configured);
    }

    ServiceMenu menu() {
        return new ServiceMenu(store, adjustments, faults, switches, null, () -> {});
    }

    /** With no fault present, the menu opens on its first item. */
    ServiceMenu menuAt(Entry entry) {
        ServiceMenu menu = menu();
        repeat(entry.ordinal(), () -> menu.key(MenuKey.NEXT));
        return menu;
    }

    ServiceMenu opened(Entry entry) {
        ServiceMenu menu = menuAt(entry);
        menu.key(MenuKey.ACCEPT);
        return menu;
    }

    static void repeat(int times, Runnable action) {
        for (int done = 0; done < times; done++) {
            action.run();
        }
    }

    static Frame picture(ServiceMenu menu, int width, int height, boolean mono) {
        Frame frame = new Frame(width, height);
        Page page = new Page(width, height, mono, Themes.STANDARD);
        page.begin(frame);
        menu.top.front().draw(page);
        return frame;
    }

    /** The picture on a mono panel, with {@code #} for a lit LED. */
    static String sketch(ServiceMenu menu, int width, int height) {
        Frame frame = picture(menu, width, height, true);
        StringBuilder sketch = new StringBuilder();
        for (int index = 0; index < width * height; index++) {
            sketch.append(frame.get(index) == 0 ? '.' : '#').append((index + 1) % width == 0 ? "\n" : "");
        }
        return sketch.toString();
    }
}
