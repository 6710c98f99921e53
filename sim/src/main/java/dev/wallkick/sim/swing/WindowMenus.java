package dev.wallkick.sim.swing;

import static java.awt.event.InputEvent.CTRL_DOWN_MASK;

import dev.wallkick.firmware.config.Examples;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.Programme;
import dev.wallkick.sim.machine.Remote;
import dev.wallkick.sim.machine.Simulator;
import dev.wallkick.sim.swing.widget.FileDialogs;
import dev.wallkick.sim.swing.widget.TextClipboard;
import dev.wallkick.sim.swing.widget.Widgets;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Every command of the window, with its shortcut. A key that presses a button is not a shortcut as well. */
final class WindowMenus {
    private final Workbench workbench;
    private final Remote remote;
    private final FileDialogs dialogs;

    WindowMenus(Workbench workbench, Remote remote, FileDialogs dialogs) {
        this.workbench = workbench;
        this.remote = remote;
        this.dialogs = dialogs;
    }

    JMenuBar bar(Camera camera, Path stateFolder) {
        JMenu pictures = new JMenu("Pictures");
        pictures.add(item("Save a PNG…", control(KeyEvent.VK_S), camera::savePng));
        pictures.add(item("Start or stop recording a GIF", control(KeyEvent.VK_G), camera::toggleRecording));
        JMenuBar bar = new JMenuBar();
        List.of(cabinet(), edit(), play(stateFolder), time(), tools(), pictures).forEach(bar::add);
        return bar;
    }

    private JMenu cabinet() {
        JMenu menu = new JMenu("Cabinet");
        menu.add(command(Build.BUILT_IN_TITLE, null, bench -> bench.open(Build.builtIn())));
        menu.addSeparator();
        for (String name : Examples.NAMES) {
            menu.add(command(Examples.title(name), null, bench -> bench.open(Build.example(name))));
        }
        menu.addSeparator();
        menu.add(item(
                "Open a config…",
                control(KeyEvent.VK_O),
                () -> send(dialogs.open("Open a config", ".toml"), Simulator::openConfig)));
        menu.add(command("Reload and restart", control(KeyEvent.VK_R), Simulator::reload));
        JCheckBoxMenuItem mute = new JCheckBoxMenuItem("Mute");
        mute.setAccelerator(plain(KeyEvent.VK_M));
        menu.add(Widgets.acting(mute, () -> remote.send(Simulator::toggleMute)));
        return menu;
    }

    private JMenu edit() {
        JMenu menu = new JMenu("Edit");
        menu.add(item("Undo in the editor", control(KeyEvent.VK_Z), () -> workbench.inEditor(BoardEditor::undo)));
        menu.add(item("Redo in the editor", control(KeyEvent.VK_Y), () -> workbench.inEditor(BoardEditor::redo)));
        menu.addSeparator();
        menu.add(item("Copy as a fumen", control(KeyEvent.VK_C), () -> workbench.copyFumen(remote, 0)));
        menu.add(item("Copy player 2's board as a fumen", null, () -> workbench.copyFumen(remote, 1)));
        menu.add(item(
                "Paste a fumen",
                control(KeyEvent.VK_V),
                () -> workbench.inEditor(editor -> editor.paste(TextClipboard.read()))));
        return menu;
    }

    private JMenu play(Path stateFolder) {
        JMenu menu = new JMenu("Play");
        menu.add(command("Attract screens", null, bench -> bench.run(Programme.attract())));
        menu.addSeparator();
        for (Mode mode : Modes.all()) {
            String title = mode.id().substring(0, 1).toUpperCase(Locale.ROOT)
                    + mode.id().substring(1);
            menu.add(command(title, null, bench -> bench.run(Programme.of(mode, System.nanoTime()))));
        }
        menu.addSeparator();
        menu.add(item(
                "Open a replay…",
                null,
                () -> send(dialogs.open("Open a replay", ".wkr", stateFolder), Simulator::openReplay)));
        menu.add(item(
                "Open a drill…",
                null,
                () -> send(dialogs.open("Open a drill", DrillFormat.EXTENSION), Simulator::openDrill)));
        return menu;
    }

    private JMenu time() {
        JMenu menu = new JMenu("Time");
        menu.add(command("Freeze or go on", plain(KeyEvent.VK_P), Simulator::togglePause));
        menu.add(command("Step one frame", plain(KeyEvent.VK_PERIOD), Simulator::stepFrame));
        menu.add(command("Slower", plain(KeyEvent.VK_MINUS), bench -> bench.shiftSlowdown(1)));
        menu.add(command("Faster", plain(KeyEvent.VK_EQUALS), bench -> bench.shiftSlowdown(-1)));
        menu.addSeparator();
        menu.add(command("Replay: one frame back", plain(KeyEvent.VK_COMMA), Simulator::stepBack));
        menu.add(command("Replay: 5 seconds back", plain(KeyEvent.VK_PAGE_UP), bench -> bench.skipSeconds(-5)));
        menu.add(command("Replay: 5 seconds on", plain(KeyEvent.VK_PAGE_DOWN), bench -> bench.skipSeconds(5)));
        menu.add(command("Replay: to the start", plain(KeyEvent.VK_HOME), bench -> bench.seek(0)));
        return menu;
    }

    private JMenu tools() {
        Keys keys = workbench.keys();
        JMenu menu = new JMenu("Tools");
        for (Tool tool : Tool.values()) {
            menu.add(item(tool.title(), plain(tool.key()), () -> workbench.toggle(tool)));
        }
        menu.add(item("Cabinet only", plain(KeyEvent.VK_ESCAPE), () -> workbench.toggle(null)));
        menu.addSeparator();
        menu.add(item("Change keys", plain(KeyEvent.VK_K), () -> keys.setChanging(!keys.isChanging())));
        menu.add(item("Restore the usual keys", null, keys::restoreUsualKeys));
        return menu;
    }

    private void send(@Nullable Path file, BiConsumer<Simulator, Path> command) {
        if (file != null) {
            remote.send(bench -> command.accept(bench, file));
        }
    }

    private JMenuItem command(String title, @Nullable KeyStroke shortcut, Consumer<Simulator> command) {
        return item(title, shortcut, () -> remote.send(command));
    }

    private static JMenuItem item(String title, @Nullable KeyStroke shortcut, Runnable action) {
        JMenuItem item = Widgets.acting(new JMenuItem(title), action);
        item.setAccelerator(shortcut);
        return item;
    }

    private static KeyStroke plain(int key) {
        return KeyStroke.getKeyStroke(key, 0);
    }

    private static KeyStroke control(int key) {
        return KeyStroke.getKeyStroke(key, CTRL_DOWN_MASK);
    }
}
