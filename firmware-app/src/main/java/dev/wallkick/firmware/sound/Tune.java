package dev.wallkick.firmware.sound;

/** A piece of music in four parts, written out in steps of a sixteenth note. */
final class Tune {
    /** In a pitched part, the note before goes on. */
    static final int HOLD = 0;

    static final int STEPS_PER_BEAT = 4;

    private static final int STEPS_PER_BAR = 4 * STEPS_PER_BEAT;
    private static final int BARS_PER_SECTION = 8;
    private static final int STEPS_PER_SECTION = BARS_PER_SECTION * STEPS_PER_BAR;

    /** A chord's root is the first such note from here up: G2 for the bass, and F3 for the harmony. */
    private static final int LOWEST_BASS = 2 * Melody.OCTAVE + 7;

    private static final int LOWEST_HARMONY = 3 * Melody.OCTAVE + 5;

    /**
     * Eight bars.
     *
     * @param lead a {@link Melody}, with lengths in eighths
     * @param chords one for each bar, such as {@code Dm}, or one for each half, such as {@code Dm/C}
     */
    record Section(String lead, String chords, Groove groove) {
        Section in(Groove other) {
            return new Section(lead, chords, other);
        }
    }

    /**
     * How each bar is accompanied, with a character for each step. In a pitched part 1, 3, 5 and 8 are the chord's
     * root, third, fifth and octave, a dot holds and a dash rests. Drums are the letters of a {@link DrumKit}, and the
     * fill stands in for them in a section's last bar.
     */
    record Groove(String harmony, String bass, String drums, String fill) {}

    private final Section[] sections;
    final int beatsPerMinute;
    final int[] lead;
    final int[] harmony;
    final int[] bass;
    final char[] drums;

    Tune(int beatsPerMinute, Section... sections) {
        this.beatsPerMinute = beatsPerMinute;
        this.sections = sections;
        int steps = sections.length * STEPS_PER_SECTION;
        lead = new int[steps];
        harmony = new int[steps];
        bass = new int[steps];
        drums = new char[steps];
        for (int index = 0; index < sections.length; index++) {
            writeLead(new Melody(sections[index].lead()), index * STEPS_PER_SECTION);
            writeAccompaniment(sections[index], index * STEPS_PER_SECTION);
        }
    }

    /** Another tune in the same key. It has its own theme, first and second, and then goes on as this one does. */
    Tune openedBy(int tempo, Groove first, Groove second, String chords, String theme) {
        Section[] changed = sections.clone();
        changed[0] = new Section(theme, chords, first);
        changed[1] = changed[0].in(second);
        return new Tune(tempo, changed);
    }

    int steps() {
        return lead.length;
    }

    private void writeLead(Melody melody, int first) {
        int step = first;
        for (int note = 0; note < melody.pitches.length; note++) {
            lead[step] = melody.pitches[note];
            step += melody.lengths[note] * STEPS_PER_BEAT / 2;
        }
        if (step != first + STEPS_PER_SECTION) {
            throw new IllegalArgumentException("A section's lead has " + (step - first) + " steps");
        }
    }

    private void writeAccompaniment(Section section, int first) {
        Groove groove = section.groove();
        String[] bars = section.chords().split(" ", -1);
        for (int bar = 0; bar < BARS_PER_SECTION; bar++) {
            String[] chords = bars[bar].split("/", -1);
            for (int at = 0; at < STEPS_PER_BAR; at++) {
                int step = first + bar * STEPS_PER_BAR + at;
                String chord = chords[at * chords.length / STEPS_PER_BAR];
                harmony[step] = chordTone(groove.harmony().charAt(at), chord, LOWEST_HARMONY);
                bass[step] = chordTone(groove.bass().charAt(at), chord, LOWEST_BASS);
                drums[step] = (bar == BARS_PER_SECTION - 1 ? groove.fill() : groove.drums()).charAt(at);
            }
        }
    }

    private static int chordTone(char mark, String chord, int lowest) {
        int root = lowest + Math.floorMod(Melody.semitone(chord) - lowest, Melody.OCTAVE);
        return switch (mark) {
            case '1' -> root;
            case '3' -> root + (chord.endsWith("m") ? 3 : 4);
            case '5' -> root + 7;
            case '8' -> root + Melody.OCTAVE;
            case '.' -> HOLD;
            default -> Melody.REST;
        };
    }
}
