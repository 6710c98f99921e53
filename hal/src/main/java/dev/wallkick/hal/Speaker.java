package dev.wallkick.hal;

import org.jspecify.annotations.Nullable;

/** A speaker on a sound card. Any thread may call it, and no call blocks. */
public interface Speaker {
    /** Plays from this source, in place of any other. The speaker takes samples as it needs them. */
    void play(SampleSource source);

    /** Why nothing is heard, in one sentence, or null while all is well. */
    default @Nullable String fault() {
        return null;
    }
}
