package dev.wallkick.sim.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.inspect.Cell;
import dev.wallkick.sim.inspect.FilledCells;
import dev.wallkick.sim.inspect.GameFacts;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.machine.Simulator;
import dev.wallkick.sim.machine.SimulatorThread;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.swing.widget.TextClipboard;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the real window with the X server's own keyboard and mouse. Run it under xvfb-run. */
@Tag("slow")
class WindowTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(10);
    private static final String CONFIG = """
            [display]
            type = "apa102"
            width = 10
            height = 20
            """;

    @TempDir
    Path folder;

    private final Robot robot = new Robot();
    private SimulatorThread thread;
    private SimulatorWindow window;
    private JFrame frame;
    private volatile Snapshot latest;

    WindowTest() throws AWTException {}

    @BeforeEach
    void open() throws Exception {
        Path file = saveConfig(CONFIG);
        Simulator bench =
                new Simulator(Build.of(file, Config.load(file)), Programme.of(Modes.MARATHON, 1), new MockStorage());
        latest = bench.snapshot();
        thread = new SimulatorThread(bench);
        SimulatorWindow.prepare();
        window = SimulatorWindow.open(latest, thread, folder, 0);
        frame = (JFrame) Arrays.stream(Frame.getFrames())
                .filter(Frame::isShowing)
                .findFirst()
                .orElseThrow();
        await("the window to have the keyboard", frame::isFocused);
        thread.start(
                snapshot -> {
                    window.show(snapshot);
                    latest = snapshot;
                },
                window::complain);
    }

    @AfterEach
    void close() throws Exception {
        SwingUtilities.invokeAndWait(() -> Arrays.stream(Frame.getFrames()).forEach(Frame::dispose));
        window.awaitClose();
        thread.close();
    }

    @Test
    void keysAndClicksPlayAndTheLedsReachTheScreen() throws Exception {
        assertThat(onSwing(frame::getTitle)).startsWith("Wallkick");
        assertThat(floorIsLit()).isFalse();
        robot.keyPress(KeyEvent.VK_LEFT);
        await("auto-shift", () -> game().shiftCharge() == game().handling().das());
        assertThat(latest.down()).containsExactly(new Control(0, Button.LEFT));
        robot.keyRelease(KeyEvent.VK_LEFT);
        type(KeyEvent.VK_SPACE);
        await("a piece to lock", () -> game().board().stack().size() == 4);
        await("the next piece", () -> game().queue().size() == 4);
        click(part(ButtonView.class, "hard_drop"));
        await("a click to drop it", () -> game().board().stack().size() == 8);
        await("light on the floor", this::floorIsLit);

        type(KeyEvent.VK_ENTER);
        await("the game's own pause", () -> frame.getTitle().endsWith("(pause)"));
    }

    @Test
    void frozenClockMovesOneFrameForEachStep() throws Exception {
        type(KeyEvent.VK_P);
        await("the clock to stop", () -> latest.time().paused());
        long tick = latest.time().tick();
        type(KeyEvent.VK_X, KeyEvent.VK_PERIOD, KeyEvent.VK_PERIOD);
        click(part(JButton.class, "Step"));
        await("three steps", () -> latest.time().tick() >= tick + 3);
        assertThat(settled().time().tick()).isEqualTo(tick + 3);
        assertThat(game().lastTurn()).isNotNull();
    }

    @Test
    void paintedBoardAndTypedQueueArePlayed() throws Exception {
        type(KeyEvent.VK_B);
        BoardCanvas canvas = part(BoardCanvas.class, "board");
        Rectangle board = placeOf(canvas);
        int cell = board.width / 10;
        robot.mouseMove(board.x + cell / 2, board.y + board.height - cell / 2);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseMove(board.x + cell * 5 / 2, board.y + board.height - cell / 2);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        JTextField queue = part(JTextField.class, "queue");
        click(queue);
        await("the field to have the keyboard", queue::isFocusOwner);
        // I opens the inspector and Z turns a piece, but not while they are being typed.
        type(KeyEvent.VK_BACK_SPACE, KeyEvent.VK_I, KeyEvent.VK_Z);
        click(part(JButton.class, "Play it"));

        await(
                "the painted board",
                () -> game().board().stack().equals(Set.of(new Cell(0, 0), new Cell(1, 0), new Cell(2, 0))));
        assertThat(game().queue()).startsWith(Piece.I, Piece.Z);
        await("the game to have the keyboard", () -> !queue.isFocusOwner());
        type(KeyEvent.VK_SPACE);
        await("the I to lock", () -> game().board().stack().size() == 7);
    }

    @Test
    void fumenGoesInAndOutThroughTheClipboard() throws Exception {
        type(KeyEvent.VK_SPACE);
        await("a piece to lock", () -> game().board().stack().size() == 4);
        FilledCells played = game().board();
        TextClipboard.write("");
        typeWithControl(KeyEvent.VK_C);
        await("the copy", () -> Fumen.isMeant(TextClipboard.read()));
        typeWithControl(KeyEvent.VK_V);
        BoardCanvas canvas = part(BoardCanvas.class, "board");
        await(
                "the editor to show it",
                () -> canvas.isShowing() && canvas.board().equals(played));

        JTextField queue = part(JTextField.class, "queue");
        click(queue);
        await("the field to have the keyboard", queue::isFocusOwner);
        TextClipboard.write("v115@vhGRQJKpBTtBvsBUmBGhBFqB");
        typeWithControl(KeyEvent.VK_V);
        await("its queue, not its text", () -> queue.getText().equals("I L O S Z J T"));
        typeWithControl(KeyEvent.VK_Z);
        await("the undo", () -> canvas.board().equals(played));
        typeWithControl(KeyEvent.VK_Y);
        await("the redo", () -> canvas.board().stack().isEmpty());
        TextClipboard.write("");
        click(part(JButton.class, "Copy as a fumen"));
        await("the editor's copy", () -> Fumen.isMeant(TextClipboard.read()));
        assertThat(Fumen.read("", 1, TextClipboard.read())).hasSize(7);
    }

    @Test
    void brokenConfigIsShownWhileTheGameGoesOn() throws Exception {
        type(KeyEvent.VK_SPACE);
        await("a piece to lock", () -> game().board().stack().size() == 4);
        MessageBar banner = part(MessageBar.class, "load error");
        saveConfig(CONFIG + "brightnes = 40\n");
        await("the error", banner::isShowing);
        assertThat(onSwing(() -> Parts.within(banner)
                        .flatMap(part ->
                                part instanceof JTextArea text ? text.getText().lines() : Stream.empty())
                        .toList()))
                .singleElement()
                .asString()
                .contains("cabinet.toml:5: display.brightnes");
        assertThat(game().board().stack()).hasSize(4);

        saveConfig(CONFIG.replace("width = 10", "width = 32"));
        await("the wider panel", () -> latest.leds().get(0).width() == 32 && !banner.isShowing());
    }

    @Test
    void losingFocusReleasesAHeldKeyAndPauses() throws Exception {
        robot.keyPress(KeyEvent.VK_DOWN);
        try {
            await("soft drop", () -> !latest.down().isEmpty());
            SwingUtilities.invokeAndWait(() -> {
                JFrame other = new JFrame();
                other.setBounds(0, 0, 80, 80);
                other.setVisible(true);
                other.requestFocus();
            });
            await("the pause", () -> latest.screen().equals("pause"));
            assertThat(latest.down()).isEmpty();
        } finally {
            robot.keyRelease(KeyEvent.VK_DOWN);
        }
    }

    @Test
    void scriptThatFocusesTheFrameDoesNotPauseTheGame() throws Exception {
        assumeFalse(frame.getToolkit().isFrameStateSupported(Frame.MAXIMIZED_BOTH), "a window manager is running");
        reportFocusLost();
        assertThat(settled().screen()).isEqualTo("play");

        robot.keyPress(KeyEvent.VK_LEFT);
        try {
            await("the press", () -> !latest.down().isEmpty());
            reportFocusLost();
            await("the pause", () -> latest.screen().equals("pause"));
            assertThat(latest.down()).isEmpty();
        } finally {
            robot.keyRelease(KeyEvent.VK_LEFT);
        }
    }

    @Test
    void warningsAboutAConfigAreShown() throws Exception {
        MessageBar banner = part(MessageBar.class, "warnings");
        assertThat(onSwing(banner::isShowing)).isFalse();
        saveConfig(CONFIG + "[gpio]\nleft = 5\n");
        await("the warning", banner::isShowing);
    }

    @Test
    void changedKeyWorksAndIsKept() throws Exception {
        type(KeyEvent.VK_K);
        await("the hint", () -> ((Workbench) frame.getContentPane()).keys().isChanging());
        click(part(ButtonView.class, "hard_drop"));
        type(KeyEvent.VK_P, KeyEvent.VK_ESCAPE, KeyEvent.VK_P);
        await("P to drop a piece", () -> game().board().stack().size() == 4);
        assertThat(latest.time().paused()).isFalse();
        assertThat(folder.resolve("keys.txt")).content().endsWith("\nhard_drop P\n");
    }

    /** What Java says when the X focus goes to a window that is not one of its focus proxies. */
    private void reportFocusLost() throws Exception {
        WindowEvent lost = new WindowEvent(frame, WindowEvent.WINDOW_LOST_FOCUS);
        SwingUtilities.invokeAndWait(() ->
                Arrays.stream(frame.getWindowFocusListeners()).forEach(listener -> listener.windowLostFocus(lost)));
    }

    private Path saveConfig(String text) throws IOException {
        return Files.writeString(folder.resolve("cabinet.toml"), text);
    }

    private GameFacts game() {
        return latest.games().get(0);
    }

    /** The state once every command sent so far has run. */
    private Snapshot settled() throws Exception {
        CompletableFuture<Snapshot> answer = new CompletableFuture<>();
        thread.send(bench -> answer.complete(bench.snapshot()));
        return answer.get();
    }

    /** Whether a bright pixel is on the screen in the lowest tenth of the LEDs. The ghost is too dim to count. */
    private boolean floorIsLit() {
        Component panels = ((Workbench) frame.getContentPane()).panels();
        Point corner = panels.getLocationOnScreen();
        int height = panels.getHeight() / 10;
        BufferedImage floor = robot.createScreenCapture(
                new Rectangle(corner.x, corner.y + panels.getHeight() - height, panels.getWidth(), height));
        return Arrays.stream(floor.getRGB(0, 0, floor.getWidth(), height, null, 0, floor.getWidth()))
                .anyMatch(pixel -> (pixel & 0x808080) != 0);
    }

    private void type(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
            robot.keyRelease(key);
        }
    }

    private void typeWithControl(int key) {
        robot.keyPress(KeyEvent.VK_CONTROL);
        type(key);
        robot.keyRelease(KeyEvent.VK_CONTROL);
    }

    private void click(Component part) throws Exception {
        Rectangle place = placeOf(part);
        robot.mouseMove((int) place.getCenterX(), (int) place.getCenterY());
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    private Rectangle placeOf(Component part) throws Exception {
        await("the part to be laid out", () -> part.isShowing() && part.getWidth() > 0);
        robot.waitForIdle();
        return onSwing(() -> new Rectangle(part.getLocationOnScreen(), part.getSize()));
    }

    private <T extends Component> T part(Class<T> type, String name) throws Exception {
        return onSwing(() -> Parts.find(frame, type, name));
    }

    private static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!onSwing(condition)) {
            assertThat(deadline - System.nanoTime()).as("waiting for " + what).isPositive();
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    private static <T> T onSwing(Callable<T> question) throws Exception {
        FutureTask<T> task = new FutureTask<>(question);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
