package dev.wallkick.firmware.render.layout;

import dev.wallkick.firmware.render.canvas.Box;
import java.util.ArrayList;
import java.util.List;

/** Where one player's things go. A region with no room is {@link Box#NONE}. Only the planners write to it. */
public final class Seat {
    /** The side of a field cell, in pixels. */
    public int cell;

    /** All of the panel that is this player's. */
    public Box area = Box.NONE;

    public Box field = Box.NONE;

    /** The rows above the field in which a new piece shows. */
    public Box headroom = Box.NONE;

    public Box leftWall = Box.NONE;
    public Box rightWall = Box.NONE;
    public Box floor = Box.NONE;

    /** The bar that fills on the way to the next level, where there is no floor to do so. */
    public Box progress = Box.NONE;

    /** A dotted line over a field that has neither walls nor the panel's edge to bound it. */
    public Box ceiling = Box.NONE;

    /** Room for a piece: four preview cells by two. */
    public Box hold = Box.NONE;

    public Box holdLabel = Box.NONE;

    /** A closed box round a held piece that stands in line with the queue. */
    public Box holdFrame = Box.NONE;

    /** Room for each piece to come, the first first. */
    public final List<Box> next = new ArrayList<>();

    public Box nextLabel = Box.NONE;

    /** The figure that the mode is played for, then two lesser ones. */
    public Readout headline = Readout.NONE;

    public Readout second = Readout.NONE;
    public Readout third = Readout.NONE;

    /** The record to beat or, in Versus, the games won. */
    public Readout record = Readout.NONE;

    public Readout backToBacks = Readout.NONE;

    /** The combo or, in a mode that does not reward one, a fourth figure. */
    public Readout combo = Readout.NONE;

    /** Lines between the figures, in the level's colour. */
    public final List<Box> rules = new ArrayList<>();

    /** The outside of the frame round the field. Only a seat with a frame, however thin, has a backdrop. */
    public Box frame = Box.NONE;

    /** Bordered plates that keep the backdrop from behind the figures, the held piece and the queue. */
    public final List<Box> plates = new ArrayList<>();

    /** With no backdrop, only its left and bottom edges are drawn. */
    public Box holdPlate = Box.NONE;

    public Box nextPlate = Box.NONE;

    /** Whether the headline is above the field, where call-outs can borrow its place. */
    public boolean headlineOnTop;

    /** Room for a faint line behind the piece, on a colour panel whose cells cannot be taken for type. */
    public Box inField = Box.NONE;

    /** The bot's field in miniature, walls included. */
    public Box rival = Box.NONE;

    /** Puts the field down, with walls and a floor of those thicknesses, any of which may be 0. */
    void placeField(Box box, int leftThickness, int rightThickness, int floorThickness) {
        field = box;
        leftWall = new Box(box.left() - leftThickness, box.top(), leftThickness, box.height());
        rightWall = new Box(box.right(), box.top(), rightThickness, box.height());
        floor = new Box(leftWall.left(), box.bottom(), rightWall.right() - leftWall.left(), floorThickness);
    }

    /** Shows up to two rows above the field, as far as that row of pixels. */
    void placeHeadroom(int top) {
        int height = Math.min(2, (field.top() - top) / cell) * cell;
        headroom = new Box(field.left(), field.top() - height, field.width(), height);
    }
}
