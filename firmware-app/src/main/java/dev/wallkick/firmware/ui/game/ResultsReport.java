package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.Round;

/** A game's results. */
abstract class ResultsReport extends Booklet {
    final Round round;
    /** How long the outcome takes to be seen. */
    int outcomeTicks;

    ResultsReport(Page page, Round round) {
        super(page);
        this.round = round;
    }

    /** Moves whatever moves in them, whichever leaf is on show. */
    void reach(int age) {}
}
