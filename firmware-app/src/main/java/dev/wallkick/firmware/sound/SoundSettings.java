package dev.wallkick.firmware.sound;

/**
 * The config's {@code [sound]} table.
 *
 * @param pin the buzzer's BCM number, or {@link #NO_BUZZER}
 * @param volume in percent
 * @param music whether the tune plays during a game
 * @param output the speaker's ALSA device, or empty for none
 */
public record SoundSettings(int pin, int volume, boolean music, String output) {
    public static final int NO_BUZZER = -1;
    public static final SoundSettings DEFAULT = new SoundSettings(NO_BUZZER, 60, true, "");
}
