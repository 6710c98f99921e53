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
        menu.add(new Card(Signs.JOYSTICK, "SWITCH TEST", ""), () -> menu.open(new SwitchTestPage(switches)));
        if (teaching != null) {
            menu.add(new Card(Signs.PAD, "PADS", ""), () -> menu.open(pads(teaching, store)));
        }
        menu.add(new Card(Signs.PIXELS, "PIXEL TEST", ""), () -> menu.open(new PixelTestPage()));
        menu.add(new Card(Signs.CHART, "AUDITS", ""), () -> menu.open(audits(store)));
        menu.add(
                new Card(Signs.WARNING, "FAULTS", "", text -> text.number(faults.size())),
                faults.size() > 0,
                () -> menu.open(new FaultsPage(faults)));
        menu.add(
                new Card(Signs.PADLOCK, "LOCK", "", text -> text.add(dials.lock.isSet() ? "ON" : "OFF")),
                () -> menu.open(lock(menu, dials.lock)));
        menu.add(
                new Card(Signs.POWER, "SWITCH OFF", ""),
                () -> menu.open(new QuestionPage(Signs.POWER, "SWITCH OFF?", () -> menu.open(new GoodbyePage()))));
        menu.add(new Card(Signs.CUP, "TOURNAMENT", ""), tournament);
        addScoreItems(menu, store);
        menu.add(new Card(Signs.DOOR, "EXIT", ""), menu::finish);
        return menu;
    }

    private static Menu pads(Teaching teaching, Store store) {
        Menu menu = new Menu("PADS", true);
        menu.add(
                new Card(Signs.PAD, "TEACH", ""),
                () -> menu.open(new TeachPage(teaching, store, TeachPage.Purpose.TEACH)));
        menu.add(
                new Card(Signs.BIN, "FORGET", ""),
                () -> menu.open(new TeachPage(teaching, store, TeachPage.Purpose.FORGET)));
        return menu;
    }

    private static Menu lock(Menu top, ServiceLock lock) {
        Menu menu = new Menu("LOCK", true);
        menu.add(
                new Card(Signs.PADLOCK, "NEW CODE", ""),
                () -> menu.open(new NewCodePage(lock, outcome -> top.open(new Notice(outcome)))));
        if (lock.isSet()) {
            menu.add(
                    new Card(Signs.DOOR, "NO CODE", ""),
                    () -> QuestionPage.ask(top, Signs.DOOR, "NO CODE?", () -> lock.set(List.of()), "UNLOCKED"));
        }
        return menu;
    }

    private static void addScoreItems(Menu menu, Store store) {
        menu.add(new Card(Signs.FLAG, "EVENT", "", text -> text.add(store.hasEvent() ? "ON" : "OFF")), () -> {
            if (store.hasEvent()) {
                QuestionPage.ask(menu, Signs.FLAG, "END EVENT?", store::endEvent, "ENDED");
            } else {
                QuestionPage.ask(menu, Signs.FLAG, "BEGIN EVENT?", store::beginEvent, "BEGUN");
            }
        });
        menu.add(new Card(Signs.PEN, "EDIT SCORES", ""), () -> menu.open(new ScoreMenus(store).tables()));
        menu.add(
                new Card(
                        Signs.BACK_ARROW,
                        "UNDO",
                        "",
                        text -> text.add(store.undoable().isEmpty() ? "-" : store.undoable())),
                () -> {
                    if (store.undoable().isEmpty()) {
                        menu.open(new Notice(new Card(Signs.BACK_ARROW, "NOTHING TO UNDO", "")));
                    } else {
                        QuestionPage.ask(menu, Signs.BACK_ARROW, "BRING BACK?", store::undo, "DONE");
                    }
                });
        menu.add(
                new Card(Signs.BIN, "RESET SCORES", ""),
                () -> QuestionPage.ask(menu, Signs.BIN, "ERASE SCORES?", store::resetScores, "ERASED"));
    }

    private static Menu audits(Store store) {
        Menu menu = new Menu("AUDITS", true);
        menu.add(
                new Card(
                        Signs.START,
                        "PLAYS",
                        "",
                        text -> text.number(store.ledger().plays())),
                menu::finish);
        menu.add(
                new Card(
                        Signs.COIN,
                        "COINS",
                        "",
                        text -> text.number(store.ledger().coins())),
                menu::finish);
        menu.add(
                new Card(Signs.HOURGLASS, "AVERAGE GAME", "", text -> text.time(average(store.ledger()))),
                menu::finish);
        return menu;
    }

    private static long average(Ledger ledger) {
        return ledger.playTicks() / Math.max(ledger.plays(), 1);
    }
}
