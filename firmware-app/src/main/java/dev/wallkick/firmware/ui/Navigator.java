package dev.wallkick.firmware.ui;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.ui.attract.AttractScreen;
import dev.wallkick.firmware.ui.game.AgainScreen;
import dev.wallkick.firmware.ui.game.CountdownScreen;
import dev.wallkick.firmware.ui.game.DrillDemoScreen;
import dev.wallkick.firmware.ui.game.DrillEndScreen;
import dev.wallkick.firmware.ui.game.DrillIntroScreen;
import dev.wallkick.firmware.ui.game.GameOverScreen;
import dev.wallkick.firmware.ui.game.PauseScreen;
import dev.wallkick.firmware.ui.game.PlayScreen;
import dev.wallkick.firmware.ui.game.ResultsScreen;
import dev.wallkick.firmware.ui.game.RoundScreen;
import dev.wallkick.firmware.ui.menu.CoinScreen;
import dev.wallkick.firmware.ui.menu.MenuScreen;
import dev.wallkick.firmware.ui.menu.ServiceScreen;
import dev.wallkick.firmware.ui.menu.TeachScreen;
import dev.wallkick.firmware.ui.practice.PracticeMenuScreen;
import dev.wallkick.firmware.ui.practice.PracticePlayScreen;
import dev.wallkick.firmware.ui.practice.UndoScreen;
import dev.wallkick.firmware.ui.screen.Routes;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.CabinetParts;
import dev.wallkick.firmware.visit.Fixture;
import dev.wallkick.firmware.visit.LastVisit;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.OwnHandling;
import dev.wallkick.firmware.visit.Practice;
import dev.wallkick.firmware.visit.Referee;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.VisitSettings;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.input.Teaching;

/** Holds the screen on show, takes the credits that are due, and leads from each screen of a game to the next. */
final class Navigator implements Routes {
    final OfferedGames offered;
    final Page page;
    final LastVisit lastVisit = new LastVisit();
    final Referee referee;
    final Stage stage;
    final ScreenContext context;

    final Sound sound;
    final AttractShow attract;

    private final Arrivals arrivals;
    private final TournamentMenus tournaments;
    private Screen screen;

    Navigator(VisitSettings settings, CabinetParts parts) {
        sound = parts.sound();
        offered = new OfferedGames(settings, parts);
        page = new Page(
                parts.width(), parts.height(), parts.mono(), parts.look().theme());
        stage = new Stage(page, offered);
        context = new ScreenContext(page, offered, this);
        referee = new Referee(offered);
        tournaments = new TournamentMenus(context, referee);
        attract = new AttractShow(context, stage, referee);
        arrivals = new Arrivals(this, new Menus(context, stage, referee));
        screen = attract.title();
        stage.followAdjustments();
    }

    @Override
    public Screen screen() {
        return screen;
    }

    @Override
    public void show(Screen next) {
        screen = next;
    }

    void tick() {
        if (screen instanceof MenuScreen) {
            offered.drills().prepare();
        }
        screen.advance();
    }

    @Override
    public void title() {
        screen.abandon();
        lastVisit.ended(offered.defaultSelection(0));
        show(attract.title());
    }

    @Override
    public void leave() {
        lastVisit.forget();
        title();
    }

    @Override
    public void nextAttractPage() {
        show(attract.next());
    }

    @Override
    public void visit(int seat, Button button) {
        arrivals.visit(seat, button);
    }

    @Override
    public void join(Selection selection) {
        arrivals.join(selection);
    }

    @Override
    public void join(Round waiting, boolean atOnce) {
        arrivals.join(waiting, atOnce);
    }

    @Override
    public void changePlayers(Selection selection) {
        arrivals.changePlayers(selection);
    }

