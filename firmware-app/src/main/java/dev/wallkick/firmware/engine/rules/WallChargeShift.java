package dev.wallkick.firmware.engine.rules;

/** The 8-bit auto-shift: one counter, which a blocked shift fills and which stands still between pieces. */
final class WallChargeShift extends AutoShift {
    private int counter;

    WallChargeShift(Handling handling) {
        super(handling);
    }

    public int charge() {
        return counter;
    }

    public boolean worksWithSoftDrop() {
        return false;
    }

    public void tapped() {
        counter = 0;
    }

    public void blocked() {
        counter = das;
    }

    public void fill() {
        counter = das;
    }

    public int tick(boolean pieceCanShift) {
        if (!pieceCanShift || direction() == 0 || ++counter < das) {
            return 0;
        }
        counter = das - arr;
        return 1;
    }

    public void copyFrom(AutoShift other) {
        super.copyFrom(other);
        counter = ((WallChargeShift) other).counter;
    }
}
