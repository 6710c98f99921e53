package dev.wallkick.firmware.sound;

import static dev.wallkick.hal.SampleSource.SAMPLES_PER_SECOND;

import dev.wallkick.firmware.engine.Match;

/** Plays several cues at once, a sample at a time. When every voice is busy, the least important gives way. */
final class EffectVoices {
    private static final int SAMPLES_PER_TICK = SAMPLES_PER_SECOND / Match.TICKS_PER_SECOND;
    private static final int VOICES = 8;
    private static final float MELODY_LEVEL = 0.26f;

    /** For harmonies, and for the sounds that come with every press. */
    private static final float SOFT_LEVEL = 0.15f;

    private static final float DRUM_LEVEL = 0.28f;

    private static final class Channel {
        final Voice voice = new Voice(Voice.Timbre.EFFECT);
        final MelodyCursor cursor = new MelodyCursor();
        int importance;
        int line;
        int samplesToTick;
        float level;

        int claim() {
            return cursor.isPlaying() ? importance : Integer.MIN_VALUE;
        }

        float next() {
            if (cursor.isPlaying() && --samplesToTick < 0) {
                samplesToTick = SAMPLES_PER_TICK - 1;
                if (cursor.tick()) {
                    voice.play(cursor.pitch());
                }
            }
            return level * voice.next();
        }
    }

    private final Channel[] channels = new Channel[VOICES];
    private final DrumKit drums = new DrumKit();

    EffectVoices() {
        for (int index = 0; index < VOICES; index++) {
            channels[index] = new Channel();
        }
    }

    void play(Cue cue, int semitonesUp) {
        drums.strike(cue.drum);
        Melody[] lines = cue.lines;
        for (int line = 0; line < lines.length; line++) {
            Channel channel = channelFor(cue, line);
            if (channel.claim() <= cue.importance()) {
                channel.importance = cue.importance();
                channel.line = line;
                channel.level = line > 0 || cue.importance() < Cue.LOCK.importance() ? SOFT_LEVEL : MELODY_LEVEL;
                channel.samplesToTick = 0;
                channel.cursor.start(lines[line], semitonesUp);
                channel.voice.play(channel.cursor.pitch());
            }
        }
    }

    /** A cue that comes again starts over, and does not pile up on itself. */
    private Channel channelFor(Cue cue, int line) {
        Channel weakest = channels[0];
        for (Channel channel : channels) {
            if (channel.claim() == cue.importance() && channel.line == line) {
                return channel;
            }
            weakest = channel.claim() < weakest.claim() ? channel : weakest;
        }
        return weakest;
    }

    void stop() {
        for (Channel channel : channels) {
            channel.cursor.stop();
            channel.voice.play(Melody.REST);
        }
    }

    float next() {
        float sum = DRUM_LEVEL * drums.next();
        for (Channel channel : channels) {
            sum += channel.next();
        }
        return sum;
    }
}
