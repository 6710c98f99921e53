package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.ServiceLock;
import dev.wallkick.hal.Switches;
import dev.wallkick.hal.input.Teaching;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the service menu offers, in order. */
final class ServiceItems {
    private ServiceItems() {}

    static Menu topMenu(
            Store store,
            Adjustments dials,
            FaultList faults,
            Switches switches,
            @Nullable Teaching teaching,
            Runnable tournament) {
        Menu menu = new Menu("SERVICE", true);
        menu.addSetting(new Card(Signs.SUN, "BRIGHTNESS", "%", dials.brightness::write), dials.brightness::turn);
        menu.addSetting(new Card(Signs.SPEAKER, "VOLUME", "%", dials.volume::write), dials.volume::turn);
        menu.add(
                new Card(Signs.NOTE, "ATTRACT SOUND", "", dials.attractSound::write),
                () -> dials.attractSound.cycle(1));
        menu.addSetting(new Card(Signs.PIECES, "THEME", "", dials.theme::write), dials.theme::cycle);
        menu.add(new Card(Signs.HEART, "FREE PLAY", "", dials.freePlay::write), () -> dials.freePlay.cycle(1));
        menu.addSetting(
                new Card(Signs.PULSES, "PULSES/CREDIT", "", dials.pulsesPerCredit::write), dials.pulsesPerCredit::turn);
        // The coin audit does not count these.
        menu.addSetting(
                new Card(
                        Signs.COIN,
                        "CREDITS",
                        "",
                        text -> text.number(store.ledger().credits())),
                store::addCredits);
        menu.addPage(new Card(Signs.JOYSTICK, "SWITCH TEST"), () -> new SwitchTestPage(switches));
        if (teaching != null) {
            menu.addPage(new Card(Signs.PAD, "PADS"), () -> pads(teaching, store));
        }
        menu.addPage(new Card(Signs.PIXELS, "PIXEL TEST"), () -> new PixelTestPage());
        menu.addPage(new Card(Signs.CHART, "AUDITS"), () -> audits(store::ledger));
        menu.add(
                new Card(Signs.WARNING, "FAULTS", "", text -> text.number(faults.size())),
                faults.size() > 0,
                () -> menu.open(new FaultsPage(faults)));
        menu.addPage(
                new Card(Signs.PADLOCK, "LOCK", "", text -> text.add(dials.lock.isSet() ? "ON" : "OFF")),
                () -> lock(menu, dials.lock));
        menu.addQuestion(new Card(Signs.POWER, "SWITCH OFF"), "SWITCH OFF?", () -> menu.open(new GoodbyePage()));
        menu.add(new Card(Signs.CUP, "TOURNAMENT"), tournament);
        addScoreItems(menu, store);
        menu.add(new Card(Signs.DOOR, "EXIT"), menu::finish);
        return menu;
    }

    private static Menu pads(Teaching teaching, Store store) {
        Menu menu = new Menu("PADS", true);
        menu.addPage(new Card(Signs.PAD, "TEACH"), () -> new TeachPage(teaching, store, TeachPage.Purpose.TEACH));
        menu.addPage(new Card(Signs.BIN, "FORGET"), () -> new TeachPage(teaching, store, TeachPage.Purpose.FORGET));
        return menu;
    }

    private static Menu lock(Menu top, ServiceLock lock) {
        Menu menu = new Menu("LOCK", true);
        menu.addPage(
                new Card(Signs.PADLOCK, "NEW CODE"),
                () -> new NewCodePage(lock, outcome -> top.open(new Notice(outcome))));
        if (lock.isSet()) {
            menu.add(
                    new Card(Signs.DOOR, "NO CODE"),
                    () -> top.ask(Signs.DOOR, "NO CODE?", Notice.after(() -> lock.set(List.of()), top, "UNLOCKED")));
        }
        return menu;
    }

    private static void addScoreItems(Menu menu, Store store) {
        menu.add(new Card(Signs.FLAG, "EVENT", "", text -> text.add(store.hasEvent() ? "ON" : "OFF")), () -> {
            if (store.hasEvent()) {
                menu.ask(Signs.FLAG, "END EVENT?", Notice.after(store::endEvent, menu, "ENDED"));
            } else {
                menu.ask(Signs.FLAG, "BEGIN EVENT?", Notice.after(store::beginEvent, menu, "BEGUN"));
            }
        });
        menu.addPage(new Card(Signs.PEN, "EDIT SCORES"), () -> new ScoreMenus(store).tables());
        menu.add(
                new Card(
                        Signs.BACK_ARROW,
                        "UNDO",
                        "",
                        text -> text.add(store.undoable().isEmpty() ? "-" : store.undoable())),
                () -> {
                    if (store.undoable().isEmpty()) {
                        menu.open(new Notice(new Card(Signs.BACK_ARROW, "NOTHING TO UNDO")));
                    } else {
                        menu.ask(Signs.BACK_ARROW, "BRING BACK?", Notice.after(store::undo, menu, "DONE"));
                    }
                });
        menu.addQuestion(
                new Card(Signs.BIN, "RESET SCORES"), "ERASE SCORES?", Notice.after(store::resetScores, menu, "ERASED"));
    }

    private static Menu audits(Supplier<Ledger> ledger) {
        Menu menu = new Menu("AUDITS", true);
        menu.add(
                new Card(
                        Signs.START,
                        "PLAYS",
                        "",
                        text -> text.number(ledger.get().plays())),
                menu::finish);
        menu.add(
                new Card(
                        Signs.COIN,
                        "COINS",
                        "",
                        text -> text.number(ledger.get().coins())),
                menu::finish);
        menu.add(new Card(Signs.HOURGLASS, "AVERAGE GAME", "", text -> text.time(average(ledger.get()))), menu::finish);
        return menu;
    }

    private static long average(Ledger ledger) {
        return ledger.playTicks() / Math.max(ledger.plays(), 1);
    }
}
