package dev.wallkick.sim.picture;

import dev.wallkick.hal.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Films a cabinet's panels as an animated GIF, at about 30 pictures a second. */
public final class Film {
    /** Busy play already makes that a file of about 40 MB. */
    public static final int MOST_MINUTES = 5;

    /** Just under two ticks. Browsers slow down frames as short as one. */
    private static final int SHORTEST_GAP_MILLIS = 30;

    private final List<LedStamper> stampers = new ArrayList<>();
    private final Gif gif;
    private long lastMillis;

    /** Starts with the picture that is on show at that time. */
    public Film(List<Frame> panels, int pitch, long millis) {
        Arrangement arrangement = Arrangement.of(panels, pitch);
        gif = new Gif(arrangement.width(), arrangement.height());
        for (int index = 0; index < panels.size(); index++) {
            stampers.add(new LedStamper(panels.get(index), arrangement.places().get(index)));
        }
        add(panels, millis);
    }

    /** Offer every tick's picture; those that come too soon are not asked for. */
    public void offer(Supplier<List<Frame>> picture, long millis) {
        if (millis - lastMillis >= SHORTEST_GAP_MILLIS) {
            add(picture.get(), millis);
        }
    }

    /** Returns the file. */
    public byte[] finish() {
        return gif.finish(lastMillis + SHORTEST_GAP_MILLIS);
    }

    private void add(List<Frame> panels, long millis) {
        for (int index = 0; index < panels.size(); index++) {
            stampers.get(index).stamp(panels.get(index), gif);
        }
        gif.show(millis);
        lastMillis = millis;
    }
}
