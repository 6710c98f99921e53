package dev.wallkick.firmware.sound;

/** A line of notes, read from words such as {@code C#5:4}: a pitch or {@code -} for a rest, and a length. */
final class Melody {
    private static final String SEMITONES = "C D EF G A B";
    private static final int A4_SEMITONE = 4 * 12 + 9;
    private static final double A4_HERTZ = 440;

    private final int[] hertz;
    private final int[] lengths;

    Melody(String score) {
        String[] notes = score.strip().replace('\n', ' ').split(" ", -1);
        hertz = new int[notes.length];
        lengths = new int[notes.length];
        for (int index = 0; index < notes.length; index++) {
            int colon = notes[index].indexOf(':');
            hertz[index] = hertzOf(notes[index].substring(0, colon));
            lengths[index] = Integer.parseInt(notes[index].substring(colon + 1));
        }
    }

    private static int hertzOf(String pitch) {
        if (pitch.equals("-")) {
            return 0;
        }
        int octave = pitch.charAt(pitch.length() - 1) - '0';
        int semitone = octave * 12 + SEMITONES.indexOf(pitch.charAt(0)) + (pitch.charAt(1) == '#' ? 1 : 0);
        return (int) Math.round(A4_HERTZ * Math.pow(2, (semitone - A4_SEMITONE) / 12.0));
    }

    int notes() {
        return hertz.length;
    }

    /** 0 for a rest. */
    int hertz(int note) {
        return hertz[note];
    }

    int length(int note) {
        return lengths[note];
    }
}
