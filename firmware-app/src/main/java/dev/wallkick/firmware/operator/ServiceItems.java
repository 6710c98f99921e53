package dev.wallkick.firmware.operator;

import dev.wallkick.firmware.render.Icon;
import dev.wallkick.firmware.render.Text;
import dev.wallkick.firmware.store.Ledger;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches;
import java.util.List;

/** What the service menu offers, in order. */
final class ServiceItems {
    private ServiceItems() {}

    static Page topPage(Store store, Adjustments adjustments, FaultList faults, Switches switches) {
        Item faultsItem = new Item(Signs.WARNING, "FAULTS", faults::writeCount, (list, item) -> new FaultsPage(faults));
        List<Item> items = List.of(
                percent(Signs.SUN, "BRIGHTNESS", adjustments.brightness),
                percent(Signs.SPEAKER, "VOLUME", adjustments.volume),
                toggle(Signs.NOTE, "ATTRACT SOUND", adjustments.attractSound),
                new Item(
                        Signs.PIECES,
                        "THEME",
                        text -> text.add(adjustments.theme.value()),
                        (list, item) -> new ThemePage(item, adjustments.theme)),
                toggle(Signs.HEART, "FREE PLAY", adjustments.freePlay),
                new Item(
                        Signs.PULSES,
                        "PULSES/CREDIT",
                        text -> text.add(adjustments.pulsesPerCredit.value()),
                        (list, item) -> new DialPage(item, adjustments.pulsesPerCredit)),
                new Item(
                        Icon.of(Button.COIN),
                        "CREDITS",
                        text -> text.number(store.ledger().credits()),
                        (list, item) -> new CreditsPage(item, store)),
                new Item(Signs.JOYSTICK, "SWITCH TEST", Item.NO_VALUE, (list, item) -> new SwitchTestPage(switches)),
                new Item(Signs.PIXELS, "PIXEL TEST", Item.NO_VALUE, (list, item) -> new PixelTestPage()),
                new Item(Signs.CHART, "AUDITS", Item.NO_VALUE, (list, item) -> audits(store)),
                faultsItem,
                new Item(Signs.BIN, "RESET SCORES", Item.NO_VALUE, (list, item) -> new ResetPage(store)),
                closing(Signs.DOOR, "EXIT", Item.NO_VALUE));
        return new ListPage("SERVICE", items, faults.size() == 0 ? 0 : items.indexOf(faultsItem));
    }

    private static Page audits(Store store) {
        List<Item> items = List.of(
                closing(
                        Icon.of(Button.START),
                        "PLAYS",
                        text -> text.number(store.ledger().plays())),
                closing(
                        Icon.of(Button.COIN),
                        "COINS",
                        text -> text.number(store.ledger().coins())),
                closing(Signs.HOURGLASS, "AVERAGE GAME", text -> writeAverage(store.ledger(), text)));
        return new ListPage("AUDITS", items, 0);
    }

    private static void writeAverage(Ledger ledger, Text text) {
        text.time(ledger.playTicks() / Math.max(ledger.plays(), 1));
    }

    private static Item percent(Icon icon, String label, Dial dial) {
        return new Item(icon, label, text -> text.add(dial.value()), "%", (list, item) -> new DialPage(item, dial));
    }

    private static Item toggle(Icon icon, String label, Dial dial) {
        return new Item(icon, label, text -> text.add(dial.value()), (list, item) -> {
            dial.turnTo(1 - dial.position());
            return null;
        });
    }

    private static Item closing(Icon icon, String label, Item.Value value) {
        return new Item(icon, label, value, (list, item) -> {
            list.finish();
            return null;
        });
    }
}
