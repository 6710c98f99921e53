package dev.wallkick.sim.swing;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.sim.controls.Control;
import dev.wallkick.sim.controls.KeyFile;
import dev.wallkick.sim.controls.KeyMap;
import dev.wallkick.sim.controls.Keyboard;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Remote;
import dev.wallkick.sim.machine.Saving;
import dev.wallkick.sim.machine.Simulator;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Sends keys and clicks to the cabinet's buttons or, while keys are being changed, to the key file. */
final class Keys {
    /** Long enough for the press of an auto-repeat to follow its release. */
    private static final int RELEASE_WAIT_MILLIS = 5;

    private final Remote remote;
    private final Path file;
    private final Consumer<String> complaints;
    private final Keyboard keyboard = new Keyboard(this::set);
    private final Timer settling = new Timer(RELEASE_WAIT_MILLIS, event -> keyboard.settle());
    private KeyMap map = KeyMap.DEFAULT;
    private Set<Control> wired = Set.of();
    private boolean fileIsRefused;
    private boolean changing;
    private @Nullable Control awaitingKey;
    private Runnable onChange = () -> {};

    /** A bad key file is reported, and the usual keys apply. */
    Keys(Remote remote, Path file, Consumer<String> complaints) {
        this.remote = remote;
        this.file = file;
        this.complaints = complaints;
        settling.setRepeats(false);
        try {
            map = KeyFile.read(file);
        } catch (BadInputException refusal) {
            complaints.accept(refusal.getMessage());
            fileIsRefused = true;
        }
    }

    /** Runs when the keys, or the state of changing them, should be shown anew. */
    void onChange(Runnable listener) {
        onChange = listener;
    }

    void suit(Build build) {
        wired = build.wired();
        map = map.withUpAsHardDrop(build.config().upKeyDrops());
    }

    KeyMap map() {
        return map;
    }

    boolean isChanging() {
        return changing;
    }

    void setChanging(boolean changes) {
        changing = changes;
        awaitingKey = null;
        onChange.run();
    }

    boolean isAwaitingKeyFor(Control control) {
        return control.equals(awaitingKey);
    }

    void restoreUsualKeys() {
        adopt(KeyMap.DEFAULT.withUpAsHardDrop(map.upIsHardDrop()));
    }

    void click(Control control, boolean down) {
        if (!changing || !down) {
            set(control, down);
        } else {
            awaitingKey = control;
            onChange.run();
        }
    }

    /** Returns false if the key means nothing here, and so may be a menu's shortcut. */
    boolean press(int key, long millis) {
        if (changing && key == KeyEvent.VK_ESCAPE) {
            setChanging(false);
            return true;
        }
        if (awaitingKey != null) {
            if (KeyFile.canHold(key)) {
                adopt(map.with(awaitingKey, key));
            }
            return true;
        }
        Control control = map.controlOf(key);
        if (control == null || !wired.contains(control)) {
            return false;
        }
        keyboard.press(key, control, millis);
        return true;
    }

    void release(int key, long millis) {
        keyboard.release(key, millis);
        settling.restart();
    }

    boolean isAnyKeyDown() {
        return keyboard.isAnyKeyDown();
    }

    /** The keyboard has gone elsewhere, so no release will be heard and no one is playing. */
    void abandon() {
        keyboard.releaseAll();
        remote.send(Simulator::abandon);
    }

    private void set(Control control, boolean down) {
        remote.send(bench -> bench.set(control, down));
    }

    private void adopt(KeyMap changed) {
        map = changed;
        awaitingKey = null;
        onChange.run();
        if (fileIsRefused) {
            complaints.accept(
                    file + " could not be read, so it is left as it is. This change lasts until the window closes.");
            return;
        }
        try {
            Saving.write(file, KeyFile.format(changed).getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            complaints.accept(String.valueOf(failure.getMessage()));
        }
    }
}
