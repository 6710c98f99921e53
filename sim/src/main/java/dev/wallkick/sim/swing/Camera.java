package dev.wallkick.sim.swing;

import dev.wallkick.hal.Frame;
import dev.wallkick.sim.machine.Saving;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.picture.CabinetPainter;
import dev.wallkick.sim.picture.Film;
import dev.wallkick.sim.picture.Png;
import dev.wallkick.sim.swing.widget.FileDialogs;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Widgets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Saves what the displays show. A recording is only kept as LED colours until it ends, so it cannot slow the game. */
final class Camera {
    /** About 128 MB: four minutes of a 64x64 panel. */
    private static final int MOST_LEDS_KEPT = 32 << 20;

    private static final int NOTICE_MILLIS = 4000;

    private record Shot(List<Frame> leds, long millis) {}

    @FunctionalInterface
    private interface Encoding {
        byte[] bytes() throws IOException;
    }

    private final FileDialogs dialogs;
    private final Consumer<String> complaints;
    private final List<Shot> shots = new ArrayList<>();
    private final JButton stop =
            Widgets.flat(Widgets.button("● Stop recording", this::toggleRecording), "End the GIF and save it");
    private final JLabel progress = Widgets.label("");
    private final Timer fading = new Timer(NOTICE_MILLIS, event -> progress.setText(""));
    private Snapshot snapshot;

    Camera(Snapshot first, FileDialogs dialogs, Consumer<String> complaints) {
        snapshot = first;
        this.dialogs = dialogs;
        this.complaints = complaints;
        stop.setForeground(Look.BAD);
        stop.setVisible(false);
        fading.setRepeats(false);
    }

    /** Shows that a recording runs, or how a save is going. */
    JComponent status() {
        return Widgets.row(progress, stop);
    }

    private boolean isRecording() {
        return !shots.isEmpty();
    }

    /** A recording ends by itself when it is full, or when the displays change size. */
    void show(Snapshot next) {
        boolean resized = !sizes(next.leds()).equals(sizes(snapshot.leds()));
        snapshot = next;
        if (!isRecording()) {
            return;
        }
        Frame main = next.leds().get(0);
        if (resized || shots.size() * main.width() * main.height() > MOST_LEDS_KEPT) {
            toggleRecording();
        } else if (next.time().millis() - shots.get(shots.size() - 1).millis >= Film.SHORTEST_GAP_MILLIS) {
            shots.add(new Shot(next.leds(), next.time().millis()));
        }
    }

    void savePng() {
        List<Frame> leds = snapshot.leds();
        save(
                "Save a picture",
                ".png",
                () -> Png.encode(CabinetPainter.picture(leds, CabinetPainter.usualPitch(leds))));
    }

    void toggleRecording() {
        stop.setVisible(!isRecording());
        if (!isRecording()) {
            shots.add(new Shot(snapshot.leds(), snapshot.time().millis()));
            return;
        }
        List<Shot> recording = List.copyOf(shots);
        shots.clear();
        SwingUtilities.invokeLater(() -> save("Save the recording", ".gif", () -> encode(recording)));
    }

    private static byte[] encode(List<Shot> recording) throws IOException {
        Shot first = recording.get(0);
        Film film = new Film(first.leds, CabinetPainter.usualPitch(first.leds), first.millis);
        for (Shot shot : recording) {
            film.offer(shot::leds, shot.millis);
        }
        return film.finish();
    }

    private static List<List<Integer>> sizes(List<Frame> panels) {
        return panels.stream()
                .map(panel -> List.of(panel.width(), panel.height()))
                .toList();
    }

    /** Closing the window waits for the file, by way of a shutdown hook. */
    private void save(String title, String extension, Encoding encoding) {
        Path file = dialogs.save(title, "wallkick", extension);
        if (file != null) {
            fading.stop();
            progress.setText("Saving " + file.getFileName() + "…");
            CompletableFuture<Void> writing = CompletableFuture.runAsync(() -> write(file, encoding));
            Runtime.getRuntime().addShutdownHook(new Thread(writing::join, "picture"));
        }
    }

    private void write(Path file, Encoding encoding) {
        try {
            Saving.write(file, encoding.bytes());
            SwingUtilities.invokeLater(() -> progress.setText("Saved " + file.getFileName()));
        } catch (IOException failure) {
            SwingUtilities.invokeLater(() -> complaints.accept(String.valueOf(failure.getMessage())));
        }
        fading.restart();
    }
}
