package dev.wallkick.sim.swing;

import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.swing.AbstractButton;

/** Finds the parts of a window. */
final class Parts {
    private Parts() {}

    /** The part with that name, or the button with that text. */
    static <T extends Component> T find(Component root, Class<T> type, String name) {
        return within(root)
                .filter(part -> name.equals(part instanceof AbstractButton button ? button.getText() : part.getName()))
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow(() -> new AssertionError("The window has no " + name));
    }

    static Stream<Component> within(Component root) {
        Stream<Component> children =
                root instanceof Container container ? Arrays.stream(container.getComponents()) : Stream.empty();
        return Stream.concat(Stream.of(root), children.flatMap(Parts::within));
    }
}