    @Override
    public void game(Selection selection) {
        if (selection.mode().playsDrills()) {
            lesson(new Lesson(offered.drills(), selection, offered.drills().all(), 0, true));
        } else if (selection.mode().allowsUndo()) {
            if (pay(selection)) {
                practiceMenu(stage.practice(selection, true));
            }
        } else if (pay(selection)) {
            Fixture fixture = selection.fixture();
            countdown(stage.round(selection, fixture == null ? offered.seeds.forGame() : fixture.seed(), true));
        }
    }

    @Override
    public void tournament(boolean owner) {
        tournaments.open(owner, screen instanceof RoundScreen);
    }

    @Override
    public void lesson(Lesson lesson) {
        if (pay(lesson.selection)) {
            sound.startTune(Modes.DRILL);
            drillIntro(lesson);
        }
    }

    void start(Selection selection, long seed) {
        if (pay(selection)) {
            countdown(stage.round(selection, seed, true));
        }
    }

    private boolean pay(Selection selection) {
        boolean paid = offered.coins.pay(selection.people());
        if (!paid) {
            show(new CoinScreen(context, selection, screen instanceof AttractScreen));
        }
        return paid;
    }

    @Override
    public void countdown(Round round) {
        show(new CountdownScreen(context, round, null));
    }

    @Override
    public void play(Round round) {
        lastVisit.began(round);
        show(new PlayScreen(context, round));
    }

    @Override
    public void pause(Round round, int seatsHoldingStart) {
        show(new PauseScreen(context, round, seatsHoldingStart));
    }

    /**
     * A score worth a name gets its ending first, and a credit is spent only on a further press. With no credit to pay
     * for another game, the one in hand is left as it is.
     */
    @Override
    public void retry(Round round) {
        Lesson lesson = round.lesson;
        if (lesson == null && !offered.coins.canPay(round.selection.people())) {
            sound.play(Cue.REFUSE);
            return;
        }
        round.finish();
        if (lesson != null) {
            attempt(lesson);
        } else if (round.earnsName()) {
            results(round);
        } else if (offered.coins.isFreePlay()) {
            game(round.selection);
        } else {
            again(round);
        }
    }

    @Override
    public void gameOver(Round round) {
        Lesson lesson = round.lesson;
        show(lesson == null ? new GameOverScreen(context, round) : new DrillEndScreen(context, round, lesson));
    }

    @Override
    public void results(Round round) {
        show(new ResultsScreen(context, round, null));
    }

    @Override
    public void review(Round round) {
        Screen before = screen;
        show(new ResultsScreen(
                context, round, before instanceof AgainScreen ? () -> again(round) : () -> show(before)));
    }

    @Override
    public void moveOn(Round round) {
        Screen next = Epilogue.after(screen, round, context);
        if (next == null) {
            again(round);
        } else {
            show(next);
        }
    }

    private void again(Round round) {
        if (round.selection.fixture() == null) {
            show(new AgainScreen(context, round));
        } else {
            tournament(false);
        }
    }

    @Override
    public void drillIntro(Lesson lesson) {
        show(new DrillIntroScreen(context, lesson));
    }

    @Override
    public void attempt(Lesson lesson) {
        play(stage.attempt(lesson));
    }

    @Override
    public void drillDemo(Lesson lesson) {
        show(new DrillDemoScreen(context, lesson, stage.present(lesson, OwnHandling.NOBODYS)));
    }

    @Override
    public void practise(Practice practice) {
        show(new PracticePlayScreen(context, practice));
    }

    @Override
    public void practiceMenu(Practice practice) {
        show(new PracticeMenuScreen(context, practice));
    }

    @Override
    public void undo(Practice practice) {
        show(new UndoScreen(context, practice));
    }

    void teach(Teaching teaching) {
        if (screen instanceof AttractScreen) {
            sound.stopTune();
            title();
        }
        show(new TeachScreen(context, teaching));
    }

    void service() {
        screen.abandon();
        sound.stopTune();
        show(new ServiceScreen(context, stage::followAdjustments));
    }
}
