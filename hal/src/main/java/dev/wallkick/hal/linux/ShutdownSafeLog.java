package dev.wallkick.hal.linux;

import org.jspecify.annotations.Nullable;
import org.tinylog.Level;
import org.tinylog.core.TinylogLoggingProvider;
import org.tinylog.format.MessageFormatter;

/**
 * tinylog, made safe to use while the JVM stops, when the last save and the black frame can still fail. Its own
 * shutdown hook loses the lines that follow, and cannot be added if the first line comes that late. Only
 * {@code tinylog.properties} names this class.
 */
public final class ShutdownSafeLog extends TinylogLoggingProvider {
    private boolean stopping;

    public ShutdownSafeLog() {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(this::drain, "log"));
        } catch (IllegalStateException alreadyStopping) {
            stopping = true;
        }
    }

    @Override
    public void log(
            int depth,
            @Nullable String tag,
            Level level,
            @Nullable Throwable error,
            @Nullable MessageFormatter formatter,
            @Nullable Object message,
            Object @Nullable ... arguments) {
        // Otherwise a line could join the queue just after its last emptying.
        synchronized (this) {
            if (!stopping) {
                super.log(depth + 1, tag, level, error, formatter, message, arguments);
                return;
            }
        }
        String text = String.valueOf(message);
        System.err.println(
                level + ": " + (formatter == null || arguments == null ? text : formatter.format(text, arguments)));
        if (error != null) {
            error.printStackTrace(System.err);
        }
    }

    private void drain() {
        synchronized (this) {
            stopping = true;
        }
        try {
            shutdown();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
