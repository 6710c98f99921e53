package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Page;
import java.util.function.Consumer;

/** Spells three characters, one at a time, starting from the old name. Back leaves the name as it was. */
final class RenamePage extends Dialog {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    private static final int LETTERS = 3;

    private final char[] name = new char[LETTERS];
    private final Consumer<String> done;
    private final Card card = new Card(Signs.PEN, "<>", "", text -> write(text, this.cursor));
    private final Card wideCard = new Card(Signs.PEN, "<>", "", text -> write(text, 0));
    private int cursor;

    RenamePage(String old, Consumer<String> done) {
        this.done = done;
        for (int index = 0; index < LETTERS; index++) {
            name[index] =
                    ALPHABET.charAt(Math.max(ALPHABET.indexOf(index < old.length() ? old.charAt(index) : ' '), 0));
        }
    }

    @Override
    protected void moved(int step) {
        name[cursor] = ALPHABET.charAt(Math.floorMod(ALPHABET.indexOf(name[cursor]) + step, ALPHABET.length()));
    }

    @Override
    public void accept() {
        if (cursor < LETTERS - 1) {
            cursor++;
        } else {
            String spelt = new String(name);
            done.accept(spelt.isBlank() ? Score.UNNAMED : spelt);
        }
    }

    @Override
    public void draw(Page page) {
        (page.fits("WWW") ? wideCard : card).draw(page, "RENAME", 0, cursor, LETTERS);
    }

    /** The letters up to the one being chosen, with a dash for a space. */
    private void write(Text text, int from) {
        for (int index = from; index <= cursor; index++) {
            text.add(name[index] == ' ' ? '-' : name[index]);
        }
    }
}
