package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.ModeName;
import java.util.Iterator;

/** The values of {@code --mode}, for the help. */
final class ModeIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return ModeName.all().iterator();
    }
}
