package dev.wallkick.firmware.sound;

/** Every cue's notes, read once, so that playing one allocates nothing. */
final class CueMelodies {
    private final Melody[][] lines = new Melody[Cue.values().length][];

    CueMelodies() {
        for (Cue cue : Cue.values()) {
            String[] scores = cue.score.split("\n", -1);
            lines[cue.ordinal()] = new Melody[scores.length];
            for (int line = 0; line < scores.length; line++) {
                lines[cue.ordinal()][line] = new Melody(scores[line]);
            }
        }
    }

    /** The melody, then any harmonies. */
    Melody[] lines(Cue cue) {
        return lines[cue.ordinal()];
    }
}
