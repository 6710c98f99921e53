package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.game.CountdownScreen;
import dev.wallkick.firmware.ui.menu.JoinScreen;
import dev.wallkick.firmware.ui.menu.ResumeScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.hal.Button;
import java.util.List;

/** Who is at the cabinet: someone who walks up or comes back, and a friend who joins them. */
record Arrivals(Navigator go, Menus menus) {

    /** A recent visit is offered first. Left opens the menu at Learn, from where the drills have a long way to go. */
    void visit(int seat, Button button) {
        Selection usual = go.offered.defaultSelection(seat);
        Selection last = go.lastVisit.offer(go.offered.store.recentPlayers());
        Runnable afresh = () -> {
            switch (button) {
                case LEFT -> openMenu(usual.with(Modes.DRILL));
                case RIGHT -> openMenu(usual);
                default -> go.game(usual);
            }
        };
        if (last == null) {
            afresh.run();
        } else {
            go.show(new ResumeScreen(go.context, last, () -> resume(last.from(seat)), afresh));
        }
    }

    private void openMenu(Selection usual) {
        go.sound.play(Cue.MENU_MOVE);
        menus.askMode(usual);
    }

    private void resume(Selection last) {
        if (last.people() == 2) {
            menus.askSides(last, go::title);
        } else {
            go.game(last);
        }
    }

    /** A friend who joins once a mode has been picked races in it, if it has a race. */
    void join(Selection selection) {
        Screen before = go.screen();
        boolean picked = before.name.equals("menu-level") || before.name.equals("menu-profile");
        for (Mode race : picked && go.offered.fitsTwoPeople() ? go.offered.forTwo() : List.<Mode>of()) {
            selection = race.isRace() && race.solo().equals(selection.mode()) ? selection.with(race) : selection;
        }
        join(selection, before instanceof JoinScreen waiting ? waiting.back : () -> go.show(before));
    }

    private void join(Selection selection, Runnable back) {
        if (go.offered.fitsTwoPeople()) {
            go.sound.play(Cue.ACCEPT);
            menus.askSides(selection.joined(), back);
        }
    }

    void join(Round waiting, boolean atOnce) {
        long seed = waiting.match.setup().seed();
        Runnable alone = () -> {
            go.screen().abandon();
            go.start(waiting.selection, seed);
        };
        if (!atOnce && go.offered.coins.canPay(1)) {
            // That gives back the first credit, and both are taken when the game starts.
            waiting.finish();
            join(waiting.selection, alone);
        } else if (go.offered.coins.pay(1)) {
            go.show(new CountdownScreen(go.context, go.stage.round(waiting.selection.joined(), seed, true), alone));
        } else {
            go.sound.play(Cue.REFUSE);
        }
    }

    void changePlayers(Selection selection) {
        Screen before = go.screen();
        Runnable back = () -> go.show(before);
        if (selection.people() == 2) {
            menus.askSides(selection, back);
        } else {
            menus.askName(selection, selection.seat(), go::game, back);
        }
    }
}
