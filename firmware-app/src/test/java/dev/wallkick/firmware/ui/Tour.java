package dev.wallkick.firmware.ui;

import static dev.wallkick.firmware.ui.Booth.SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CCW;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static dev.wallkick.hal.Button.START;

import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.visit.owner.Owners;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.mock.MockEventDevice;
import java.util.function.Consumer;

/** Visits every screen by pressing buttons, and stops at each for a look. */
final class Tour {
    private final Booth booth;
    private final Consumer<Booth> visitor;

    /** The best score in the table that the visitor finds. */
    long record = 90;

    Tour(Booth booth, Consumer<Booth> visitor) {
        this.booth = booth;
        this.visitor = visitor;
    }

    void go() {
        booth.players = 2;
        game();
        attract();
        menus();
        drills();
        practice();
        versus();
        players();
        tournament();
        coins();
        pads();
    }

    void game() {
        look(booth.on().run(SECOND));
        fillTable();
        look(booth.run(6 * SECOND));
        look(booth.tap(ROTATE_CW).expect("countdown"));
        look(booth.await("play").playWell(8 * SECOND));
        look(booth.tap(START).expect("pause"));
        look(booth.run(4 * SECOND));
        look(booth.tap(RIGHT));
        booth.tap(LEFT, START).await("play");
        look(booth.scoreAndTopOut().run(SECOND).expect("game-over"));
        look(booth.await("results").run(SECOND / 2).tap(HARD_DROP));
        look(booth.run(SECOND));
        while (booth.run(2 * SECOND).screen().equals("results")
                && booth.flow.screen().age() < 12 * SECOND) {
            look(booth);
        }
        for (int leaf = 0; leaf < 3 && booth.screen().equals("results"); leaf++) {
            look(booth.tap(RIGHT).run(SECOND / 2));
        }
        look(booth.await("initials").run(SECOND).tap(RIGHT));
        look(booth.tap(LEFT));
        look(booth.tap(LEFT, ROTATE_CW, LEFT, LEFT, LEFT, ROTATE_CW, RIGHT));
        look(booth.tap(ROTATE_CW, ROTATE_CW).expect("scores"));
        look(booth.await("menu-again").run(SECOND / 2));
    }

    private void fillTable() {
        Layout layout = Layout.of(booth.width, booth.height, booth.mono, 1, booth.bigCells);
        TableId table = new TableId("marathon", "normal", layout.columns(), layout.rows(), "");
        String[] names = {"WMW", "ZOE", "K 9", "SAM", "IVY", "NED", "BOB", "QX8", "VAN"};
        for (int index = 0; index < names.length; index++) {
            booth.store.add(new Result(table, Ranking.HIGHEST_SCORE, record / (1 + index * index), 1, 1), new byte[0]);
            booth.store.nameLatest(names[index]);
        }
    }

    void attract() {
        look(booth.await("demo").run(9 * SECOND));
        look(booth.await("best-replay"));
        while (booth.flow.match().ticks() < 3 * SECOND) {
            booth.run(SECOND);
        }
        look(booth);
        look(booth.await("scores"));
        look(booth.run(4 * SECOND));
        look(booth.run(4 * SECOND));
        booth.await("controls");
        for (int card = 0; card < 3; card++) {
            look(booth.run(SECOND / 2).expect("controls"));
            booth.run(3 * SECOND);
        }
    }

    void menus() {
        look(booth.tap(RIGHT).expect("menu-mode"));
        look(booth.turnTo("SPRINT").expect("menu-game"));
        look(booth.tap(ROTATE_CW).expect("menu-profile"));
        look(booth.tap(ROTATE_CCW, ROTATE_CCW).turnTo("SCORES"));
        look(booth.tap(ROTATE_CW).expect("menu-scores"));
        look(booth.tap(ROTATE_CW, LEFT).expect("top-ten"));
        look(booth.tap(ROTATE_CW).run(2 * SECOND + 1));
        look(booth.tap(RIGHT, ROTATE_CW).await("replay"));
        booth.await("title");
    }

    void drills() {
        look(booth.menu("LEARN").expect("menu-game"));
        look(booth.pick("KICKS").tap(LEFT).expect("menu-drill"));
        look(booth.tap(RIGHT, RIGHT, ROTATE_CW).expect("drill-intro"));
        look(booth.await("play").tap(START, RIGHT));
        look(booth.tap(ROTATE_CW).expect("drill-demo"));
        look(booth.run(3 * SECOND));
        booth.await("play").tap(START, LEFT, ROTATE_CW).expect("title");
    }

