package dev.wallkick.firmware.engine.field;

/** What the seven pieces look like in each facing, and where they enter. The kicks are in a {@link KickTable}. */
public final class RotationSystem {
    private static final int ROUNDED_LEFT = 0;
    private static final int ROUNDED_RIGHT = 1;

    public static final RotationSystem MODERN =
            new RotationSystem(ROUNDED_LEFT, Piece.I, Piece.O, Piece.T, Piece.S, Piece.Z, Piece.J, Piece.L);

    public static final RotationSystem ARCADE = new RotationSystem(
            ROUNDED_LEFT,
            Piece.I.redrawn("..../XXXX/..../....", "..X./..X./..X./..X."),
            Piece.O,
            Piece.T.redrawn(".../XXX/.X.", ".X./XX./.X.", ".../.X./XXX", ".X./.XX/.X."),
            Piece.S.redrawn(".../.XX/XX.", "X../XX./.X."),
            Piece.Z.redrawn(".../XX./.XX", "..X/.XX/.X."),
            Piece.J.redrawn(".../XXX/..X", ".X./.X./XX.", ".../X../XXX", ".XX/.X./.X."),
            Piece.L.redrawn(".../XXX/X..", "XX./.X./.X.", ".../..X/XXX", ".X./.X./.XX"));

    public static final RotationSystem CLASSIC = new RotationSystem(
            ROUNDED_RIGHT,
            Piece.I.redrawn("..../..../XXXX/....", "..X./..X./..X./..X."),
            Piece.O,
            Piece.T.redrawn(".../XXX/.X.", ".X./XX./.X.", ".X./XXX/...", ".X./.XX/.X."),
            Piece.S.redrawn(".../.XX/XX.", ".X./.XX/..X"),
            Piece.Z.redrawn(".../XX./.XX", "..X/.XX/.X."),
            Piece.J.redrawn(".../XXX/..X", ".X./.X./XX.", "X../XXX/...", ".XX/.X./.X."),
            Piece.L.redrawn(".../XXX/X..", "XX./.X./.X.", "..X/XXX/...", ".X./.X./.XX"));

    private final int rounding;
    private final Piece[] pieces;

    private RotationSystem(int rounding, Piece... pieces) {
        this.rounding = rounding;
        this.pieces = pieces;
    }

    public Piece piece(int index) {
        return pieces[index];
    }

    public int spawnX(Piece piece, int fieldWidth) {
        return (fieldWidth - piece.boxSize() + rounding) / 2;
    }

    /** Modern pieces enter above the field, and the others in its top row. */
    public int spawnY(Piece piece, int fieldHeight) {
        return this == MODERN ? fieldHeight - piece.bottom(Facing.SPAWN) : fieldHeight - 1 - piece.top(Facing.SPAWN);
    }
}
