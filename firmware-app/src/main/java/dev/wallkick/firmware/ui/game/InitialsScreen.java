package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.InitialsEntry;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.KeyRepeat;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import java.util.List;
import java.util.function.Predicate;

/**
 * Takes a name for a score that is already saved. It begins once the buttons have rested for a second, so that
 * mashing enters no name, and until then answers them with LET GO. Left alone, it leaves the score unnamed.
 */
public final class InitialsScreen extends AfterGameScreen {
    private static final int TIMEOUT = 20 * SECOND;

    private final InitialsEntry entry;
    private final KeyRepeat repeat = new KeyRepeat();
    private final Predicate<String> refused;
    private final String title;
    private boolean listening;
    private boolean touched;
    private int touchedAt;

    public InitialsScreen(ScreenContext context, Round round, List<String> recent, Predicate<String> refused) {
        super(context, "initials", round);
        this.refused = refused;
        entry = new InitialsEntry(page, recent);
        entry.setListening(false);
        title = round.isRecord() ? "RECORD!" : round.place() >= 0 ? "RANK " + (round.place() + 1) : "TOP TEN";
    }

    @Override
    boolean takes(int seat, Button button, MenuKey key) {
        if (!listening || key == MenuKey.NONE) {
            return false;
        } else if (key == MenuKey.BACK && !entry.back()) {
            return reviews();
        }
        repeat.press(seat, button, key);
        act(key);
        return true;
    }

    @Override
    public void tick() {
        listening |= buttons.idleTicks() >= CALM_TICKS;
        entry.setListening(listening);
        entry.tick();
        MenuKey repeated = repeat.tick(buttons);
        if (repeated != MenuKey.NONE) {
            act(repeated);
        } else if (age() - touchedAt >= TIMEOUT) {
            finish();
        }
    }

    private void act(MenuKey key) {
        touchedAt = age();
        // Someone who only looks through the recent names has not claimed one.
        touched = !entry.isPicking();
        if (key.isChoosing()) {
            entry.step(key.step());
            sound.play(Cue.MENU_MOVE);
        } else if (key == MenuKey.BACK) {
            sound.play(Cue.BACK);
        } else if (!entry.accept(key == MenuKey.START)) {
            sound.play(Cue.ACCEPT);
        } else if (refused.test(entry.name())) {
            entry.restart();
            touched = false;
            sound.play(Cue.BACK);
        } else {
            sound.play(Cue.ACCEPT);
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
        go.afterInitials(round);
    }

    private void finish() {
        abandon();
        go.afterInitials(round);
    }

    @Override
    public void abandon() {
        if (touched && !entry.name().isBlank() && !refused.test(entry.name())) {
            round.name(entry.name());
        }
    }

    /** The gauge fills as the buttons rest. */
    @Override
    void drawPage() {
        int gaugeRow = entry.draw(title, !listening && buttons.idleTicks() < age() ? "LET GO" : "");
        if (!listening && gaugeRow >= 0) {
            page.gauge(gaugeRow, buttons.idleTicks(), CALM_TICKS, page.theme().accent());
        }
    }
}
