package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.util.List;

/**
 * One thing that the wizard asks about.
 *
 * @param settings the tables, or keys as {@code table.key}, that its answers replace. The rest of an old config is kept.
 */
record Topic(Questions questions, List<String> settings) {
    /** Asks, and writes the answers into the draft. */
    interface Questions {
        void ask(ConfigDraft draft) throws BadInputException, IOException, DeadEndException;
    }

    Topic(Questions questions, String... settings) {
        this(questions, List.of(settings));
    }
}
