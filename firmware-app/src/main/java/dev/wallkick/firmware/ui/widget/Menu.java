package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.theme.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A list of choices, shown one card at a time or, if asked for and there is room, in rows. */
public final class Menu extends Dialog {
    private static final int WIDTH_FOR_ROWS = 64;
    private static final int HEIGHT_FOR_ROWS = 48;
    private static final int WIDTH_FOR_VALUES = 96;
    private static final int LINGER_TICKS = Match.TICKS_PER_SECOND * 3 / 4;
    private static final int ROW = Font.HEIGHT + 2;
    private static final int BAND = ROW + 2;

    private final String heading;
    private final boolean inRows;
    private final List<Card> cards = new ArrayList<>();
    private final List<Runnable> actions = new ArrayList<>();
    private int index;
    private int wordDelay;
    private Offer.Kind kind = Offer.Kind.MENU;

    /** Rows are for cards whose pictures are no taller than a letter. */
    public Menu(String heading, boolean inRows) {
        this.heading = heading;
        this.inRows = inRows;
    }

    public void add(Card card, Runnable action) {
        add(card, false, action);
    }

    /** Adds a choice, and starts on it if it is the present one. */
    public void add(Card card, boolean present, Runnable action) {
        index = present ? cards.size() : index;
        cards.add(card);
        actions.add(action);
    }

    /** Adds a card that opens something in front of the menu. */
    public void addPage(Card card, Supplier<Dialog> page) {
        add(card, () -> open(page.get()));
    }

    /** Adds a card whose action waits for a yes. */
    public void addQuestion(Card card, String question, Runnable ifYes) {
        add(card, () -> ask(card.picture(), question, ifYes));
    }

    public void ask(Picture picture, String question, Runnable ifYes) {
        open(new QuestionPage(picture, question, ifYes));
    }

    /** Adds a card with a value, which accepting it opens for previous and next to change. */
    public void addSetting(Card card, IntConsumer change) {
        addPage(card, () -> new Adjuster(card, change));
    }

    /** Says that its cards all lead the same way, which shortens the rehearsal. */
    public Menu alike() {
        kind = Offer.Kind.LIST;
        return this;
    }

    /** Says that its pictures tell its cards apart, so that a word that has to scroll can wait for a player who lingers. */
    public Menu picturesFirst() {
        wordDelay = LINGER_TICKS;
        return this;
    }

    /** The label of the chosen card. */
    public String label() {
        return cards.get(index).label();
    }

    public boolean isEmpty() {
        return cards.isEmpty();
    }

    public boolean isOnFirst() {
        return index == 0;
    }

    @Override
    protected void moved(int step) {
        index = Math.floorMod(index + step, cards.size());
    }

    @Override
    public void accept() {
        actions.get(index).run();
    }

    @Override
    public Offer offer() {
        return new Offer(kind, heading, cards.stream().map(Card::label).toList(), index);
    }

    @Override
    public void draw(Page page) {
        if (inRows && page.width() >= WIDTH_FOR_ROWS && page.height() >= HEIGHT_FOR_ROWS) {
            drawRows(page);
        } else {
            cards.get(index).draw(page, inRows ? "" : heading, ticks(), index, cards.size(), cards, wordDelay);
        }
    }

    /** Where values do not fit beside their labels, a band at the foot shows the chosen one's. */
    private void drawRows(Page page) {
        Theme theme = page.theme();
        boolean valuesInRows = page.width() >= WIDTH_FOR_VALUES;
        int rows = Math.min((page.height() - (valuesInRows ? 1 : 2) * BAND) / ROW, cards.size());
        int first = Math.max(0, Math.min(index - rows / 2, cards.size() - rows));
        page.writeLeft(heading, 1, 1, page.width(), Font.HEIGHT, theme.accent());
        drawOnRight(page, page.compose().number(index + 1).add('/').number(cards.size()), 1, theme.dim());
        page.fill(0, ROW, page.width(), 1, theme.faint());
        for (int row = first, top = BAND + 1; row < first + rows; row++, top += ROW) {
            Card card = cards.get(row);
            // A mono panel has no dark colour for the bar, so the chosen row is inverted instead.
            int ink = row != index ? theme.dim() : page.mono() ? theme.faint() : theme.text();
            if (row == index) {
                page.fill(ROW, top - 1, page.width(), ROW, page.mono() ? theme.text() : theme.faint());
            }
            card.picture().draw(page, 1, top, 1, 0);
            page.writeLeft(card.label(), ROW + 1, top, page.width() - ROW - 1, Font.HEIGHT, ink);
            if (valuesInRows) {
                drawOnRight(page, card.valueText(page), top, ink);
            }
        }
        if (!valuesInRows) {
            page.fill(0, page.height() - BAND + 1, page.width(), 1, theme.faint());
            page.line(cards.get(index).valueText(page), page.height() - Font.LINE, theme.highlight(), ticks());
        }
    }

    private static void drawOnRight(Page page, Text text, int top, int rgb) {
        page.writeRight(text, 0, top, page.width() - 1, Font.HEIGHT, rgb);
    }

    private static final class Adjuster extends Dialog {
        private final String heading;
        private final Card card;
        private final IntConsumer change;

        Adjuster(Card setting, IntConsumer change) {
            this.heading = setting.label();
            this.card = new Card(setting.picture(), "<>", setting.caption(), setting.value());
            this.change = change;
        }

        @Override
        protected void moved(int step) {
            change.accept(step);
        }

        @Override
        public Offer offer() {
            return new Offer(Offer.Kind.KEYS, heading, List.of(), 0);
        }

        @Override
        public void draw(Page page) {
            if (page.height() > 2 * Font.HEIGHT) {
                card.draw(page, heading, ticks());
            } else {
                page.line(card.valueText(page), 0, page.height(), page.theme().highlight(), ticks());
            }
        }
    }
}
