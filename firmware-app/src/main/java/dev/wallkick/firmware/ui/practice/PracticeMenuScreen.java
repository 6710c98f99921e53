package dev.wallkick.firmware.ui.practice;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Numeral;
import dev.wallkick.firmware.ui.widget.Sprite;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.PanelActions;
import dev.wallkick.firmware.visit.Practice;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;

/**
 * What practice offers. It opens on Undo or Hint if that was the last thing asked for, so that asking again takes one
 * press. Start, kept down from play, goes straight on to undo.
 */
public final class PracticeMenuScreen extends PracticeScreen {
    private static final String UNDO = "UNDO";
    private static final String HINT = "HINT";
    private static final String SPEED = "SPEED";
    private static final Sprite BACKWARD =
            new Sprite("..L...../.LL...../LLLLLL../.LL...L./..L....L/.......L/......L./..LLLL..");
    private static final Sprite BULB =
            new Sprite("..****../.******./.******./.******./..****../...**.../...==.../...==...");
    private static final Sprite DIE =
            new Sprite(".######./#..#####/#..#####/###..###/###..###/#####..#/#####..#/.######.");
    private static final String APPLE = "....SS../...S..../.ZZ.ZZZ./ZZZZZZZZ/ZZZZZZZZ/ZZZZZZZZ/.ZZZZZZ./..ZZZZ..";
    private static final String GEM = "......../.IIIIII./II#II#II/IIIIIIII/.IIIIII./..IIII../...II.../........";
    private static final String CAP = "......../...TT.../.TTTTTT./TTTTTTTT/.TTTTTT*/..TTTT.*/..TTTT.*/........";

    private final Menu choices = show(new Menu("PRACTICE", false).picturesFirst());
    private final boolean over;
    private boolean startKeptDown;

    public PracticeMenuScreen(ScreenContext context, Practice practice) {
        super(context, "practice-menu", practice);
        over = practice.presenter().match.isOver();
        startKeptDown = buttons.isDown(practice.selection.seat(), Button.START) && practice.pieces() > 0;
        if (!over) {
            add(new Card(Sprites.PLAY, "PLAY", wayToMenu(practice.panel)).inFull(page), () -> play(""));
        }
        if (over || practice.pieces() > 0) {
            add(new Card(BACKWARD, UNDO, "GO BACK"), this::undo);
        }
        if (!over) {
            add(new Card(BULB, HINT, "ASK BOT"), () -> {
                practice.hint();
                play(HINT);
            });
        }
        add(new Card(Sprites.RETRY, "SAME BAG", "RESTART"), () -> restart(true));
        add(new Card(DIE, "NEW BAG", "RESTART"), () -> restart(false));
        String speed = practice.speed() == 0 ? "OFF" : Integer.toString(practice.speed());
        add(new Card(lit(APPLE, practice.speed() > 0), SPEED, "", text -> text.add(speed)), this::askSpeed);
        addSwitch(GEM, "FINESSE", practice.finesse, () -> practice.finesse = !practice.finesse);
        addSwitch(CAP, "COACH", practice.alwaysHints, () -> practice.alwaysHints = !practice.alwaysHints);
        add(new Card(Sprites.QUIT, "QUIT", "END GAME"), go::title);
        practice.menuCard = "";
    }

    private static String wayToMenu(PanelActions panel) {
        if (panel.hasStart()) {
            return "START FOR MENU";
        } else if (!panel.hasChord()) {
            return "HOLD TURN FOR MENU";
        }
        return panel.isFourButton() ? "HOLD < AND > FOR MENU" : "HOLD BOTH TURNS FOR MENU";
    }

    private void add(Card card, Runnable action) {
        choices.add(card, card.label().equals(practice.menuCard), action);
    }

    /** What is off is grey. */
    private static Sprite lit(String drawing, boolean on) {
        return new Sprite(on ? drawing : drawing.replaceAll("[^./]", "="));
    }

    private void addSwitch(String drawing, String label, boolean on, Runnable change) {
        add(new Card(lit(drawing, on), label, "", text -> text.add(on ? "ON" : "OFF")), () -> change(label, change));
    }

    private void askSpeed() {
        Menu speeds = new Menu(SPEED, false).alike().picturesFirst();
        for (int level = practice.slowest(); level <= Practice.FASTEST; level++) {
            int chosen = level;
            Card card =
                    level == 0 ? new Card(lit(APPLE, false), "OFF", "IT HANGS") : new Card(new Numeral(level), "LEVEL");
            speeds.add(card, level == practice.speed(), () -> change(SPEED, () -> practice.setSpeed(chosen)));
        }
        choices.open(speeds);
    }

    /** The menu is made afresh, since another speed may bring another match. */
    private void change(String label, Runnable change) {
        change.run();
        practice.menuCard = label;
        go.practiceMenu(practice);
    }

    @Override
    public void key(int seat, MenuKey key) {
        startKeptDown = false;
        if (key != MenuKey.START && key != MenuKey.BACK) {
            choose(choices, key);
        } else if (key == MenuKey.BACK && !choices.front().equals(choices)) {
            choices.front().finish();
        } else if (over) {
            undo();
        } else {
            play("");
        }
    }

    @Override
    void step() {
        startKeptDown &= buttons.isDown(practice.selection.seat(), Button.START);
        if (startKeptDown && age() == LONG_PRESS) {
            undo();
        }
    }

    private void play(String nextCard) {
        practice.menuCard = nextCard;
        go.practise(practice);
    }

    private void undo() {
        practice.menuCard = UNDO;
        go.undo(practice);
    }

    private void restart(boolean samePieces) {
        practice.restart(samePieces);
        play("");
    }
}
