package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.sound.Cue;
import java.util.ArrayList;
import java.util.List;

/** A list of choices, shown one card at a time. */
final class Carousel {
    private final Stage stage;
    private final String heading;
    private final List<Card> cards = new ArrayList<>();
    private final List<Runnable> actions = new ArrayList<>();
    private int index;
    private int ticksOnCard;

    Carousel(Stage stage, String heading) {
        this.stage = stage;
        this.heading = heading;
    }

    void add(Card card, Runnable action) {
        cards.add(card);
        actions.add(action);
    }

    /** Adds a choice, and starts on it if it is the present one. */
    void add(Card card, boolean present, Runnable action) {
        index = present ? cards.size() : index;
        add(card, action);
    }

    boolean isOnFirst() {
        return index == 0;
    }

    void move(int step) {
        index = Math.floorMod(index + step, cards.size());
        ticksOnCard = 0;
        stage.sound.play(Cue.MENU_MOVE);
    }

    void accept() {
        stage.sound.play(Cue.ACCEPT);
        actions.get(index).run();
    }

    void tick() {
        ticksOnCard++;
    }

    void draw(Page page) {
        cards.get(index).draw(page, heading, ticksOnCard, index, cards.size());
    }
}
