package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.visit.controls.MenuKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** A name: one of the recent ones, or three characters chosen one at a time. */
public final class InitialsEntry {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    private static final int LETTERS = 3;
    private static final String QUESTION = "NAME?";

    private static final int WHOLE_NAME = -1;

    /** The cursor shows only while presses count. */
    public boolean listening = true;

    private final Page page;
    public final Predicate<String> refused;
    private final List<String> recent;
    private final int[] letters = new int[LETTERS];
    private int cursor;
    private int picked;
    private boolean touched;
    private int age;
    private int touchedAt;

    /** It starts on the latest name that is not refused, or with none on AAA. */
    public InitialsEntry(Page page, Store store, Predicate<String> refused) {
        this.page = page;
        this.refused = refused;
        recent = new ArrayList<>(store.recentPlayers());
        // Earlier releases kept this one apart.
        if (!store.lastName().isEmpty() && !recent.contains(store.lastName())) {
            recent.add(store.lastName());
        }
        recent.removeIf(refused);
        cursor = recent.isEmpty() ? 0 : WHOLE_NAME;
    }

    /** For a player who has asked to pick a name, and has some to pick from. */
    public void skipQuestion() {
        touched = isPicking();
    }

    /** Whether it is on the recent names, and not on a letter. */
    public boolean isPicking() {
        return cursor == WHOLE_NAME;
    }

    /** Returns whether the key completes the name. Start takes the letters that follow too. */
    public boolean take(MenuKey key) {
        boolean asking = isPicking() && showsQuestion();
        touch();
        if (key.isChoosing() && isPicking()) {
            picked = Math.floorMod(picked + key.step(), recent.size() + 1);
        } else if (key.isChoosing()) {
            letters[cursor] = Math.floorMod(letters[cursor] + key.step(), ALPHABET.length());
        } else if (key == MenuKey.BACK) {
            cursor -= canGoBack() ? 1 : 0;
        } else if (!asking) {
            boolean complete = isPicking() ? picked < recent.size() : key == MenuKey.START || cursor == LETTERS - 1;
            cursor += complete ? 0 : 1;
            return complete;
        }
        return false;
    }

    public boolean canGoBack() {
        return cursor > (recent.isEmpty() ? 0 : WHOLE_NAME);
    }

    private boolean hasRoomForWords() {
        return page.width() >= Page.WIDE && page.height() >= 5 * Font.LINE;
    }

    /** On a small panel the question passes first, and hides the name. */
    private boolean showsQuestion() {
        return !hasRoomForWords() && !touched && age < page.tickerTicks(QUESTION, "");
    }

    private String offered(int index) {
        int wrapped = Math.floorMod(index, recent.size() + 1);
        return wrapped < recent.size() ? recent.get(wrapped) : "NEW";
    }

    private void touch() {
        touched = true;
        touchedAt = age;
    }

    public void restart() {
        Arrays.fill(letters, 0);
        cursor = 0;
    }

    public String name() {
        if (isPicking()) {
            return offered(picked);
        }
        StringBuilder name = new StringBuilder();
        for (int letter : letters) {
            name.append(ALPHABET.charAt(letter));
        }
        return name.toString();
    }

    public void tick() {
        age++;
    }

    /** A notice, unless it is empty, takes the question's place. Returns the row that is free for a gauge, or -1. */
    public int draw(String title, String notice) {
        if (hasRoomForWords()) {
            return drawWithWords(title, notice);
        } else if (!notice.isEmpty() || showsQuestion()) {
            int top = (page.height() - Font.HEIGHT) / 2 - 1;
            page.ticker(notice.isEmpty() ? QUESTION : notice, page.theme().text(), "", 0, top, age);
            return top + Font.LINE + 1;
        } else if (page.width() >= LETTERS * Font.HEIGHT) {
            drawRow((page.height() - Page.BOLD) / 2, Font.HEIGHT);
        } else if (page.height() >= LETTERS * Font.LINE - 1) {
            drawColumn();
        } else if (isPicking()) {
            page.line(
                    offered(picked),
                    (page.height() - Font.HEIGHT) / 2,
                    page.theme().text(),
                    age - touchedAt);
        } else {
            // Only the letter being chosen has room, over dots that say which it is.
            int top = (page.height() - Page.BOLD - 2) / 2;
            drawLetter(cursor, 0, top, page.width(), Page.BOLD);
            page.dots(top + Page.BOLD + 1, LETTERS, cursor);
        }
        return -1;
    }

    private int drawWithWords(String title, String notice) {
        Theme theme = page.theme();
        boolean tall = page.height() >= 10 * Font.LINE;
        int words = page.isRoomy() ? Page.BOLD : Font.HEIGHT;
        int rows =
                page.heightOf("W", page.width() / LETTERS - 2, Math.min(2 * Page.BOLD, page.height() - 2 * words - 7));
        int top = (page.height() - rows - 2) / 2;
        int foot = page.height() - words - (tall ? 3 : 1);
        page.heading(title, tall ? 1 : 0, words, theme.highlight(), 0);
        drawRow(top, rows);
        if (tall && listening && isPicking()) {
            page.line(offered(picked - 1), top - Page.BOLD - 2, theme.dim(), 0);
            page.line(offered(picked + 1), top + rows + Font.LINE, theme.dim(), 0);
        } else if (tall && listening) {
            // The letters that Left and Right would bring.
            int left = letterLeft(cursor, rows);
            int span = letterPitch(rows) - 1;
            page.write(character(letters[cursor] - 1), left, top - Page.BOLD - 2, span, Font.HEIGHT, theme.dim(), 0);
            page.write(character(letters[cursor] + 1), left, top + rows + Font.LINE, span, Font.HEIGHT, theme.dim(), 0);
        }
        page.line(
                !notice.isEmpty()
                        ? notice
                        : isPicking() ? page.either("< YOU? >", "<YOU?>") : page.either("YOUR NAME", QUESTION),
                foot,
                words,
                !notice.isEmpty() ? theme.text() : theme.accent(),
                0);
        return top + rows + 1;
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
        if (isPicking()) {
            String name = offered(picked);
            int ink = !listening ? theme.dim() : picked < recent.size() ? theme.text() : theme.good();
            page.write(
                    page.compose().add(index < name.length() ? name.charAt(index) : ' '),
                    left,
                    top,
                    span,
                    rows,
                    ink,
                    0);
            return;
        }
        int colour = index == cursor && listening ? theme.text() : index < cursor ? theme.good() : theme.dim();
        page.write(character(letters[index]), left, top, span, rows, colour, 0);
    }

    private CharSequence character(int letter) {
        return page.compose().add(ALPHABET.charAt(Math.floorMod(letter, ALPHABET.length())));
    }

    /** The cursor appears only once presses count. */
    private int markColour(int index) {
        int glow = Colours.FULL - Colours.pulse(age - touchedAt, Match.TICKS_PER_SECOND) / 2;
        return (index == cursor || isPicking()) && listening
                ? Colours.scale(page.theme().accent(), glow)
                : page.theme().faint();
    }
}
