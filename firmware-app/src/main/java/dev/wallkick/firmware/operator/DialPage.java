package dev.wallkick.firmware.operator;

/** Turns a number up and down. */
final class DialPage extends Page {
    private final Item item;
    private final Dial dial;

    DialPage(Item item, Dial dial) {
        this.item = item;
        this.dial = dial;
    }

    /** It stops at the ends: wrapping would leap from the dimmest light to the brightest. */
    @Override
    void move(int step) {
        dial.turnTo(Math.max(0, Math.min(dial.position() + step, dial.stops() - 1)));
    }

    @Override
    void draw(Card card) {
        card.adjustable(
                item.icon(), item.label(), card.valueOf(item), card.theme().accent());
        card.gauge(dial.position(), dial.stops() - 1, card.theme().accent());
    }
}
