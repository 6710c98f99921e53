package dev.wallkick.sim.swing.widget;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Asks for files, starting in the folder of the last answer. Extensions come with their dot; null means cancelled. */
public final class FileDialogs {
    private final Component parent;
    private File folder = Path.of("").toAbsolutePath().toFile();

    public FileDialogs(Component parent) {
        this.parent = parent;
    }

    @Nullable
    public Path open(String title, String extension) {
        JFileChooser chooser = chooser(title, extension);
        return answer(chooser, chooser.showOpenDialog(parent));
    }

    /** Starts in another folder. */
    @Nullable
    public Path open(String title, String extension, Path start) {
        folder = start.toFile();
        return open(title, extension);
    }

    /** Adds the extension to a name that lacks it, and asks before a file is replaced. */
    @Nullable
    public Path save(String title, String suggestedName, String extension) {
        JFileChooser chooser = chooser(title, extension);
        chooser.setSelectedFile(new File(folder, suggestedName + extension));
        while (true) {
            Path typed = answer(chooser, chooser.showSaveDialog(parent));
            if (typed == null) {
                return null;
            }
            Path file = withExtension(typed, extension);
            if (!Files.exists(file) || confirms("Replace " + file.getFileName() + "?", title)) {
                return file;
            }
        }
    }

    /** A dot in a name is not enough: a cabinet would pass over a drill saved as "v1.2". */
    static Path withExtension(Path typed, String extension) {
        String name = String.valueOf(typed.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(extension) ? typed : typed.resolveSibling(name + extension);
    }

    private boolean confirms(String question, String title) {
        return JOptionPane.showConfirmDialog(parent, question, title, JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }

    private JFileChooser chooser(String title, String extension) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(title);
        chooser.setFileFilter(new FileNameExtensionFilter("*" + extension, extension.substring(1)));
        return chooser;
    }

    private @Nullable Path answer(JFileChooser chooser, int outcome) {
        // With no window manager, nothing else would hand the keyboard back.
        SwingUtilities.getWindowAncestor(parent).requestFocus();
        if (outcome != JFileChooser.APPROVE_OPTION) {
            return null;
        }
        folder = chooser.getCurrentDirectory();
        return chooser.getSelectedFile().toPath();
    }
}
