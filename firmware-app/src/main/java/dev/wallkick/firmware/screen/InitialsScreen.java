package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.render.Colours;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Theme;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.hal.Button;

/** Takes three characters for a score that is already saved. Left alone from the start, it leaves the score unnamed. */
final class InitialsScreen extends AfterGameScreen {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    private static final int LETTERS = 3;
    private static final int TIMEOUT = 20 * SECOND;
    private static final int MAX_SIZE = 3;

    /** The widest letter and a gap. */
    private static final int WIDE_PITCH = 6;

    private final int[] letters = new int[LETTERS];
    private final KeyRepeat repeat = new KeyRepeat();
    private final String rank;
    private int cursor;
    private boolean touched;
    private int touchedAt;

    /** @param calm whether the player has already left the buttons alone for a second since the game ended */
    InitialsScreen(Stage stage, Round round, boolean calm) {
        super(stage, "initials", round, calm ? QUIET_TICKS : CALM_TICKS);
        String previous = stage.store.lastName();
        for (int index = 0; index < LETTERS && !previous.isEmpty(); index++) {
            letters[index] = Math.max(0, ALPHABET.indexOf(index < previous.length() ? previous.charAt(index) : ' '));
        }
        rank = (stage.page.width() < Page.WIDE ? "#" : "RANK ") + (round.place() + 1);
        stage.sound.play(Cue.HIGH_SCORE);
    }

    @Override
    void heard(int seat, Button button, Key key) {
        repeat.press(seat, button, key);
        if (key != Key.NONE) {
            touched = true;
            act(key);
        }
    }

    @Override
    void tick() {
        Key repeated = repeat.tick(stage.held);
        if (repeated != Key.NONE) {
            act(repeated);
        } else if (age() - touchedAt >= TIMEOUT) {
            finish();
        }
    }

    private void act(Key key) {
        touchedAt = age();
        if (key.isChoosing()) {
            letters[cursor] = Math.floorMod(letters[cursor] + key.step(), ALPHABET.length());
            stage.sound.play(Cue.MENU_MOVE);
        } else if (key == Key.BACK) {
            cursor = Math.max(0, cursor - 1);
            stage.sound.play(Cue.BACK);
        } else {
            stage.sound.play(Cue.ACCEPT);
            if (key == Key.START || cursor == LETTERS - 1) {
                finish();
            } else {
                cursor++;
            }
        }
    }

    private void finish() {
        abandon();
        Menus.afterGame(stage, round);
    }

    @Override
    void abandon() {
        StringBuilder name = new StringBuilder();
        for (int letter : letters) {
            name.append(ALPHABET.charAt(letter));
        }
        if (touched && !name.toString().isBlank()) {
            stage.store.nameLatest(name.toString());
        }
    }

    @Override
    void draw(Page page) {
        if (page.width() >= LETTERS * Font.ADVANCE) {
            drawInRow(page);
        } else if (page.height() >= LETTERS * Font.LINE) {
            drawInColumn(page);
        } else {
            // Only the letter being chosen has room, over dots that say which it is.
            int top = (page.height() - Font.HEIGHT - 4) / 2;
            drawLetter(page, cursor, 0, top, page.width(), 1);
            page.dots(top + Font.HEIGHT + 3, LETTERS, cursor);
        }
    }

    private void drawInRow(Page page) {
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
            drawLetter(page, index, left + index * pitch, top, pitch, size);
            page.fill(left + index * pitch, top + Font.LINE * size, pitch - size, size, markColour(page, index));
        }
        if (captioned) {
            page.line(page.fits("YOUR NAME?") ? "YOUR NAME?" : "NAME?", top + letterRows + gap + 1, theme.dim(), 0);
        }
    }

    private void drawInColumn(Page page) {
        int pitch = Math.min(Font.LINE + 2, (page.height() - Font.HEIGHT) / (LETTERS - 1));
        int top = (page.height() - (LETTERS - 1) * pitch - Font.HEIGHT) / 2;
        for (int index = 0; index < LETTERS; index++, top += pitch) {
            drawLetter(page, index, 2, top, page.width() - 3, 1);
            page.fill(0, top + 1, 1, Font.HEIGHT - 2, markColour(page, index));
        }
    }

    private void drawLetter(Page page, int index, int left, int top, int span, int size) {
        Theme theme = page.theme();
        int colour = isChoosing(index) ? theme.text() : index < cursor ? theme.good() : theme.dim();
        page.centred(page.compose().add(ALPHABET.charAt(letters[index])), left, top, span, colour, size);
    }

    private int markColour(Page page, int index) {
        Theme theme = page.theme();
        int glow = Colours.FULL - Colours.pulse(age() - touchedAt, SECOND) * 3 / 4;
        return isChoosing(index) ? Colours.scale(theme.accent(), glow) : theme.faint();
    }

    /** The cursor appears only once presses count. */
    private boolean isChoosing(int index) {
        return index == cursor && isListening();
    }
}