    void practice() {
        look(booth.tap(RIGHT).turnTo("PRACTICE"));
        look(booth.tap(ROTATE_CW, ROTATE_CW).expect("practice-menu"));
        look(booth.pick("FINESSE"));
        look(booth.pick("PLAY").tap(LEFT, ROTATE_CW, LEFT, LEFT, LEFT, LEFT, LEFT, RIGHT, LEFT, HARD_DROP));
        booth.tap(HARD_DROP).run(SECOND / 4).tap(HARD_DROP).run(SECOND / 4);
        look(booth.tap(START).pick("HINT").run(SECOND));
        look(booth.run(SECOND).expect("practice"));
        look(booth.tap(START).pick("UNDO").expect("practice-undo"));
        booth.tap(START, START).pick("QUIT").expect("title");
    }

    void versus() {
        look(booth.menu("VERSUS").expect("menu-rival"));
        look(booth.turnTo("FIRST TO"));
        look(booth.tap(ROTATE_CW).expect("menu-length"));
        look(booth.tap(ROTATE_CW).turnTo(Layout.fits(booth.width, booth.height, 2) ? "FRIEND" : "ROOKIE"));
        if (booth.tap(ROTATE_CW).screen().equals("join")) {
            look(booth);
            booth.tapSecond(Button.HOLD).tap(RIGHT);
            for (int card = 0; card < 5; card++) {
                look(booth.tap(RIGHT).expect("menu-profile"));
            }
            booth.tap(Button.ROTATE_CCW, LEFT);
        }
        look(booth.expect("menu-profile").tap(LEFT, ROTATE_CW));
        look(booth.await("countdown"));
        look(booth.await("play").playWell(10 * SECOND));
        while (booth.screen().equals("play")) {
            booth.press(Button.SOFT_DROP).run(SECOND).release(Button.SOFT_DROP);
        }
        look(booth.run(SECOND / 2));
        look(booth.await("results"));
        look(booth.run(5 * SECOND));
        look(booth.await("menu-again"));
        look(booth.tap(SERVICE).expect("service"));
    }

    void players() {
        look(booth.on().tap(RIGHT).turnTo("NAME"));
        look(booth.tap(ROTATE_CW).expect("sign-in"));
        booth.tap(ROTATE_CW, START).await("play");
        look(booth.tap(HARD_DROP, START, LEFT, ROTATE_CW).await("standing"));
        look(booth.await("menu-again").tap(LEFT));
        look(booth.await("title").tap(RIGHT).expect("resume"));
    }

    /** Five names give byes, a semi-final and two thirds. */
    void tournament() {
        look(booth.on().tap(RIGHT).turnTo("TOURNEY"));
        look(booth.tap(ROTATE_CW).expect("menu-format"));
        look(booth.tap(ROTATE_CW).expect("menu-contest"));
        look(booth.tap(ROTATE_CW).expect("menu-first-to"));
        look(booth.tap(ROTATE_CW).expect("menu-entrants"));
        booth.enter(5);
        look(booth.turnTo("START"));
        look(booth.tap(ROTATE_CW).expect("call"));
        for (int leaf = 0; leaf < 5; leaf++) {
            look(booth.run(2 * SECOND));
        }
        look(booth.tap(RIGHT).expect("menu-tournament"));
        look(booth.pick("BRACKET").expect("bracket"));
        look(booth.tap(ROTATE_CW).pick("LEAVE").await("next-up"));
        booth.tap(RIGHT, ROTATE_CW);
        while (booth.screen().equals("call")) {
            booth.passOver(booth.store.tournament().next().first());
        }
        look(booth.expect("podium"));
        look(booth.run(2 * SECOND));
    }

    void coins() {
        booth.operator = Owners.charging(2);
        look(booth.on().run(6 * SECOND));
        look(booth.await("demo").run(5 * SECOND));
        look(booth.tap(ROTATE_CW).expect("coin"));
        look(booth.tap(COIN, COIN).await("title"));
        look(booth.tap(START).await("play").topOut().await("results").run(2 * SECOND));
        look(booth.await("menu-again"));
    }

    void pads() {
        booth.pads = new PadRack(1);
        MockEventDevice pad = booth.pads.plugIn(PadRack.WII_CLASSIC);
        booth.on().run(SECOND);
        for (int button : new int[] {0, 14, 15, 13, 12, 1, 4, 6, 0, 3, 1, 14}) {
            look(booth.tapOn(pad, 0x130 + button).expect("teach"));
            booth.run(2 * SECOND);
        }
        booth.expect("title");
    }

    private void look(Booth arrived) {
        visitor.accept(arrived);
    }
}
