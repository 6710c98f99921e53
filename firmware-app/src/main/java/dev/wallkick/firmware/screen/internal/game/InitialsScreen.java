package dev.wallkick.firmware.screen.internal.game;

import dev.wallkick.firmware.internal.controls.KeyRepeat;
import dev.wallkick.firmware.internal.controls.MenuKey;
import dev.wallkick.firmware.internal.round.Round;
import dev.wallkick.firmware.internal.ui.Page;
import dev.wallkick.firmware.render.Colours;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Theme;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;

/** Takes three characters for a score that is already saved. Left alone from the start, it leaves the score unnamed. */
public final class InitialsScreen extends AfterGameScreen {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    private static final int LETTERS = 3;
    private static final int TIMEOUT = 20 * SECOND;
    private static final int MAX_SIZE = 3;

    /** The widest letter and a gap. */
    private static final int WIDE_PITCH = 6;

    private final int[] letters = new int[LETTERS];
    private final KeyRepeat repeat = new KeyRepeat();
    private final Store store;
    private final String rank;
    private int cursor;
    private boolean touched;
    private int touchedAt;

    /** @param calm whether the player has already left the buttons alone for a second since the game ended */
    public InitialsScreen(ScreenContext context, Round round, boolean calm, Store store) {
        super(context, "initials", round, calm ? QUIET_TICKS : CALM_TICKS);
        this.store = store;
        String previous = store.lastName();
        for (int index = 0; index < LETTERS && !previous.isEmpty(); index++) {
            letters[index] = Math.max(0, ALPHABET.indexOf(index < previous.length() ? previous.charAt(index) : ' '));
        }
        rank = (page.width() < Page.WIDE ? "#" : "RANK ") + (round.place() + 1);
        sound.play(Cue.HIGH_SCORE);
    }

    @Override
    public void heard(int seat, Button button, MenuKey key) {
        repeat.press(seat, button, key);
        if (key != MenuKey.NONE) {
            touched = true;
            act(key);
        }
    }

    @Override
    public void tick() {
        MenuKey repeated = repeat.tick(buttons);
        if (repeated != MenuKey.NONE) {
            act(repeated);
        } else if (age() - touchedAt >= TIMEOUT) {
            finish();
        }
    }

    private void act(MenuKey key) {
        touchedAt = age();
        if (key.isChoosing()) {
            letters[cursor] = Math.floorMod(letters[cursor] + key.step(), ALPHABET.length());
            sound.play(Cue.MENU_MOVE);
        } else if (key == MenuKey.BACK) {
            cursor = Math.max(0, cursor - 1);
            sound.play(Cue.BACK);
        } else {
            sound.play(Cue.ACCEPT);
            if (key == MenuKey.START || cursor == LETTERS - 1) {
                finish();
            } else {
                cursor++;
            }
        }
    }

    private void finish() {
        abandon();
        go.afterGame(round);
    }

    @Override
    public void abandon() {
        StringBuilder name = new StringBuilder();
        for (int letter : letters) {
            name.append(ALPHABET.charAt(letter));
        }
        if (touched && !name.toString().isBlank()) {
            store.nameLatest(name.toString());
        }
    }

    @Override
    public void draw() {
        if (page.width() >= LETTERS * Font.ADVANCE) {
            drawInRow();
        } else if (page.height() >= LETTERS * Font.LINE) {
            drawInColumn();
        } else {
            // Only the letter being chosen has room, over dots that say which it is.
            int top = (page.height() - Font.HEIGHT - 4) / 2;
            drawLetter(cursor, 0, top, page.width(), 1);
            page.dots(top + Font.HEIGHT + 3, LETTERS, cursor);
        }
    }

    private void drawInRow() {
        Theme theme = page.theme();
        boolean captioned = page.height() >= 5 * Font.LINE && page.fits("NAME?");
        int words = (captioned ? 2 : 1) * Font.LINE;
        int size = Math.min(page.width() / (LETTERS * (Font.ADVANCE + 1)), (page.height() - words) / (Font.LINE + 2));
        size = Math.max(1, Math.min(MAX_SIZE, size));
        int pitch = Math.min(WIDE_PITCH * size, page.width() / LETTERS);
        int letterRows = (Font.LINE + 1) * size;
        int gap = Math.min(2 * size, (page.height() - words - letterRows) / 2);
        int top = (page.height() - words - letterRows - gap * (captioned ? 2 : 1) + 1) / 2;
        page.line(rank, top, theme.highlight(), age());
        top += Font.LINE + gap;
        int left = (page.width() - LETTERS * pitch + size) / 2;
        for (int index = 0; index < LETTERS; index++) {
            // A letter may take the gap too, since a narrow W or M is easily misread.
            drawLetter(index, left + index * pitch, top, pitch, size);
            page.fill(left + index * pitch, top + Font.LINE * size, pitch - size, size, markColour(index));
        }
        if (captioned) {
            page.line(page.fits("YOUR NAME?") ? "YOUR NAME?" : "NAME?", top + letterRows + gap + 1, theme.dim(), 0);
        }
    }

    private void drawInColumn() {
        int pitch = Math.min(Font.LINE + 2, (page.height() - Font.HEIGHT) / (LETTERS - 1));
        int top = (page.height() - (LETTERS - 1) * pitch - Font.HEIGHT) / 2;
        for (int index = 0; index < LETTERS; index++, top += pitch) {
            drawLetter(index, 2, top, page.width() - 3, 1);
            page.fill(0, top + 1, 1, Font.HEIGHT - 2, markColour(index));
        }
    }

    private void drawLetter(int index, int left, int top, int span, int size) {
        Theme theme = page.theme();
        int colour = isChoosing(index) ? theme.text() : index < cursor ? theme.good() : theme.dim();
        page.centred(page.compose().add(ALPHABET.charAt(letters[index])), left, top, span, colour, size);
    }

    private int markColour(int index) {
        Theme theme = page.theme();
        int glow = Colours.FULL - Colours.pulse(age() - touchedAt, SECOND) * 3 / 4;
        return isChoosing(index) ? Colours.scale(theme.accent(), glow) : theme.faint();
    }

    /** The cursor appears only once presses count. */
    private boolean isChoosing(int index) {
        return index == cursor && isListening();
    }
}
