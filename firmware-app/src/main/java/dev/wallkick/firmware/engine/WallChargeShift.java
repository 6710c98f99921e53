package dev.wallkick.firmware.engine;

/** The 8-bit auto-shift: one counter, which a blocked shift fills and which stands still between pieces. */
final class WallChargeShift extends AutoShift {
    private int counter;

    WallChargeShift(Handling handling) {
        super(handling);
    }

    public int charge() {
        return counter;
    }

    boolean worksWithSoftDrop() {
        return false;
    }

    void tapped() {
        counter = 0;
    }

    void blocked() {
        counter = das;
    }

    void fill() {
        counter = das;
    }

    int tick(boolean pieceCanShift) {
        if (!pieceCanShift || direction() == 0 || ++counter < das) {
            return 0;
        }
        counter = das - arr;
        return 1;
    }

    void copyFrom(AutoShift other) {
        super.copyFrom(other);
        counter = ((WallChargeShift) other).counter;
    }
}
