package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;

/** Offers the same game again, to the same players, while a bar runs down. */
public final class AgainScreen extends AfterGameScreen {
    /** Short, so that the next visitor does not walk into someone else's game, and shorter if no one is there. */
    private static final int TIMEOUT = 10 * SECOND;

    private static final int TIMEOUT_UNATTENDED = 7 * SECOND;

    private final Menu choices;
    private final Card coinCard;
    private final Selection selection;
    private final int timeout;

    public AgainScreen(ScreenContext context, Round round) {
        super(context, "menu-again", round);
        selection = round.next();
        timeout = buttons.idleTicks() > SECOND ? TIMEOUT_UNATTENDED : TIMEOUT;
        choices = show(new Menu(selection.modeLabel(), false));
        choices.add(again(), () -> go.game(selection));
        choices.add(new Card(Sprites.QUIT, "QUIT"), go::leave);
        choices.add(
                selection.people() == 2
                        ? new Card(Sprites.TWO_PEOPLE, "CHANGE", "OR SWAP")
                        : new Card(Sprites.PLAYER, "NAME", "WHO?"),
                () -> go.changePlayers(selection));
        choices.add(new Card(Sprites.STAR, "RESULTS", "LAST GAME"), () -> go.review(round));
        coinCard = new Card(Sprites.COIN, "AGAIN?", page.either("INSERT COIN", "COIN")).inFull(page);
    }

    @Override
    protected void press(int seat, Button button, MenuKey key) {
        if (selection.includes(seat)) {
            super.press(seat, button, key);
        } else if (buttons.joins(seat, button)) {
            go.join(selection);
        }
    }

    /** Mashing spends no credit. Nor does it leave, and so lose the mode and profile, where Drop is also Back. */
    @Override
    boolean takes(MenuKey key) {
        if (key == MenuKey.BACK && buttons.idleTicks() >= CALM_TICKS) {
            sound.play(Cue.BACK);
            go.leave();
            return true;
        }
        boolean spends = !key.isChoosing() && choices.isOnFirst() && !coins.isFreePlay();
        if (key == MenuKey.BACK
                || key == MenuKey.NONE
                || (spends && needsCoin())
                || ((spends
                                || (!key.isChoosing()
                                        && !choices.isOnFirst()
                                        && !choices.label().equals("QUIT")))
                        && buttons.idleTicks() < QUIET_TICKS)) {
            return false;
        }
        choose(choices, key);
        return true;
    }

    @Override
    protected void tick() {
        if (!(choices.isOnFirst() && restarts()) && ticksLeft() <= 0) {
            go.title();
        }
    }

    @Override
    void drawPage() {
        if (needsCoin()) {
            coinCard.draw(page, selection.modeLabel(), age(), 0, 2);
        } else {
            choices.draw(page);
        }
        if (page.isRoomy()) {
            page.gauge(page.height() - 1, ticksLeft(), timeout);
        }
    }

    private Card again() {
        if (selection.mode().players() == 2) {
            boolean undecided = selection.firstTo() > 1 && round.matchWinner() == Match.NOBODY;
            return new Card(
                    Sprites.RETRY, undecided ? "NEXT" : "REMATCH", round.wins().label());
        } else if (!selection.nameOf(0).isEmpty()) {
            return new Card(Sprites.RETRY, "AGAIN", selection.nameOf(0).strip()).inFull(page);
        }
        return new Card(
                Sprites.RETRY,
                "AGAIN",
                selection.isModern() ? selection.profile().name() : "");
    }

    private boolean needsCoin() {
        return choices.isOnFirst() && !coins.canPay(selection.people());
    }

    /** Each press, and each coin, starts the wait afresh. */
    private long ticksLeft() {
        return timeout - Math.min(age(), buttons.idleTicks());
    }
}
