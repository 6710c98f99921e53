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
import java.awt.Dimension;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Saves what the displays show. Pictures are encoded in order on another thread, so that the game does not wait. */
final class Camera {
    private static final int NOTICE_MILLIS = 4000;

    @FunctionalInterface
    private interface Encoding {
        byte[] bytes() throws IOException;
    }

    private final Executor encoder = Executors.newSingleThreadExecutor();
    private final FileDialogs dialogs;
    private final Consumer<String> complaints;
    private final JButton stop =
            Widgets.flat(Widgets.button("● Stop recording", this::toggleRecording), "End the GIF and save it");
    private final JLabel progress = Widgets.label("");
    private final Timer fading = new Timer(NOTICE_MILLIS, event -> progress.setText(""));
    private Snapshot snapshot;
    private @Nullable Film recording;
    private long recordingSince;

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

    /** A recording ends by itself when it is full, or when the displays change size. */
    void show(Snapshot next) {
        boolean sameDisplays = sizes(next).equals(sizes(snapshot));
        snapshot = next;
        long millis = next.time().millis();
        if (recording == null) {
            return;
        }
        if (!sameDisplays || millis - recordingSince > TimeUnit.MINUTES.toMillis(Film.MOST_MINUTES)) {
            toggleRecording();
        } else {
            Film film = recording;
            encoder.execute(() -> film.offer(next::leds, millis));
        }
    }

    void toggleRecording() {
        stop.setVisible(recording == null);
        Film ended = recording;
        if (ended == null) {
            List<Frame> leds = snapshot.leds();
            recordingSince = snapshot.time().millis();
            recording = new Film(leds, CabinetPainter.usualPitch(leds), recordingSince);
        } else {
            recording = null;
            SwingUtilities.invokeLater(() -> save("Save the recording", ".gif", ended::finish));
        }
    }

    private static List<Dimension> sizes(Snapshot shown) {
        return shown.leds().stream()
                .map(panel -> new Dimension(panel.width(), panel.height()))
                .toList();
    }

    void savePng() {
        List<Frame> leds = snapshot.leds();
        save("Save a picture", ".png", () -> Png.encode(CabinetPainter.picture(leds, CabinetPainter.usualPitch(leds))));
    }

    /** Closing the window waits for the file, by way of a shutdown hook. */
    private void save(String title, String extension, Encoding encoding) {
        Path file = dialogs.save(title, "wallkick", extension);
        if (file != null) {
            fading.stop();
            progress.setText("Saving " + file.getFileName() + "…");
            CompletableFuture<Void> writing = CompletableFuture.runAsync(() -> write(file, encoding), encoder);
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
