package dev.wallkick.hal;

/** The live state of the control panel, for a switch test. Any thread may ask; no call blocks or allocates. */
public interface Switches {
    /** Why a switch is being ignored. A fault clears once the switch behaves again. */
    enum Fault {
        NONE,
        /** It has stayed down for longer than a player holds a button. */
        STUCK,
        /** It closes more often than a finger can press it. */
        FLOODING
    }

    /** Whether a GPIO pin or a USB control stands for this button. */
    boolean isWired(int player, Button button);

    /** Whether its switch is closed now, even if it is being ignored. */
    boolean isDown(int player, Button button);

    /** Whether its GPIO switch was closed when the firmware started. That closure gives no edges. */
    boolean wasDownAtPowerOn(int player, Button button);

    Fault fault(int player, Button button);

    /** How many of the configured USB devices cannot be read now. */
    int unpluggedDevices();

    /** How many times the device that this player was steering with has been unplugged or switched off. */
    int losses(int player);

    /** Whether this player's last hard drop was the Up of a stick or D-pad. A pin or a plain key cannot tell. */
    boolean dropsWithStick(int player, boolean ifUnknown);
}
