package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.game.ReplayScreen;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.OwnHandling;
import dev.wallkick.firmware.visit.Practice;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Sets up what the screens of play show: a match with its picture and its sound, in the look that the owner chose. */
final class Stage {
    int undoChapters = Practice.UNDO_CHAPTERS;
    LookSettings look;

    /** Gives a game the names that its players have brought. */
    UnaryOperator<Selection> naming = UnaryOperator.identity();

    private final CabinetParts parts;
    private final Page page;
    private final OfferedGames offered;

    Stage(Page page, OfferedGames offered) {
        this.page = page;
        this.offered = offered;
        parts = offered.parts;
        look = parts.look();
    }

    Round round(Selection chosen, long seed, boolean timesOut) {
        Selection selection = naming.apply(chosen);
        Layout layout = offered.layout(selection);
        MatchPresenter presenter =
                present(new Match(offered.setup(selection, layout, seed)), layout, selection.people());
        return new Round(selection, null, timesOut, presenter, offered);
    }

    Round attempt(Lesson lesson) {
        MatchPresenter presenter = present(lesson, lesson.selection.own());
        return new Round(lesson.selection, lesson, lesson.timesOut, presenter, offered);
    }

    Practice practice(Selection selection, boolean timesOut) {
        return new Practice(selection, timesOut, undoChapters, offered, this::present);
    }

    Screen replay(ScreenContext context, Replay replay, @Nullable Runnable back) throws BadInputException {
        Playback playback = new Playback(replay);
        return new ReplayScreen(context, playback, present(playback, true), back);
    }

    MatchPresenter present(Lesson lesson, OwnHandling own) {
        MatchSetup setup = offered.drills().setup(lesson.drill());
        return present(new Match(setup.withHandling(own.over(setup.rules().handling()))));
    }

    MatchPresenter present(Playback playback, boolean audible) throws BadInputException {
        return present(playback.match(), offered.layoutFor(playback.match().setup()), audible ? 1 : 0);
    }

    MatchPresenter present(Match match, Layout layout, int playersHeard) {
        return new MatchPresenter(match, layout, look, parts.sound(), playersHeard);
    }

    MatchPresenter present(Match solo) {
        return present(solo, offered.solo(), 1);
    }

    /** Takes up what the service menu has changed. */
    void followAdjustments() {
        parts.sound().setVolume(parts.adjustments().volume.number());
        String name = parts.adjustments().theme.value();
        Theme configured = parts.look().theme();
        if (!name.equals(page.theme().name())) {
            page.setTheme(
                    name.equals(configured.name()) ? configured : parts.themes().apply(name));
            look = look.withTheme(page.theme());
        }
    }
}
