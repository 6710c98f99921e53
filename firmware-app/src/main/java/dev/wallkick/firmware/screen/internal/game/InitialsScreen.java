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
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * Takes three characters for a score that is already saved. It begins once the buttons have rested for a second, so that
 * mashing enters no name, and until then answers them with LET GO. Left alone, it leaves the score unnamed.
 */
public final class InitialsScreen extends AfterGameScreen {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    private static final int LETTERS = 3;
    private static final int TIMEOUT = 20 * SECOND;
    private static final String QUESTION = "NAME?";

    private final int[] letters = new int[LETTERS];
    private final KeyRepeat repeat = new KeyRepeat();
    private final Store store;
    private final Predicate<String> refused;
    private final String title;
    private int cursor;
    private boolean listening;
    private boolean touched;
    private int touchedAt;

    public InitialsScreen(ScreenContext context, Round round, Store store, Predicate<String> refused) {
        super(context, "initials", round);
        this.store = store;
        this.refused = refused;
        String previous = refused.test(store.lastName()) ? "" : store.lastName();
        for (int index = 0; index < LETTERS && !previous.isEmpty(); index++) {
            letters[index] = Math.max(0, ALPHABET.indexOf(index < previous.length() ? previous.charAt(index) : ' '));
        }
        title = round.isRecord() ? "RECORD!" : round.place() >= 0 ? "RANK " + (round.place() + 1) : "TOP TEN";
    }

    @Override
    boolean takes(int seat, Button button, MenuKey key) {
        if (!listening || key == MenuKey.NONE || (key == MenuKey.BACK && cursor == 0)) {
            return false;
        }
        repeat.press(seat, button, key);
        touched = true;
        act(key);
        return true;
    }

    @Override
    public void tick() {
        listening |= buttons.idleTicks() >= CALM_TICKS;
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
            cursor--;
            sound.play(Cue.BACK);
        } else if ((key == MenuKey.START || cursor == LETTERS - 1) && refused.test(name())) {
            Arrays.fill(letters, 0);
            cursor = 0;
            touched = false;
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
        go.afterInitials(round);
    }

    @Override
    public void abandon() {
        if (touched && !name().isBlank() && !refused.test(name())) {
            store.nameLatest(name());
        }
    }

    private String name() {
        StringBuilder name = new StringBuilder();
        for (int letter : letters) {
            name.append(ALPHABET.charAt(letter));
        }
        return name.toString();
    }

    @Override
    void drawPage() {
        if (page.width() >= Page.WIDE && page.height() >= 5 * Font.LINE) {
            drawWithWords();
        } else if (isAskingToLetGo() || (!touched && age() < page.tickerTicks(QUESTION, ""))) {
            int top = (page.height() - Font.HEIGHT) / 2 - 1;
            page.ticker(isAskingToLetGo() ? "LET GO" : QUESTION, page.theme().text(), "", 0, top, age());
            drawWait(top + Font.LINE + 1);
        } else if (page.width() >= LETTERS * Font.HEIGHT) {
            drawRow((page.height() - Page.BOLD) / 2, Font.HEIGHT);
        } else if (page.height() >= LETTERS * Font.LINE - 1) {
            drawColumn();
        } else {
            // Only the letter being chosen has room, over dots that say which it is.
            int top = (page.height() - Page.BOLD - 2) / 2;
            drawLetter(cursor, 0, top, page.width(), Page.BOLD);
            page.dots(top + Page.BOLD + 1, LETTERS, cursor);
        }
    }

    private boolean isAskingToLetGo() {
        return !listening && buttons.idleTicks() < age();
    }

    private void drawWithWords() {
        Theme theme = page.theme();
        boolean tall = page.height() >= 10 * Font.LINE;
        int words = page.isRoomy() ? Page.BOLD : Font.HEIGHT;
        int rows =
                page.heightOf("W", page.width() / LETTERS - 2, Math.min(2 * Page.BOLD, page.height() - 2 * words - 7));
        int top = (page.height() - rows - 2) / 2;
        int foot = page.height() - words - (tall ? 3 : 1);
        page.heading(title, tall ? 1 : 0, words, theme.highlight(), 0);
        drawRow(top, rows);
        if (tall && listening) {
            // The letters that Left and Right would bring.
            int left = letterLeft(cursor, rows);
            int letter = letters[cursor];
            page.write(
                    page.compose().add(ALPHABET.charAt(Math.floorMod(letter - 1, ALPHABET.length()))),
                    left,
                    top - Page.BOLD - 2,
                    letterPitch(rows) - 1,
                    Font.HEIGHT,
                    theme.dim(),
                    0);
            page.write(
                    page.compose().add(ALPHABET.charAt((letter + 1) % ALPHABET.length())),
                    left,
                    top + rows + Font.LINE,
                    letterPitch(rows) - 1,
                    Font.HEIGHT,
                    theme.dim(),
                    0);
        }
        page.line(
                isAskingToLetGo() ? "LET GO" : page.either("YOUR NAME", QUESTION),
                foot,
                words,
                isAskingToLetGo() ? theme.text() : theme.accent(),
                0);
        drawWait(top + rows + 1);
    }

    /** Fills as the buttons rest. */
    private void drawWait(int top) {
        if (!listening) {
            page.gauge(top, buttons.idleTicks(), CALM_TICKS, page.theme().accent());
        }
    }

    private int letterPitch(int rows) {
        return Math.max(Font.LINE, Math.min(rows + 4, (page.width() + 1) / LETTERS));
    }

    private int letterLeft(int index, int rows) {
        int left = Math.max(0, (page.width() + 2 - LETTERS * letterPitch(rows)) / 2) + index * letterPitch(rows);
        return Math.min(left, page.width() - Font.HEIGHT);
    }

    private void drawRow(int top, int rows) {
        int width = letterPitch(rows) - 1;
        for (int index = 0; index < LETTERS; index++) {
            drawLetter(index, letterLeft(index, rows), top, width, rows);
            page.fill(
                    letterLeft(index, rows) + (width > Font.HEIGHT ? 0 : 1),
                    top + rows + 1,
                    width - (width > Font.HEIGHT ? 0 : 2),
                    1 + rows / 10,
                    markColour(index));
        }
    }

    private void drawColumn() {
        int rows = page.height() >= LETTERS * (Page.BOLD + 2) ? Page.BOLD : Font.HEIGHT;
        int pitch = Math.min(rows + 3, (page.height() - rows) / (LETTERS - 1));
        int top = (page.height() - (LETTERS - 1) * pitch - rows) / 2;
        for (int index = 0; index < LETTERS; index++, top += pitch) {
            drawLetter(index, 2, top, page.width() - 3, rows);
            page.fill(0, top + 1, 1, rows - 2, markColour(index));
        }
    }

    private void drawLetter(int index, int left, int top, int span, int rows) {
        Theme theme = page.theme();
        int colour = index == cursor && listening ? theme.text() : index < cursor ? theme.good() : theme.dim();
        page.write(page.compose().add(ALPHABET.charAt(letters[index])), left, top, span, rows, colour, 0);
    }

    /** The cursor appears only once presses count. */
    private int markColour(int index) {
        int glow = Colours.FULL - Colours.pulse(age() - touchedAt, SECOND) / 2;
        return index == cursor && listening
                ? Colours.scale(page.theme().accent(), glow)
                : page.theme().faint();
    }
}
