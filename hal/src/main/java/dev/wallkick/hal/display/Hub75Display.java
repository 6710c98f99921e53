package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Link;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Flaschen-Taschen: a PPM image in a datagram. A picture too large for one goes as strips, each with its offset. */
final class Hub75Display extends ColourDisplay {
    /** More than the longest header and footer together. */
    private static final int TEXT_BYTES = 32;

    private final Link link;
    private final Strip[] strips;

    Hub75Display(DisplaySettings settings, Link link, Clock clock) {
        super(settings);
        this.link = link;
        int rows = settings.panelHeight();
        int rowsThatFit = Math.max(1, (link.maxBytes() - TEXT_BYTES) / (settings.panelWidth() * COLOURS));
        strips = new Strip[(rows + rowsThatFit - 1) / rowsThatFit];
        for (int index = 0; index < strips.length; index++) {
            int top = rows * index / strips.length;
            int bottom = rows * (index + 1) / strips.length;
            strips[index] = new Strip(settings.panelWidth(), top, bottom - top);
        }
    }

    @Override
    public @Nullable String takeRefusal() {
        return link.takeRefusal();
    }

    @Override
    void send(byte[] levels) throws IOException {
        for (Strip strip : strips) {
            System.arraycopy(levels, strip.firstLevel, strip.datagram, strip.headerBytes, strip.levelCount);
            link.send(strip.datagram, strip.datagram.length);
        }
    }

    private static final class Strip {
        final byte[] datagram;
        final int headerBytes;
        final int firstLevel;
        final int levelCount;

        Strip(int width, int top, int rows) {
            byte[] header = ("P6\n" + width + " " + rows + "\n255\n").getBytes(StandardCharsets.US_ASCII);
            // The footer is x, y and layer. Only layer 0 draws black and never expires.
            byte[] footer = (top == 0 ? "" : "\n0 " + top + " 0\n").getBytes(StandardCharsets.US_ASCII);
            headerBytes = header.length;
            firstLevel = top * width * COLOURS;
            levelCount = rows * width * COLOURS;
            datagram = new byte[headerBytes + levelCount + footer.length];
            System.arraycopy(header, 0, datagram, 0, headerBytes);
            System.arraycopy(footer, 0, datagram, headerBytes + levelCount, footer.length);
        }
    }
}
