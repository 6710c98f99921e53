package dev.wallkick.sim.picture;

import dev.wallkick.hal.Frame;
import java.io.IOException;
import java.util.List;

/** Films a cabinet's panels as an animated GIF, at about 30 pictures a second. */
public final class Film {
    /** Just under two ticks. Browsers slow down frames as short as one. */
    public static final int SHORTEST_GAP_MILLIS = 30;

    private final CabinetPainter painter;
    private final Gif gif = new Gif();
    private long lastMillis;

    /** Starts with the picture that is on show at that time. */
    public Film(List<Frame> panels, int pitch, long millis) throws IOException {
        painter = new CabinetPainter(panels, pitch);
        gif.add(painter.paint(panels), millis);
        lastMillis = millis;
    }

    /** Offer every tick's picture; those that come too soon are left out. */
    public void offer(List<Frame> panels, long millis) throws IOException {
        if (millis - lastMillis >= SHORTEST_GAP_MILLIS) {
            gif.add(painter.paint(panels), millis);
            lastMillis = millis;
        }
    }

    /** Returns the file. */
    public byte[] finish() throws IOException {
        return gif.finish(lastMillis + SHORTEST_GAP_MILLIS);
    }
}
