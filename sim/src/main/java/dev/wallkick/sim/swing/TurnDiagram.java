package dev.wallkick.sim.swing;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.sim.inspect.Cell;
import dev.wallkick.sim.inspect.Kick;
import dev.wallkick.sim.inspect.TurnStory;
import dev.wallkick.sim.swing.widget.FieldSketch;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Pen;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Tells a turn as a strip of cards: the piece before, each kick in order, and the T-spin verdict. */
final class TurnDiagram extends JComponent {
    private static final int COLUMNS = 3;
    private static final int HEADER_HEIGHT = 64;
    private static final int CARD_HEIGHT = 168;
    private static final int CARD_GAP = 8;
    private static final int CAPTION_HEIGHT = 23;
    private static final int VERDICT_HEIGHT = 92;
    private static final int RADIUS = 6;

    private final TurnStory example = TurnStory.example();
    private @Nullable TurnStory latest;

    /** Until there is a turn to tell, it tells an example. */
    void show(@Nullable TurnStory turn) {
        TurnStory before = story();
        latest = turn;
        if (!before.equals(story())) {
            revalidate();
            repaint();
        }
    }

    private TurnStory story() {
        return latest == null ? example : latest;
    }

    private int cardsBottom() {
        int rows = (story().kicks().size() + COLUMNS) / COLUMNS;
        return HEADER_HEIGHT + rows * (CARD_HEIGHT + CARD_GAP);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, cardsBottom() + VERDICT_HEIGHT);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Pen pen = new Pen(graphics);
        TurnStory story = story();
        pen.text((latest == null ? "Example: " : "") + story.headline(), 0, 10, Look.HEADING, Look.TEXT);
        String summary = story.summary() + (latest == null ? " Turn a piece to see your own." : "");
        pen.paragraph(summary, 0, 31, getWidth(), Look.BODY, Look.MUTED);
        Rectangle part = partInvolved(story);
        paintBefore(pen, story, part);
        story.kicks().forEach(kick -> paintKick(pen, story, kick, part));
        paintVerdict(pen, story);
    }

    /** Every card shows the same cells, so that the eye can compare them. */
    private static Rectangle partInvolved(TurnStory story) {
        List<Cell> cells = new ArrayList<>(story.before());
        story.kicks().forEach(kick -> cells.addAll(kick.cells()));
        Rectangle part = new Rectangle(0, 0, -1, -1);
        cells.forEach(cell -> part.add(new Rectangle(cell.x(), cell.y(), 1, 1)));
        part.grow(part.width < 6 ? 2 : 1, 1);
        return part;
    }

    private Rectangle card(int index) {
        int width = (getWidth() - (COLUMNS - 1) * CARD_GAP) / COLUMNS;
        int top = HEADER_HEIGHT + index / COLUMNS * (CARD_HEIGHT + CARD_GAP);
        return new Rectangle(index % COLUMNS * (width + CARD_GAP), top, width, CARD_HEIGHT);
    }

    private static Shape frame(Rectangle card) {
        return Pen.box(card.x + 1, card.y + 1, card.width - 2, card.height - 2, RADIUS);
    }

    private static FieldSketch paintCard(Pen pen, Rectangle card, String title, String subtitle, Rectangle part) {
        pen.fill(frame(card), Look.RAISED);
        double middle = card.y + CAPTION_HEIGHT / 2.0 + 1;
        pen.text(title, card.x + CARD_GAP, middle, Look.SMALL_BOLD, Look.TEXT);
        pen.rightAligned(subtitle, card.getMaxX() - CARD_GAP, middle, Look.SMALL, Look.TEXT);
        Rectangle space = new Rectangle(card);
        space.grow(-CARD_GAP, -CAPTION_HEIGHT);
        return new FieldSketch(pen, part, space);
    }

    private static void paintCaption(Pen pen, Rectangle card, String text, Color colour) {
        pen.centred(text, card.getCenterX(), card.getMaxY() - CAPTION_HEIGHT / 2.0 - 1, Look.SMALL, colour);
    }

    private static void paintPivot(FieldSketch sketch, TurnStory story, int dx, int dy) {
        double toMiddle = (story.piece().boxSize() - 1) / 2.0;
        sketch.pivot(story.box().x() + toMiddle, story.box().y() + toMiddle, dx, dy);
    }

    private void paintBefore(Pen pen, TurnStory story, Rectangle part) {
        Rectangle card = card(0);
        FieldSketch sketch = paintCard(pen, card, "Before", "facing " + Facing.letter(story.facing()), part);
        sketch.board(story.board());
        sketch.blocks(story.before(), Look.of(story.piece()));
        paintPivot(sketch, story, 0, 0);
        paintCaption(
                pen,
                card,
                story.piece() == Piece.of(story.piece().index()) ? "It turns about the dot" : "The dot marks its box",
                Look.MUTED);
    }

    private void paintKick(Pen pen, TurnStory story, Kick kick, Rectangle part) {
        Rectangle card = card(kick.number() + 1);
        FieldSketch sketch = paintCard(pen, card, "Kick " + kick.number(), kick.offset(), part);
        Color piece = Look.of(story.piece());
        sketch.board(story.board());
        sketch.blocks(kick.cells(), kick.outcome() == Kick.Outcome.WON ? piece : Look.translucent(piece, 0.5));
        sketch.outline(kick.cells(), piece);
        String verdict = kick.verdict(story.board());
        switch (kick.outcome()) {
            case BLOCKED -> {
                paintPivot(sketch, story, kick.dx(), kick.dy());
                kick.blocked().forEach(sketch::cross);
                paintCaption(pen, card, verdict, Look.BAD);
            }
            case WON -> {
                paintPivot(sketch, story, kick.dx(), kick.dy());
                pen.stroke(frame(card), Look.GOOD, 2);
                paintCaption(pen, card, verdict, Look.GOOD);
            }
            case FORBIDDEN -> {
                pen.fill(card, Look.translucent(Look.SURFACE, 0.4));
                paintCaption(pen, card, verdict, Look.BAD);
            }
            case NOT_TRIED -> {
                paintCaption(pen, card, verdict, Look.TEXT);
                pen.fill(card, Look.translucent(Look.SURFACE, 0.62));
            }
        }
    }

    private void paintVerdict(Pen pen, TurnStory story) {
        Rectangle card = new Rectangle(0, cardsBottom(), getWidth(), VERDICT_HEIGHT);
        pen.fill(frame(card), Look.RAISED);
        Kick winner = story.winner();
        int left = Look.GAP;
        if (winner != null && !story.corners().isEmpty()) {
            Rectangle box =
                    new Rectangle(story.box().x() + winner.dx(), story.box().y() + winner.dy(), 3, 3);
            Rectangle space = new Rectangle(card.x, card.y, VERDICT_HEIGHT, VERDICT_HEIGHT);
            space.grow(-CARD_GAP, -CARD_GAP);
            paintCorners(new FieldSketch(pen, box, space), story, winner);
            left = VERDICT_HEIGHT + CARD_GAP;
        }
        pen.text(
                story.spinVerdict(),
                left,
                card.y + 18,
                Look.HEADING,
                story.spin() == Spin.NONE ? Look.MUTED : Look.GOLD);
        pen.paragraph(story.spinReason(), left, card.y + 39, card.width - left - CARD_GAP, Look.BODY, Look.TEXT);
    }

    private static void paintCorners(FieldSketch sketch, TurnStory story, Kick winner) {
        sketch.board(story.board());
        sketch.blocks(winner.cells(), Look.of(story.piece()));
        for (TurnStory.Corner corner : story.corners()) {
            if (corner.filled()) {
                sketch.blocks(List.of(corner.cell()), Look.GOLD);
            }
            sketch.outline(List.of(corner.cell()), Look.GOLD);
            sketch.label(corner.cell(), corner.front() ? "F" : "", corner.filled() ? Look.WELL : Look.GOLD);
        }
    }
}
