package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Asks for buttons in turn, and learns which switch each is. A switch is a pin or a USB control. */
final class PressListener<S> {
    private static final long POLL_NANOS = 1_000_000;

    /** Longer than a spike of noise, and shorter than a coin's pulse. */
    private static final int STEADY_POLLS = 10;

    private final Prompter prompter;
    private final Clock clock;
    private final Supplier<Set<S>> closedSwitches;
    private final Function<S, String> describe;
    private final Map<S, String> owners = new HashMap<>();

    PressListener(Prompter prompter, Clock clock, Supplier<Set<S>> closedSwitches, Function<S, String> describe) {
        this.prompter = prompter;
        this.clock = clock;
        this.closedSwitches = closedSwitches;
        this.describe = describe;
    }

    Map<Button, S> learn(List<Button> buttons) throws BadInputException {
        prompter.say("Press each button when it is named. Enter skips one that you do not have.");
        Map<Button, S> learnt = new EnumMap<>(Button.class);
        for (Button button : buttons) {
            Optional<S> pressed = learn(button);
            if (pressed.isPresent()) {
                learnt.put(button, pressed.get());
                owners.put(pressed.get(), button.key());
            }
        }
        return learnt;
    }

    void forgetOwners() {
        owners.clear();
    }

    private Optional<S> learn(Button button) throws BadInputException {
        while (true) {
            // Taken before the prompt, so that the quickest press still counts as new.
            Set<S> alreadyClosed = closedSwitches.get();
            prompter.prompt("  " + button.key() + hint(button) + ":");
            Optional<S> pressed = awaitPress(alreadyClosed);
            if (pressed.isEmpty()) {
                return pressed;
            }
            String owner = owners.get(pressed.get());
            prompter.say(describe.apply(pressed.get()) + (owner == null ? "" : " is " + owner + " already."));
            if (owner == null) {
                return pressed;
            }
        }
    }

    /** A switch that is closed already counts only after it has opened, so a stuck one is never taken. */
    private Optional<S> awaitPress(Set<S> alreadyClosed) throws BadInputException {
        int steadyPolls = 0;
        Set<S> fresh = Set.of();
        while (true) {
            Set<S> closed = closedSwitches.get();
            alreadyClosed.retainAll(closed);
            closed.removeAll(alreadyClosed);
            // Two at once are a diagonal, which names no one switch.
            steadyPolls = closed.size() == 1 && closed.equals(fresh) ? steadyPolls + 1 : 0;
            fresh = closed;
            if (steadyPolls == STEADY_POLLS) {
                return fresh.stream().findFirst();
            }
            if (fresh.size() != 1 && prompter.isAnswered()) {
                prompter.answer();
                return Optional.empty();
            }
            clock.sleepUntil(clock.nanos() + POLL_NANOS);
        }
    }

    private static String hint(Button button) {
        return switch (button) {
            case SOFT_DROP -> " (Down on a stick, or the only drop button)";
            case HARD_DROP -> " (Up on a stick)";
            case ROTATE_CW -> " (clockwise, or the only turn button)";
            case ROTATE_CCW -> " (anticlockwise)";
            case ROTATE_HALF -> " (a half turn; most cabinets have none)";
            case COIN -> " (or put a coin in)";
            case LEFT, RIGHT, HOLD, START, SERVICE -> "";
        };
    }
}
