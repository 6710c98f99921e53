package dev.wallkick.firmware.ui.tournament;

import static dev.wallkick.firmware.ui.screen.Screen.SECOND;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.NameSigns;
import dev.wallkick.firmware.ui.widget.Page;
import java.util.function.IntConsumer;

/** Calls who is next and who follows: on one leaf where there is room, and otherwise a thing to a leaf. */
public final class Call extends Booklet {
    private static final int WIDTH_FOR_ONE_LEAF = 48;
    private static final int ROWS_FOR_ONE_LEAF = 32;
    private static final int ROWS_FOR_STACKED = 60;
    private static final int LARGE = 2 * Page.BOLD;
    private static final int MIDDLE = 6;

    /** For each seat. */
    final boolean[] ready = new boolean[2];

    private final Bout bout;
    private final String round;
    private final String tally;
    private final String then;
    private final String toBeat;
    private final boolean asking;

    /** Empty unless the two take turns. */
    private final String up;

    /**
     * @param asking whether a press would answer the call, as it would not in attract mode
     * @param drawn whether these two are called again after a draw
     */
    public Call(Page page, Tournament tournament, Bout bout, boolean asking, boolean drawn) {
        super(page);
        this.bout = bout;
        this.asking = asking;
        Bout following = tournament.following();
        String name = drawn ? "DRAW" : asking ? tournament.nameOf(bout.round()) : "NEXT UP";
        round = page.either(name, name.replace("-FINAL", ""));
        tally = tournament.firstTo() > 1 ? bout.firstWins() + "-" + bout.secondWins() : "";
        up = tournament.takesTurns() ? tournament.up() : "";
        toBeat = tournament.toBeat();
        then = following == null
                ? ""
                : "THEN " + Bracket.orUnknown(following.first()) + " V " + Bracket.orUnknown(following.second());
        if (isOneLeaf()) {
            add(8 * SECOND, this::drawWhole);
            Bracket.addPartWithNext(this, page, tournament);
            return;
        }
        Theme theme = page.theme();
        // Made for every call, so that the first draw links nothing.
        IntConsumer tie = ticks -> NameSigns.alone(page, page.fits(round) ? round : "TIE", theme.text());
        if (drawn) {
            add(2 * SECOND, tie);
        }
        add(5 * SECOND, this::drawCalled);
        if (!toBeat.isEmpty()) {
            addWord("BEAT", SECOND, theme.accent());
            addWord(toBeat, page.readingTicks(toBeat), theme.highlight());
        } else if (!up.isEmpty()) {
            String other = up.equals(bout.first()) ? bout.second() : bout.first();
            add(
                    2 * SECOND,
                    ticks -> NameSigns.signed(page, "VS", theme.dim(), other, theme.player(sideOf(other)), ticks));
        }
        if (bout.firstWins() + bout.secondWins() > 0) {
            addWord(tally, page.readingTicks(tally), theme.text());
        }
        if (following != null) {
            String first = Bracket.orUnknown(following.first());
            String second = Bracket.orUnknown(following.second());
            addWord("THEN", SECOND, theme.dim());
            add(
                    2 * SECOND,
                    ticks -> NameSigns.pair(
                            page, first, waiting(theme.player(0)), second, waiting(theme.player(1)), ticks));
        }
    }

    /** Once someone is ready, it stays on the two names. */
    void drawWaiting(int ticks) {
        if (!ready[0] && !ready[1]) {
            drawAt(ticks);
        } else if (isOneLeaf()) {
            drawWhole(ticks);
        } else {
            drawCalled(ticks);
        }
    }

    boolean isForOne() {
        return !up.isEmpty();
    }

    private boolean isOneLeaf() {
        return page.width() >= WIDTH_FOR_ONE_LEAF && page.height() >= ROWS_FOR_ONE_LEAF;
    }

    private void addWord(String word, int readingTicks, int ink) {
        add(readingTicks, ticks -> NameSigns.word(page, word, ink, ticks));
    }

    private void drawCalled(int ticks) {
        if (up.isEmpty()) {
            NameSigns.pair(page, bout.first(), inkOf(0), bout.second(), inkOf(1), ticks);
        } else {
            NameSigns.signed(
                    page,
                    asking ? "GO" : "UP",
                    pulsing(page.theme().good(), ticks),
                    up,
                    page.theme().player(sideOf(up)),
                    ticks);
        }
    }

    /** From the top: the round, the names, what each is to do with the tally between, and who follows. */
    private void drawWhole(int ticks) {
        Theme theme = page.theme();
        int half = (page.width() - MIDDLE) / 2;
        // Large letters carry across a room, so a square panel sets one name over the other.
        boolean stacked = page.heightOf("AAA", half, LARGE) < LARGE && page.height() >= ROWS_FOR_STACKED;
        int span = stacked ? page.width() * 13 / 16 : half;
        int rows = page.heightOf("AAA", span, page.isRoomy() ? LARGE : Page.BOLD);
        int names = stacked ? 2 * rows + Page.BOLD : rows;
        int words = page.isRoomy() && !stacked ? Page.BOLD : Font.HEIGHT;
        int spare = NameSigns.room(page) - names - 3 * words;
        int gap = Math.min(Font.LINE, spare / 3);
        int top = (spare - 3 * gap) / 2;
        page.heading(toBeat.isEmpty() ? round : figure(), top, words, theme.text(), ticks);
        top += words + gap;
        page.line("V", top + (names - words) / 2, words, theme.dim(), 0);
        NameSigns.across(page, bout.first(), 0, top, span, rows, inkOf(0));
        NameSigns.across(page, bout.second(), page.width() - span, top + names - rows, span, rows, inkOf(1));
        top += names + gap;
        int prompt = (page.width() - page.widthOf(tally, words)) / 2 - 2;
        for (int side = 0; side < 2 && asking; side++) {
            if (up.isEmpty() || up.equals(nameAt(side))) {
                int ink = ready[side] ? theme.good() : pulsing(inkOf(side), ticks);
                page.write(
                        ready[side] ? "READY" : "PRESS",
                        side * (page.width() - prompt),
                        top,
                        prompt,
                        words,
                        ink,
                        ticks);
            }
        }
        page.line(tally, top, words, theme.text(), 0);
        page.line(then, top + words + gap, words, theme.dim(), ticks);
    }

    private CharSequence figure() {
        return page.compose().add("BEAT ").add(toBeat);
    }

    private int sideOf(String name) {
        return name.equals(bout.first()) ? 0 : 1;
    }

    private String nameAt(int side) {
        return side == 0 ? bout.first() : bout.second();
    }

    private int inkOf(int side) {
        Theme theme = page.theme();
        if (ready[side]) {
            return theme.good();
        } else if (!up.isEmpty() && !up.equals(nameAt(side))) {
            return theme.dim();
        }
        return theme.player(side);
    }

    /** Those who follow must not be taken for those who are called. */
    private int waiting(int ink) {
        return page.mono() ? ink : Colours.scale(ink, Colours.FULL / 2);
    }

    private static int pulsing(int ink, int ticks) {
        return Colours.scale(ink, Colours.FULL - Colours.pulse(ticks, 2 * SECOND) / 3);
    }
}
