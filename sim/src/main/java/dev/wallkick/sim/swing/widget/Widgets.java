package dev.wallkick.sim.swing.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;
import javax.swing.text.DefaultCaret;

/** Swing's parts as this window uses them. None takes the keyboard, which belongs to the game. */
public final class Widgets {
    private static final int SCROLL_STEP = 16;

    private Widgets() {}

    public static JButton button(String text, Runnable action) {
        return acting(new JButton(text), action);
    }

    /** Runs the action when a person works the button, but not when the program sets it. */
    public static <B extends AbstractButton> B acting(B button, Runnable action) {
        button.setFocusable(false);
        button.addActionListener(event -> action.run());
        return button;
    }

    public static <B extends AbstractButton> B flat(B button, String tip) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setMargin(new Insets(4, 9, 4, 9));
        button.setToolTipText(tip);
        return button;
    }

    public static JLabel heading(String text) {
        JLabel label = new JLabel(text);
        label.setFont(Look.HEADING);
        return label;
    }

    public static JLabel label(String text) {
        JLabel label = new JLabel(text);
        label.setForeground(Look.MUTED);
        return label;
    }

    /** Text that wraps. Unlike a label it never reads its text as HTML, so it can show what users typed. */
    public static JTextArea prose(String text, Color colour) {
        JTextArea area = new JTextArea(text);
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBorder(null);
        area.setForeground(colour);
        return area;
    }

    /** Parts side by side at their own widths, from the left. */
    public static JComponent row(Component... parts) {
        Box row = Box.createHorizontalBox();
        for (Component part : parts) {
            row.add(part);
            row.add(Box.createHorizontalStrut(Look.GAP / 2));
        }
        JPanel holder = new JPanel(new BorderLayout());
        holder.add(row, BorderLayout.WEST);
        return holder;
    }

    /** Parts one below another at the full width, from the top. */
    public static JPanel column(int gap, Component... parts) {
        JPanel column = new JPanel(new GridBagLayout());
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.anchor = GridBagConstraints.NORTH;
        for (int index = 0; index < parts.length; index++) {
            place.insets = new Insets(index == 0 ? 0 : gap, 0, 0, 0);
            column.add(parts[index], place);
        }
        place.weighty = 1;
        place.insets = new Insets(0, 0, 0, 0);
        column.add(Box.createGlue(), place);
        return column;
    }

    /** Gives the content a margin and the viewport's width, and scrolls it when the window is too low for it. */
    public static JScrollPane scrolling(JComponent content) {
        JPanel page = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getPreferredSize() {
                return new Dimension(0, super.getPreferredSize().height);
            }
        };
        page.setBackground(content.getBackground());
        page.setBorder(BorderFactory.createEmptyBorder(Look.GAP - 4, Look.GAP, Look.GAP - 4, Look.GAP));
        page.add(content);
        JScrollPane pane = new JScrollPane(page);
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.getVerticalScrollBar().setUnitIncrement(SCROLL_STEP);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }
}
