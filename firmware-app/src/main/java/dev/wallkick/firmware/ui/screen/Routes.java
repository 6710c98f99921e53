package dev.wallkick.firmware.ui.screen;

import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.Practice;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.hal.Button;

/** Where a screen can ask to go. The navigator decides what that takes, and builds the screen. */
public interface Routes {
    Screen screen();

    /** For a screen that is already built, such as one to go back to. */
    void show(Screen next);

    /** Ends a visit. A game in progress is saved, and its choices are offered again for a few minutes. */
    void title();

    /** Ends a visit at the players' own wish, so that it is not offered again. */
    void leave();

    void nextAttractPage();

    /** Someone has walked up to that control panel, and pressed that button. */
    void visit(int seat, Button button);

    /** Someone has pressed a button on the other control panel, in a menu. */
    void join(Selection selection);

    /** The same, while a game that is paid for counts down. Unless it is to be at once, both choose a profile first. */
    void join(Round waiting, boolean atOnce);

    /** Takes the credits that are due, or asks for them. In the drill mode it starts the first drill. */
    void game(Selection selection);

    /** The call of the tournament that is on, or else the way to begin one. The owner comes through the service menu. */
    void tournament(boolean owner);

    void countdown(Round round);

    void play(Round round);

    /** The mask has a bit for the seat whose Start button asked, if one did. */
    void pause(Round round, int seatsHoldingStart);

    void retry(Round round);

    void gameOver(Round round);

    void results(Round round);

    /** Shows the results again, and then comes back. */
    void review(Round round);

    /** Goes on from a screen that follows a game: to a name, a place, and the offer of another. */
    void moveOn(Round round);

    /** Lets someone pick a name, or two people their sides, before another game. */
    void changePlayers(Selection selection);

    /** One credit pays for a whole visit to the drills. */
    void lesson(Lesson lesson);

    void drillIntro(Lesson lesson);

    void attempt(Lesson lesson);

    void drillDemo(Lesson lesson);

    void practise(Practice practice);

    void practiceMenu(Practice practice);

    void undo(Practice practice);
}
