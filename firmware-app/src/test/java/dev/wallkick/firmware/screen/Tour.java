package dev.wallkick.firmware.screen;

import static dev.wallkick.firmware.screen.Booth.SECOND;
import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SERVICE;
import static dev.wallkick.hal.Button.START;

import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.operator.OperatorSettings;
import dev.wallkick.firmware.store.Ranking;
import dev.wallkick.firmware.store.TableId;
import dev.wallkick.hal.Button;
import java.util.function.Consumer;

/** Visits every screen by pressing buttons, and stops at each for a look. */
final class Tour {
    private final Booth booth;
    private final Consumer<Booth> visitor;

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
        versus();
        coins();
    }

    private void game() {
        look(booth.on().run(SECOND));
        look(booth.run(6 * SECOND));
        look(booth.tap(ROTATE_CW).expect("countdown"));
        look(booth.await("play").playWell(12 * SECOND));
        look(booth.tap(START).expect("pause"));
        look(booth.run(6 * SECOND));
        look(booth.tap(RIGHT));
        look(booth.tap(RIGHT));
        booth.tap(RIGHT, START).await("play");
        fillTable(booth.match().setup().rules());
        look(booth.topOut().run(SECOND).expect("game-over"));
        look(booth.await("results").run(SECOND / 2));
        for (int leaf = 0; leaf < 4; leaf++) {
            look(booth.tap(RIGHT));
        }
        look(booth.tap(ROTATE_CW).expect("initials").run(SECOND).tap(LEFT, LEFT, ROTATE_CW, RIGHT));
        look(booth.tap(ROTATE_CW, ROTATE_CW).expect("scores"));
    }

    private void fillTable(Rules rules) {
        TableId table = new TableId("marathon", "normal", rules.width(), rules.height());
        String[] names = {"WMW", "ZOE", "K 9", "SAM", "IVY"};
        for (int index = 0; index < names.length; index++) {
            booth.store.add(table, Ranking.HIGHEST_SCORE, 900 / (1 + index * index), 1, 1, new byte[0]);
            booth.store.nameLatest(names[index]);
        }
    }

    private void attract() {
        look(booth.await("demo").run(SECOND));
        look(booth.await("best-replay"));
        look(booth.run(6 * SECOND));
        look(booth.await("scores").run(4 * SECOND));
        booth.await("controls");
        for (int card = 0; card < 4; card++) {
            look(booth.run(SECOND * 3 / 4).expect("controls"));
            booth.run(SECOND * 5 / 2);
        }
    }

    private void menus() {
        look(booth.tap(RIGHT).expect("menu-mode"));
        for (int mode = 1; mode < 6; mode++) {
            look(booth.tap(RIGHT));
        }
        look(booth.tap(RIGHT, ROTATE_CW).expect("menu-profile"));
        look(booth.tap(RIGHT));
        look(booth.tap(RIGHT));
        booth.await("title");
    }

    private void drills() {
        look(booth.tap(RIGHT, LEFT, LEFT, ROTATE_CW, LEFT).expect("menu-drill"));
        look(booth.tap(RIGHT, RIGHT, ROTATE_CW).expect("drill-intro"));
        look(booth.await("play").tap(START, RIGHT));
        look(booth.tap(ROTATE_CW).expect("drill-demo"));
        look(booth.run(3 * SECOND));
        booth.await("play").tap(START, LEFT, ROTATE_CW).expect("title");
    }

    private void versus() {
        look(booth.tap(RIGHT, LEFT, ROTATE_CW).expect("menu-rival"));
        look(booth.tap(RIGHT, RIGHT));
        if (booth.tap(ROTATE_CW).screen().equals("join")) {
            look(booth);
            booth.tapSecond(Button.HOLD);
        }
        look(booth.expect("menu-profile").tap(ROTATE_CW));
        look(booth.await("play").topOut().run(SECOND));
        look(booth.await("results"));
        look(booth.tap(START).expect("menu-again"));
        look(booth.tap(SERVICE).expect("service"));
    }

    private void coins() {
        booth.operator = new OperatorSettings(false, 2, 0, 0);
        look(booth.on().run(6 * SECOND));
        look(booth.tap(ROTATE_CW).expect("coin"));
        look(booth.tap(COIN, COIN).await("title"));
    }

    private void look(Booth arrived) {
        visitor.accept(arrived);
    }
}
