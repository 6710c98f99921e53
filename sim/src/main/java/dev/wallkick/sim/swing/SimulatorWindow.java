package dev.wallkick.sim.swing;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.hal.Frame;
import dev.wallkick.sim.machine.Remote;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.picture.Arrangement;
import dev.wallkick.sim.picture.CabinetPainter;
import dev.wallkick.sim.swing.widget.Look;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The window round a {@link Workbench}: its size, title and focus, and the way in for other threads. */
public final class SimulatorWindow {
    private static final Dimension SMALLEST = new Dimension(800, 420);
    private static final int USUAL_SIDE = 640;

    private final JFrame frame = new JFrame();
    private final Workbench workbench;
    private final AtomicReference<@Nullable Snapshot> unshown = new AtomicReference<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private int widthGainedForTool;
    private int shiftForTool;

    private SimulatorWindow(Snapshot first, Remote remote, Path stateFolder, int pitch) {
        workbench = new Workbench(first, remote, stateFolder);
        workbench.onToolPane(this::makeRoomForTool);
        KeyRouter router = new KeyRouter(workbench);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(router);
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(new StrayKeys(frame, router));
        WindowAdapter events = new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                if (hasPlayerLeft(event)) {
                    workbench.keys().abandon();
                }
            }

            @Override
            public void windowClosed(WindowEvent event) {
                KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(router);
                closed.countDown();
            }
        };
        frame.addWindowListener(events);
        frame.addWindowFocusListener(events);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.setTitle(title(first));
        frame.setIconImage(icon());
        frame.setJMenuBar(workbench.menus());
        frame.setContentPane(workbench);
        Dimension screen = frame.getGraphicsConfiguration().getBounds().getSize();
        frame.setMinimumSize(
                new Dimension(Math.min(SMALLEST.width, screen.width), Math.min(SMALLEST.height, screen.height)));
        place(first.leds(), pitch);
        frame.setVisible(true);
        workbench.takeKeyboard();
    }

    /** Has Swing's thread load the look and feel, while the caller goes on to boot the cabinet. */
    public static void prepare() {
        SwingUtilities.invokeLater(Look::install);
    }

    /**
     * Any thread but Swing's may call this, after {@link #prepare}, and the other public methods.
     *
     * @param pitch the pixels from one LED to the next, or 0 to suit the screen
     */
    public static SimulatorWindow open(Snapshot first, Remote remote, Path stateFolder, int pitch)
            throws InterruptedException {
        FutureTask<SimulatorWindow> opening =
                new FutureTask<>(() -> new SimulatorWindow(first, remote, stateFolder, pitch));
        SwingUtilities.invokeLater(opening);
        try {
            return opening.get();
        } catch (ExecutionException failure) {
            throw new IllegalStateException("The window could not be built", failure);
        }
    }

    /** Returns at once. If Swing is behind, only the newest snapshot is shown. */
    public void show(Snapshot snapshot) {
        if (unshown.getAndSet(snapshot) == null) {
            SwingUtilities.invokeLater(this::showNewest);
        }
    }

    public void complain(String problem) {
        SwingUtilities.invokeLater(() -> workbench.complain(problem));
    }

    public void awaitClose() throws InterruptedException {
        closed.await();
    }

    /**
     * Java also reports a loss of focus when a script gives the focus to this very frame. Where there is no window
     * manager that is the likely cause, so the game goes on unless a key could be left stuck.
     */
    private boolean hasPlayerLeft(WindowEvent focusLost) {
        boolean hasWindowManager = Toolkit.getDefaultToolkit().isFrameStateSupported(JFrame.MAXIMIZED_BOTH);
        return hasWindowManager
                || focusLost.getOppositeWindow() != null
                || workbench.keys().isAnyKeyDown();
    }

    private void showNewest() {
        Snapshot snapshot = unshown.getAndSet(null);
        if (snapshot == null || !frame.isDisplayable()) {
            return;
        }
        if (!title(snapshot).equals(frame.getTitle())) {
            frame.setTitle(title(snapshot));
        }
        workbench.show(snapshot);
        workbench.panels().flush();
    }

    private static String title(Snapshot snapshot) {
        return "Wallkick: " + snapshot.build().title() + " (" + snapshot.screen() + ")";
    }

    private void place(List<Frame> leds, int askedPitch) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int margins = 2 * (PanelView.MARGIN + Look.GAP);
        int pitch = askedPitch > 0 ? askedPitch : Arrangement.pitchToFit(leds, 3 * USUAL_SIDE / 2, USUAL_SIDE);
        Arrangement panels = Arrangement.of(leds, pitch);
        int height = Math.max(askedPitch > 0 ? 0 : USUAL_SIDE, panels.height());
        if (askedPitch > 0) {
            // With no slack, the view picks the very pitch that was asked for.
            margins = 2 * PanelView.MARGIN;
        }
        workbench.panels().setPreferredSize(new Dimension(panels.width() + margins, height + margins));
        frame.pack();
        frame.setSize(Math.min(frame.getWidth(), screen.width), Math.min(frame.getHeight(), screen.height));
        frame.setLocationRelativeTo(null);
    }

    /** Widens the window as far as the screen allows, so that the LEDs need not shrink; and gives that back after. */
    private void makeRoomForTool(boolean opening) {
        if (frame.getExtendedState() != JFrame.NORMAL) {
            return;
        }
        Rectangle screen = frame.getGraphicsConfiguration().getBounds();
        Rectangle bounds = frame.getBounds();
        if (opening) {
            widthGainedForTool = Math.max(0, Math.min(Workbench.TOOL_WIDTH, screen.width - bounds.width));
            bounds.width += widthGainedForTool;
            shiftForTool = Math.max(0, bounds.x + bounds.width - screen.x - screen.width);
            bounds.x -= shiftForTool;
        } else {
            bounds.width -= widthGainedForTool;
            bounds.x += shiftForTool;
            widthGainedForTool = 0;
            shiftForTool = 0;
        }
        frame.setBounds(bounds);
    }

    /** A T in LEDs. */
    private static Image icon() {
        Frame leds = new Frame(5, 5);
        int colour = Look.of(Piece.T).getRGB() & 0xFFFFFF;
        leds.fill(1, 2, 3, 1, colour);
        leds.set(2, 1, colour);
        return CabinetPainter.picture(List.of(leds), 13);
    }
}
