package dev.wallkick.firmware.ui.widget;

import java.util.List;

/** Asks before something is done. Pressing accept again and again only ever answers no. */
final class QuestionPage extends Dialog {
    private final Card question;
    private final Runnable ifYes;
    private boolean yes;

    QuestionPage(Picture picture, String question, Runnable ifYes) {
        this.question = new Card(picture, question, "", text -> text.add(yes ? "YES" : "NO"));
        this.ifYes = ifYes;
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
