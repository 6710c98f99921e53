package dev.wallkick.sim.swing;

import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Color;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** A message across the top of the window, until it is withdrawn or dismissed. It never takes the keyboard. */
final class MessageBar extends JPanel {
    private static final int MOST_LINES = 5;

    private final JTextArea details = Widgets.prose("", Look.TEXT);
    private String message = "";

    MessageBar(String heading, Color colour) {
        super(new BorderLayout(Look.GAP, 4));
        JLabel title = new JLabel(heading);
        title.setFont(Look.SMALL_BOLD);
        title.setForeground(colour);
        details.setFont(Look.CODE);
        JButton dismiss = Widgets.flat(Widgets.button("Dismiss", () -> setVisible(false)), "Hide this message");
        JPanel text = Widgets.column(4, title, details);
        text.setOpaque(false);
        add(text);
        add(dismiss, BorderLayout.EAST);
        setBackground(Look.BACKDROP);
        setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createMatteBorder(0, 4, 1, 0, colour),
                BorderFactory.createEmptyBorder(8, Look.GAP - 4, 8, Look.GAP)));
        setVisible(false);
    }

    /** Follows a state: an empty message hides the banner, and one that has been dismissed stays hidden. */
    void follow(String next) {
        if (!next.equals(message)) {
            announce(next);
        }
    }

    /** Tells of an event, even if it is the same as the last. */
    void announce(String next) {
        message = next;
        List<String> lines = next.lines().toList();
        int hidden = lines.size() - MOST_LINES;
        details.setText(
                hidden <= 1 ? next : String.join("\n", lines.subList(0, MOST_LINES)) + "\nand " + hidden + " more");
        setVisible(!next.isEmpty());
    }
}
