package dev.wallkick.firmware.tool.setup;

/** What the person saw fits no panel that the wizard knows. The message says what to check before another try. */
final class DeadEndException extends Exception {
    private static final long serialVersionUID = 1;

    DeadEndException(String advice) {
        super(advice);
    }
}
