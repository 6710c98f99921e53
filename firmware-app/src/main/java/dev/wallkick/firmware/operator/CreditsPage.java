package dev.wallkick.firmware.operator;

import dev.wallkick.firmware.store.Store;

/** Gives and takes service credits, which the coin audit does not count. */
final class CreditsPage extends Page {
    private final Item item;
    private final Store store;

    CreditsPage(Item item, Store store) {
        this.item = item;
        this.store = store;
    }

    @Override
    void move(int step) {
        store.addCredits(step);
    }

    @Override
    void draw(Card card) {
        card.adjustable(
                item.icon(), item.label(), card.valueOf(item), card.theme().highlight());
    }
}
