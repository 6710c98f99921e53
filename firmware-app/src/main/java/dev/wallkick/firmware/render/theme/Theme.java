package dev.wallkick.firmware.render.theme;

import dev.wallkick.firmware.render.canvas.Colours;

/** A palette. {@link Themes} has the shipped ones and reads a maker's own. */
public final class Theme {
    /** The pieces, in the order of their inks. */
    static final String PIECE_LETTERS = "IOTSZJL";

    static final int STANDARD_STACK_PERCENT = 50;

    private static final int FAINT_PEAK = 0x40;

    private final String name;
    private final int[] colours;
    final int stackPercent;
    private final boolean patterns;

    /** Takes one colour for each {@link Ink}, in order. */
    Theme(String name, int[] colours, int stackPercent, boolean patterns) {
        this.name = name;
        this.colours = colours.clone();
        this.stackPercent = stackPercent;
        this.patterns = patterns;
    }

    /** What the config and the service menu call it, such as {@code two-tone}. */
    public String name() {
        return name;
    }

    /** The colour of the piece with this capital letter. */
    public int piece(char letter) {
        return colours[PIECE_LETTERS.indexOf(letter)];
    }

    /** The seven pieces' colours in turn, for decoration. Any index will do. */
    public int festive(int index) {
        return colours[Math.floorMod(index, PIECE_LETTERS.length())];
    }

    public int garbage() {
        return colour(Ink.GARBAGE);
    }

    public int wall() {
        return colour(Ink.WALL);
    }

    /** Values, and whatever is to be read first. */
    public int text() {
        return colour(Ink.TEXT);
    }

    /** Labels, and items that are not chosen. Still lit on a mono panel. */
    public int dim() {
        return colour(Ink.DIM);
    }

    /** Tracks, rules and unlit dots. Dark on a mono panel. */
    public int faint() {
        return Colours.scale(dim(), FAINT_PEAK * Colours.FULL / Colours.peak(dim()));
    }

    /** Headings and the cursor. */
    public int accent() {
        return colour(Ink.ACCENT);
    }

    /** Records, prizes and coins. */
    public int highlight() {
        return colour(Ink.HIGHLIGHT);
    }

    /** The one colour of a player in a game for two, from 0, wherever that player is shown. */
    public int player(int player) {
        return player == 0 ? accent() : highlight();
    }

    /** Success. */
    public int good() {
        return colour(Ink.GOOD);
    }

    /** Faults, failure and threats. */
    public int danger() {
        return colour(Ink.DANGER);
    }

    /** The colour of a locked cell that had this colour while it fell. */
    public int stacked(int pieceColour) {
        return Colours.duty(orPiece(Ink.STACK, pieceColour), stackPercent);
    }

    /** The ghost's colour, before it is dimmed. */
    public int ghost(int pieceColour) {
        return orPiece(Ink.GHOST, pieceColour);
    }

    /** Whether each piece has a pattern of its own, in cells large enough to hold one. */
    public boolean patterns() {
        return patterns;
    }

    int colour(Ink ink) {
        return colours[ink.ordinal()];
    }

    private int orPiece(Ink ink, int pieceColour) {
        return colour(ink) == Ink.OF_THE_PIECE ? pieceColour : colour(ink);
    }
}
