package dev.wallkick.firmware.render;

import java.util.ArrayList;
import java.util.List;

/** Where one player's things go. A region with no room is {@link Box#NONE}. Only {@link SeatPlanner} writes to it. */
final class Seat {
    /** The side of a field cell, in pixels. */
    int cell;

    Box field = Box.NONE;

    /** The rows above the field in which a new piece shows. */
    Box headroom = Box.NONE;

    Box leftWall = Box.NONE;
    Box rightWall = Box.NONE;
    Box floor = Box.NONE;

    /** The bar that fills on the way to the next level, where there is no floor to do so. */
    Box progress = Box.NONE;

    /** A dotted line over a field that has neither walls nor the panel's edge to bound it. */
    Box ceiling = Box.NONE;

    /** Room for a piece: four preview cells by two. */
    Box hold = Box.NONE;

    Box holdLabel = Box.NONE;

    /** Room for each piece to come, the first first. */
    final List<Box> next = new ArrayList<>();

    Box nextLabel = Box.NONE;
    int labelScale = 1;

    /** The figure that the mode is played for, then two lesser ones. */
    Readout headline = Readout.NONE;

    Readout second = Readout.NONE;
    Readout third = Readout.NONE;

    /** Whether the headline is above the field, where call-outs can borrow its place. */
    boolean headlineOnTop;

    /** The bot's field in miniature, walls included. */
    Box rival = Box.NONE;
}
