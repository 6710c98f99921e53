package dev.wallkick.sim.swing;

import dev.wallkick.sim.inspect.GameFacts;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.BorderLayout;
import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JSeparator;

/** Answers "why did it do that?" for one player of the game on show. */
final class Inspector extends JPanel {
    private final GameMeters meters = new GameMeters();
    private final TurnDiagram diagram = new TurnDiagram();
    private final JRadioButton second = Widgets.acting(new JRadioButton("Player 2"), this::refresh);
    private final JComponent players;
    private List<GameFacts> games = List.of();

    Inspector() {
        super(new BorderLayout());
        JRadioButton first = Widgets.acting(new JRadioButton("Player 1", true), this::refresh);
        ButtonGroup either = new ButtonGroup();
        either.add(first);
        either.add(second);
        players = Widgets.row(first, second);
        add(Widgets.scrolling(Widgets.column(Look.GAP / 2, players, meters, new JSeparator(), diagram)));
    }

    void show(Snapshot snapshot) {
        games = snapshot.games();
        refresh();
    }

    private void refresh() {
        players.setVisible(games.size() > 1);
        GameFacts game = games.isEmpty() ? null : games.get(second.isSelected() ? games.size() - 1 : 0);
        meters.show(game);
        diagram.show(game == null ? null : game.lastTurn());
    }
}
