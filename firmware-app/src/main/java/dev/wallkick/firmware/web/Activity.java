package dev.wallkick.firmware.web;

/** What the cabinet is doing, in the page's words. */
public enum Activity {
    IDLE("Ready", ""),
    DEMO("Demo", ""),
    REPLAY("Replay", ""),
    CLOSED("Closed", "Come back in opening hours"),
    ASLEEP("Asleep", "Press any button to wake it"),
    SERVICE("In service", "The owner is at work"),
    MENU("In use", "Someone is in the menu"),
    COIN("Insert coin", "Someone is about to play"),
    TOURNAMENT("Tournament", ""),
    COUNTDOWN("Get ready", ""),
    PLAYING("Live", ""),
    PAUSED("Paused", ""),
    FINISHED("Finished", "");

    final String words;
    final String hint;

    Activity(String words, String hint) {
        this.words = words;
        this.hint = hint;
    }
}
