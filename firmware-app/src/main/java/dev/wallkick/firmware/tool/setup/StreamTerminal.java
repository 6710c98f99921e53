package dev.wallkick.firmware.tool.setup;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** A terminal on two streams. A thread reads ahead, because only a read can tell that a pipe has ended. */
public final class StreamTerminal implements Terminal {
    /** Longer lines come in pieces, so that input with no line ends cannot fill the memory. */
    private static final int LONGEST_LINE = 1000;

    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private final PrintWriter out;
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(1);
    private boolean ended;

    private StreamTerminal(PrintWriter out) {
        this.out = out;
    }

    public static Terminal open(Reader in, PrintWriter out) {
        StreamTerminal terminal = new StreamTerminal(out);
        Thread reader = new Thread(() -> terminal.readAhead(in), "wallkick-terminal");
        reader.setDaemon(true);
        reader.start();
        return terminal;
    }

    @Override
    public void print(String text) {
        out.print(text);
        out.flush();
    }

    @Override
    public @Nullable String readLine() {
        try {
            Optional<String> line = ended ? Optional.empty() : lines.take();
            ended = line.isEmpty();
            return line.orElse(null);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    @Override
    public boolean isLineReady() {
        return ended || !lines.isEmpty();
    }

    private void readAhead(Reader in) {
        try {
            Optional<String> line;
            do {
                line = nextLine(in);
                lines.put(line);
            } while (line.isPresent());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static Optional<String> nextLine(Reader in) {
        StringBuilder line = new StringBuilder();
        try {
            for (int character = in.read(); character != '\n'; character = in.read()) {
                if (character < 0) {
                    return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
                }
                if (character != BYTE_ORDER_MARK
                        && line.append((char) character).length() == LONGEST_LINE) {
                    break;
                }
            }
            return Optional.of(line.toString());
        } catch (IOException hungUp) {
            return Optional.empty();
        }
    }
}
