package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.InitialsEntry;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;

/**
 * Takes a name for a score that is already saved. It begins once the buttons have rested for a second, so that
 * mashing enters no name, and until then answers them with LET GO. Left alone, it leaves the score unnamed.
 */
public final class InitialsScreen extends AfterGameScreen {
    private static final int TIMEOUT = 20 * SECOND;

    private final InitialsEntry entry;
    private final String title;
    private boolean touched;
    private int touchedAt;

    public InitialsScreen(ScreenContext context, Round round) {
        super(context, "initials", round);
        entry = new InitialsEntry(page, offered.store, offered.parts.adjustments()::refuses);
        entry.listening = false;
        title = round.isRecord() ? "RECORD!" : round.place() >= 0 ? "RANK " + (round.place() + 1) : "TOP TEN";
    }

    @Override
    boolean takes(MenuKey key) {
        if (!entry.listening || key == MenuKey.NONE) {
            return false;
        } else if (key == MenuKey.BACK && !entry.canGoBack()) {
            return reviews();
        }
        key(lastSeat(), key);
        return true;
    }

    @Override
    protected void tick() {
        entry.listening |= buttons.idleTicks() >= CALM_TICKS;
        repeats = entry.listening;
        entry.tick();
        if (age() - touchedAt >= TIMEOUT) {
            finish();
        }
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (!isPlayedFrom(seat)) {
            // A direction that is kept down on the other control panel repeats too.
            return;
        }
        touchedAt = age();
        boolean wasPicking = entry.isPicking();
        boolean complete = entry.take(key);
        // Someone who only looks through the recent names has not claimed one.
        touched = !wasPicking && !entry.isPicking();
        boolean refused = complete && entry.refused.test(entry.name());
        click(refused ? MenuKey.BACK : key);
        if (refused) {
            entry.restart();
            touched = false;
        } else if (complete) {
            touched = true;
            finish();
        }
    }

    @Override
    public boolean asksName(int seat) {
        return isPlayedFrom(seat);
    }

    @Override
    public void takeName(String name) {
        round.name(name);
        go.moveOn(round);
    }

    private void finish() {
        abandon();
        go.moveOn(round);
    }

    @Override
    public void abandon() {
        if (touched && !entry.name().isBlank() && !entry.refused.test(entry.name())) {
            round.name(entry.name());
        }
    }

    /** The gauge fills as the buttons rest. */
    @Override
    void drawPage() {
        int gaugeRow = entry.draw(title, !entry.listening && buttons.idleTicks() < age() ? "LET GO" : "");
        if (!entry.listening && gaugeRow >= 0) {
            page.gauge(gaugeRow, buttons.idleTicks(), CALM_TICKS);
        }
    }
}
