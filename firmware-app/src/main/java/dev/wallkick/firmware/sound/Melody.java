package dev.wallkick.firmware.sound;

/** A line of notes, read from words such as {@code C#5:4}: a pitch or {@code -} for a rest, and a length. */
final class Melody {
    /** Other pitches are semitones above C0. */
    static final int REST = -1;

    static final int OCTAVE = 12;

    private static final String SEMITONES = "C D EF G A B";
    private static final int A4 = 4 * OCTAVE + 9;
    private static final double A4_HERTZ = 440;

    final int[] pitches;
    final int[] lengths;

    Melody(String score) {
        String[] notes = score.strip().replace('\n', ' ').split(" ", -1);
        pitches = new int[notes.length];
        lengths = new int[notes.length];
        for (int index = 0; index < notes.length; index++) {
            String note = notes[index];
            int colon = note.indexOf(':');
            pitches[index] = note.startsWith("-") ? REST : (note.charAt(colon - 1) - '0') * OCTAVE + semitone(note);
            lengths[index] = Integer.parseInt(note.substring(colon + 1));
        }
    }

    /** How far above C the name of a note or a chord is. */
    static int semitone(String name) {
        return SEMITONES.indexOf(name.charAt(0)) + (name.startsWith("#", 1) ? 1 : 0);
    }

    /** 0 for a rest. */
    static float hertz(int pitch) {
        return pitch == REST ? 0 : (float) (A4_HERTZ * Math.pow(2, (pitch - A4) / (double) OCTAVE));
    }
}
