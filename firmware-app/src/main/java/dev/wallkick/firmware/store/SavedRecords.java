package dev.wallkick.firmware.store;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The records of a folder or a backup, read without changing anything. */
final class SavedRecords implements Mirror.Memory {
    private static final String FROM_OTHER_COPY = "These scores come from the other copy.";

    private final List<String> warnings = new ArrayList<>();
    private Records records = Records.EMPTY;

    /**
     * Reads the score files.
     *
     * @param pathOf gives the path to print for a file's name
     * @throws BadInputException if a file is of a newer format, or if there is damage and no sound copy
     */
    SavedRecords(Storage storage, UnaryOperator<String> pathOf) throws IOException, BadInputException {
        Mirror mirror = new Mirror(storage, this);
        try {
            mirror.read();
        } catch (NewerFormatException newer) {
            throw new BadInputException(pathOf.apply(newer.file()) + ": " + newer.causeAndFix());
        } catch (IOException unreadable) {
            if (!mirror.hasSoundCopy()) {
                throw unreadable;
            }
            warnings.add(unreadable.getMessage() + ". " + FROM_OTHER_COPY);
        }
        boolean hasSoundCopy = mirror.hasSoundCopy();
        String outcome = hasSoundCopy
                ? FROM_OTHER_COPY
                : "Restore a sound backup, or start the cabinet, which sets it aside and begins afresh.";
        for (ScoreFile file : mirror.files()) {
            if (file.isDamaged()) {
                warnings.add(pathOf.apply(file.name()) + ": the file is damaged. " + outcome);
            }
        }
        if (!hasSoundCopy && !warnings.isEmpty()) {
            throw new BadInputException(warnings);
        }
    }

    Records records() {
        return records;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public Records join(Records base, Records found) {
        records = Merge.of(base, records, found);
        return found;
    }
}
