package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.ui.attract.AttractScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.owner.IdleDimmer;
import dev.wallkick.firmware.web.Activity;
import dev.wallkick.firmware.web.LiveGame;
import org.jspecify.annotations.Nullable;

/** Tells the scoreboard's page what the panel shows. Only a cabinet with a page loads it. */
final class Bulletin {
    private Bulletin() {}

    static void tell(LiveGame page, Navigator navigator, IdleDimmer dimmer, @Nullable Round round) {
        Screen screen = navigator.screen();
        boolean dark = dimmer.isAsleep();
        String invitation = navigator.offered.coins.canPay(1) ? "The cabinet is free" : "Insert a coin to play";
        page.answer(
                dimmer.isClosed() ? Activity.CLOSED : dark ? Activity.ASLEEP : activityOf(screen, round),
                screen instanceof AttractScreen && !dark ? invitation : "",
                dark ? null : screen.match,
                round,
                navigator.stage.look,
                navigator.referee.current());
    }

    private static Activity activityOf(Screen screen, @Nullable Round round) {
        if (round != null && round.isFinished()) {
            return Activity.FINISHED;
        }
        return switch (screen.name) {
            case "play", "practice", "practice-undo", "tryout" -> Activity.PLAYING;
            case "pause", "practice-menu" -> Activity.PAUSED;
            case "countdown" -> Activity.COUNTDOWN;
            case "replay", "best-replay" -> Activity.REPLAY;
            case "call", "podium", "bracket", "menu-tournament" -> Activity.TOURNAMENT;
            case "service" -> Activity.SERVICE;
            case "coin" -> Activity.COIN;
            default ->
                screen.match != null ? Activity.DEMO : screen instanceof AttractScreen ? Activity.IDLE : Activity.MENU;
        };
    }
}
