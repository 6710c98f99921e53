package dev.wallkick.firmware.text;

/** Checks the version that a typed file gives. */
final class FormatVersion {
    private FormatVersion() {}

    /** The rest of a newer file may mean anything, so its version is the only problem reported. */
    static void check(String file, int line, String kind, Object typed, int newest) throws BadInputException {
        Integer version = Values.wholeNumber(typed, 1, Integer.MAX_VALUE);
        if (version == null) {
            throw Problems.ofLine(
                    file, line, "version", Values.describe(typed) + " is not a version", "Write " + newest);
        } else if (version > newest) {
            String cause = "this " + kind + " is of version " + version + ", and this Wallkick reads version " + newest;
            throw Problems.ofLine(file, line, "version", cause, "Upgrade Wallkick");
        }
    }
}
