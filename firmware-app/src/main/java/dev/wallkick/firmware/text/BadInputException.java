package dev.wallkick.firmware.text;

import java.util.List;

/** Input that cannot be used. Commands print the message as it is, with no stack trace, and exit with 2. */
public final class BadInputException extends Exception {
    private static final long serialVersionUID = 1;

    /** One problem, as {@code file:line: key: cause. fix}. */
    public BadInputException(String problem) {
        super(problem);
    }

    /** Several problems, one to a line. */
    public BadInputException(List<String> problems) {
        super(String.join("\n", problems));
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
