package dev.wallkick.hal.hub75;

/** Panels that our driver cannot refresh. The message is the cause alone, to go inside a sentence. */
public final class UnsupportedPanelException extends Exception {
    private static final long serialVersionUID = 1;

    public UnsupportedPanelException(String cause) {
        super(cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
