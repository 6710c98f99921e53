package dev.wallkick.firmware.engine.field;

/** The piece in play. */
public final class ActivePiece extends Placement {
    private final Playfield field;
    private int dropRoom;
    private int spin;
    private boolean kicked;

    public ActivePiece(Playfield field) {
        this.field = field;
    }

    /** How far it can fall, which is where its ghost lies. */
    public int dropRoom() {
        return dropRoom;
    }

    public boolean isResting() {
        return dropRoom == 0;
    }

    /** The {@link Spin} that it earns if it locks here. */
    public int spin() {
        return spin;
    }

    /** Whether its latest turn needed a kick. */
    public boolean wasKicked() {
        return kicked;
    }

    /** Returns false if the cells are taken. */
    public boolean spawn(Piece next, int facing, int x, int y) {
        set(next, facing, x, y);
        spin = Spin.NONE;
        kicked = false;
        measureDropRoom();
        return fits();
    }

    public boolean fits() {
        return field.fits(piece, facing, x, y);
    }

    /** Goes as many of those columns as it can, and returns whether that was any. */
    public boolean shift(int direction, int columns) {
        int moved = 0;
        while (moved < columns && field.fits(piece, facing, x + direction, y)) {
            x += direction;
            moved++;
        }
        if (moved == 0) {
            return false;
        }
        spin = Spin.NONE;
        measureDropRoom();
        return true;
    }

    /** Takes on the result of a turn that succeeded. */
    public void follow(Turn turn) {
        set(turn.to());
        spin = turn.spin();
        kicked = turn.kick() > 0;
        measureDropRoom();
    }

    /** Falls as many of those rows as it can, and returns how many that was. */
    public int fall(int rows) {
        int fallen = Math.min(rows, dropRoom);
        if (fallen > 0) {
            y -= fallen;
            dropRoom -= fallen;
            spin = Spin.NONE;
        }
        return fallen;
    }

    private void measureDropRoom() {
        dropRoom = field.dropRoom(piece, facing, x, y);
    }

    public void copyFrom(ActivePiece other) {
        set(other);
        dropRoom = other.dropRoom;
        spin = other.spin;
        kicked = other.kicked;
    }
}
