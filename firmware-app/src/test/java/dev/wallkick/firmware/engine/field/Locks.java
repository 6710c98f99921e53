package dev.wallkick.firmware.engine.field;

/** Locks with no board behind them, for tests of scoring. */
public final class Locks {
    private Locks() {}

    public static Lock clearing(int lines) {
        return of(Piece.T, lines, Spin.NONE, false);
    }

    public static Lock of(Piece piece, int lines, int spin, boolean perfectClear) {
        Lock lock = new Lock();
        lock.piece = piece;
        lock.lines = lines;
        lock.spin = spin;
        lock.perfectClear = perfectClear;
        return lock;
    }
}
