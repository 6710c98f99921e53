package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.Pupil;
import dev.wallkick.hal.input.TaughtButtons;
import dev.wallkick.hal.input.Teaching;
import dev.wallkick.hal.input.UsbControl;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asks for each of a pad's buttons, and keeps the answers. A wait, or a control that has been used, skips a question,
 * and skipping one that play needs gives up. Two are asked twice, so that someone who presses at random teaches nothing.
 */
public final class TeachPage extends Dialog {
    /** Only the owner's teaching asks for Coin and Service. */
    public enum Purpose {
        NEW_PAD,
        TEACH,
        FORGET
    }

    private static final int PATIENCE_TICKS = 10 * TICKS_PER_SECOND;
    private static final int NOTICE_TICKS = 3 * TICKS_PER_SECOND / 2;
    private static final int ROWS_FOR_WORDS = 16;
    private static final List<Button> NEEDED = List.of(Button.LEFT, Button.RIGHT, Button.ROTATE_CW);
    private static final List<Button> CHECKED = List.of(Button.ROTATE_CW, Button.LEFT);

    private final Teaching teaching;
    private final Store store;
    private final Purpose purpose;
    private final List<Button> questions = new ArrayList<>();
    private final Map<Button, UsbControl> answers = new EnumMap<>(Button.class);
    private @Nullable Pupil pupil;
    private Card card;
    private int step = -1;
    private int firstCheck;
    private int waited;
    private boolean over;

    public TeachPage(Teaching teaching, Store store, Purpose purpose) {
        this.teaching = teaching;
        this.store = store;
        this.purpose = purpose;
        card = purpose == Purpose.NEW_PAD ? PadCards.NEW_PAD : PadCards.WHICH_PAD;
    }

    /** Changes with each answer and at the end. */
    public Card card() {
        return card;
    }

    /** Gives the pad back to play. */
    public void leave() {
        if (pupil != null) {
            teaching.dismiss(pupil);
        }
        finish();
    }

    @Override
    protected void tick() {
        waited++;
        Pupil pad = teaching.pupil();
        if (over ? waited >= NOTICE_TICKS : pad != pupil && pupil != null) {
            leave();
        } else if (pad == null) {
            if (waited >= PATIENCE_TICKS) {
                leave();
            }
        } else if (pupil == null) {
            begin(pad);
        } else if (!over) {
            listen(pad);
        }
    }

    private void begin(Pupil pad) {
        pupil = pad;
        for (Button button : PadCards.ORDER) {
            if (pad.canLearn(button)
                    && (purpose != Purpose.NEW_PAD || (button != Button.COIN && button != Button.SERVICE))) {
                questions.add(button);
            }
        }
        firstCheck = questions.size();
        for (Button button : CHECKED) {
            if (pad.canLearn(button)) {
                questions.add(button);
            }
        }
        if (purpose == Purpose.FORGET) {
            store.keepNote(Teaching.TOPIC, pad.model(), "");
            end(PadCards.FORGOTTEN);
        } else if (purpose == Purpose.TEACH) {
            next(pad);
        }
    }

    private void listen(Pupil pad) {
        UsbControl answer = pad.nextAnswer();
        if (step < 0) {
            if (waited >= NOTICE_TICKS) {
                next(pad);
            }
        } else if (answer != null || waited >= PATIENCE_TICKS) {
            Button asked = questions.get(step);
            boolean isCheck = step >= firstCheck;
            boolean good =
                    answer != null && (isCheck ? answer.equals(answers.get(asked)) : !answers.containsValue(answer));
            if (good) {
                answers.put(asked, answer);
            }
            if (good || !NEEDED.contains(asked)) {
                next(pad);
            } else {
                end(PadCards.SKIPPED);
            }
        }
    }

    private void next(Pupil pad) {
        waited = 0;
        if (++step < questions.size()) {
            card = PadCards.of(questions.get(step), step >= firstCheck);
        } else if (answers.isEmpty()) {
            end(PadCards.SKIPPED);
        } else {
            store.keepNote(Teaching.TOPIC, pad.model(), TaughtButtons.write(answers));
            end(PadCards.LEARNT);
        }
    }

    private void end(Card outcome) {
        card = outcome;
        over = true;
        waited = 0;
    }

    /** A bar at the foot runs out with the time to answer. Where words would crowd out the picture, they give way. */
    @Override
    public void draw(Page page) {
        boolean asking = step >= 0 && !over;
        if (page.height() < ROWS_FOR_WORDS) {
            card.picture()
                    .draw(page, (page.width() - Picture.CELLS) / 2, (page.height() - Picture.CELLS - 1) / 2, 1, waited);
        } else {
            card.draw(page, !asking ? "" : step < firstCheck ? "PRESS" : "AGAIN", waited);
        }
        if (asking) {
            page.gauge(page.height() - 1, PATIENCE_TICKS - waited, PATIENCE_TICKS);
        }
    }
}
