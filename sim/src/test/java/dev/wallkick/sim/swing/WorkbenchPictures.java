package dev.wallkick.sim.swing;

import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.controls.Script;
import dev.wallkick.sim.inspect.Drafts;
import dev.wallkick.sim.inspect.TurnStory;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.machine.Simulator;
import dev.wallkick.sim.swing.widget.Look;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.event.ComponentEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Paints the workbench's views for the docs, with no display. */
public final class WorkbenchPictures {
    private static final int WIDTH = 1260;
    private static final int HEIGHT = 740;
    /** Past the roof, down to the stack, back under the roof, and spin. */
    private static final String T_SPIN_TRIPLE = "5 right right\n20 +soft_drop\n90 -soft_drop left left\n105 rotate_cw";

    private final Map<String, BufferedImage> pictures = new TreeMap<>();
    private final JPanel root = new JPanel(new BorderLayout());
    private final Simulator bench;
    private final Workbench workbench;

    private WorkbenchPictures() throws BadInputException, IOException {
        Look.install();
        bench = new Simulator(Build.builtIn(), Programme.of(Modes.MARATHON, 1), new MockStorage());
        workbench = new Workbench(bench.snapshot(), command -> command.accept(bench), Path.of("no-such-folder"));
        root.add(workbench.menus(), BorderLayout.NORTH);
        root.add(workbench);
        root.addNotify();
    }

    /** The games are for the built-in cabinet and for the 10x20 wall. */
    public static Map<String, BufferedImage> draw(Replay game, Replay onWall)
            throws InterruptedException, ExecutionException {
        FutureTask<Map<String, BufferedImage>> drawing =
                new FutureTask<>(() -> new WorkbenchPictures().all(game, onWall));
        SwingUtilities.invokeLater(drawing);
        return drawing.get();
    }

    private Map<String, BufferedImage> all(Replay game, Replay onWall) throws BadInputException {
        bench.run(Programme.of(game));
        runTo(game.ticks() - 90, Script.EMPTY);
        paint("simulator", WIDTH - 360);

        bench.run(Programme.of(
                Drafts.unsolved("Triple", "T I O", "", TurnStory.example().board())
                        .toPlay()));
        workbench.toggle(Tool.BOARD_EDITOR);
        runTo(30, Script.EMPTY);
        Parts.find(root, JButton.class, "Copy the board on show").doClick(0);
        Parts.find(root, JComboBox.class, "goal").setSelectedItem("T-spin triple");
        paint("simulator-editor", WIDTH);

        bench.reload();
        workbench.toggle(Tool.INSPECTOR);
        runTo(115, Script.parse("spin", T_SPIN_TRIPLE));
        paint("simulator-inspector", WIDTH);

        bench.open(Build.example("ws2812-10x20"));
        bench.run(Programme.of(onWall));
        workbench.toggle(Tool.HARDWARE);
        runTo(onWall.ticks(), Script.EMPTY);
        paint("simulator-hardware", WIDTH);
        bench.close();
        return pictures;
    }

    private void runTo(long tick, Script script) {
        for (long now = bench.snapshot().time().tick(); now < tick; now++) {
            script.play(now, bench);
            while (bench.snapshot().time().tick() == now) {
                bench.advance(TimeUnit.MILLISECONDS.toNanos(4));
            }
            workbench.show(bench.snapshot());
        }
    }

    private void paint(String name, int width) {
        root.setSize(width, HEIGHT);
        Parts.within(root).forEach(Component::invalidate);
        root.validate();
        // Sliders lay themselves out on this event, which would otherwise wait until after the painting.
        Parts.within(root)
                .forEach(part -> part.dispatchEvent(new ComponentEvent(part, ComponentEvent.COMPONENT_RESIZED)));
        BufferedImage picture = new BufferedImage(width, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = picture.createGraphics();
        root.paint(graphics);
        graphics.dispose();
        pictures.put(name, picture);
    }
}
