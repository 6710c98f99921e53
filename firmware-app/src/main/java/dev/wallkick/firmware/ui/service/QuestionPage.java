package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;
import java.util.List;

/** Asks before something is done. Pressing accept again and again only ever answers no. */
public final class QuestionPage extends Dialog {
    private final Card question;
    private final Runnable ifYes;
    private boolean yes;

    public QuestionPage(Picture picture, String question, Runnable ifYes) {
        this.question = new Card(picture, question, "", text -> text.add(yes ? "YES" : "NO"));
        this.ifYes = ifYes;
    }

    /** Asks in front of a menu, and after a yes says there what was done. */
    static void ask(Menu menu, Picture picture, String question, Runnable ifYes, String done) {
        menu.open(new QuestionPage(picture, question, () -> {
            ifYes.run();
            menu.open(Notice.done(done));
        }));
    }

    @Override
    protected void moved(int step) {
        yes = step > 0;
    }

    @Override
    public void accept() {
        finish();
        if (yes) {
            ifYes.run();
        }
    }

    @Override
    public Offer offer() {
        return new Offer(Offer.Kind.MENU, question.label(), List.of("NO", "YES"), yes ? 1 : 0);
    }

    @Override
    public void draw(Page page) {
        question.draw(page, "", ticks(), yes ? 1 : 0, 2);
    }
}
