package dev.wallkick.firmware.operator;

/** Goes round the themes, showing each one's piece colours. */
final class ThemePage extends Page {
    private final Item item;
    private final Dial dial;

    ThemePage(Item item, Dial dial) {
        this.item = item;
        this.dial = dial;
    }

    @Override
    void move(int step) {
        dial.turnTo(Math.floorMod(dial.position() + step, dial.stops()));
    }

    @Override
    void draw(Card card) {
        card.adjustable(
                item.icon(), item.label(), card.valueOf(item), card.theme().accent());
        card.swatches();
    }
}
