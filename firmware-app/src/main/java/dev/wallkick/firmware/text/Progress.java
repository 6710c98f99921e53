package dev.wallkick.firmware.text;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;

/**
 * One line on standard error that shows long work going on, and is wiped at the end. Work that is quick, or whose
 * standard error is no terminal, shows nothing. Close it before printing anything else.
 */
public final class Progress implements AutoCloseable {
    private static final boolean AT_TERMINAL = isTerminal("/dev/stderr");
    private static final Duration QUIET = Duration.ofSeconds(2);
    private static final long REDRAW_MILLIS = 250;

    private final String doing;
    private final PrintStream terminal;
    private final long began = System.nanoTime();
    private volatile int percent = -1;
    private int width;
    private boolean closed;

    Progress(String doing, PrintStream terminal) {
        this.doing = doing;
        this.terminal = terminal;
    }

    /** Takes a few words, such as "Counting". The line shows the seconds spent, and the share done once it is told. */
    public static Progress start(String doing) {
        Progress progress = new Progress(doing, System.err);
        if (AT_TERMINAL) {
            Thread thread = new Thread(progress::drawUntilClosed, "progress");
            thread.setDaemon(true);
            thread.start();
        }
        return progress;
    }

    /** From Java 22 {@link System#console} may be there with no terminal, so the kernel is asked. */
    public static boolean isTerminal(String stream) {
        try {
            String device = Path.of(stream).toRealPath().toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException pipeOrSocket) {
            return false;
        }
    }

    /** Cheap enough for an inner loop, and safe from any thread. */
    public void at(long done, long total) {
        percent = total <= 0 ? -1 : (int) Math.min(100, 100.0 * done / total);
    }

    private synchronized void drawUntilClosed() {
        try {
            while (!closed) {
                draw(Duration.ofNanos(System.nanoTime() - began));
                wait(REDRAW_MILLIS);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized void draw(Duration spent) {
        if (spent.compareTo(QUIET) >= 0) {
            overwrite(doing + ": " + (percent < 0 ? "" : percent + "%, ") + spent.toSeconds() + " s");
        }
    }

    /** Spaces do the wiping, since a serial console may know no escape codes. */
    private void overwrite(String line) {
        terminal.print("\r" + line + " ".repeat(Math.max(0, width - line.length())) + "\r");
        terminal.flush();
        width = line.length();
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
        if (width > 0) {
            overwrite("");
        }
    }
}
