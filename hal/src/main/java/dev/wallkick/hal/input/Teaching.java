package dev.wallkick.hal.input;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where the pads under {@code auto} meet the screen that teaches them. The frame thread says who may be taught, and the
 * first such pad to be pressed becomes the {@link #pupil}. No call waits.
 */
public final class Teaching {
    /** The store's topic for the answers, which are kept under {@link Pupil#model}. */
    public static final String TOPIC = "pad";

    /** Whose press would begin a teaching. */
    public enum Audience {
        NOBODY,
        /** Pads whose buttons are a guess, each once for as long as it is connected. */
        STRANGERS,
        ANYONE
    }

    private final AtomicReference<@Nullable Pupil> pupil = new AtomicReference<>();
    private volatile Audience audience = Audience.NOBODY;
    private volatile @Nullable UnaryOperator<String> memory;

    /** The memory gives a model's answers, or "". It is asked four times a second, so a change soon holds. */
    public void recallFrom(UnaryOperator<String> answersOfModel) {
        memory = answersOfModel;
    }

    /** A change of audience lets the pupil go. */
    public void listenTo(Audience next) {
        if (next != audience || next == Audience.NOBODY) {
            audience = next;
            pupil.set(null);
        }
    }

    /** The pad whose presses are answers for now, and work no button. */
    public @Nullable Pupil pupil() {
        return pupil.get();
    }

    /** Has a pad play again, and not be asked unbidden until it next connects. */
    public void dismiss(Pupil done) {
        done.wasAsked = true;
        pupil.compareAndSet(done, null);
    }

    Audience audience() {
        return audience;
    }

    void enrol(Pupil pressed) {
        pupil.compareAndSet(null, pressed);
    }

    String answersOf(String model) {
        UnaryOperator<String> known = memory;
        return known == null ? "" : known.apply(model);
    }
}
