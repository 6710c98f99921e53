package dev.wallkick.firmware.web;

import dev.wallkick.firmware.engine.Match;
import org.jspecify.annotations.Nullable;

/**
 * Hands the match on show from the frame thread to the server, as JSON. The two take turns with one buffer: the server
 * asks, the next frame fills it, and nothing is done while no one asks.
 */
final class LiveGame {
    /** Two of the largest fields take under half of this, so the buffer never grows. */
    private static final int CAPACITY = 4096;

    private final StringBuilder json = new StringBuilder(CAPACITY).append("null");
    private final MatchJson matches = new MatchJson(json);
    private volatile boolean asked;

    /** Returns what the last asking brought and asks again, or returns null if no frame has answered yet. */
    @Nullable
    String takeAndAsk() {
        if (asked) {
            return null;
        }
        String taken = json.toString();
        asked = true;
        return taken;
    }

    /** Mode ids, labels and screen names are our own words, and need no escaping. */
    void offer(@Nullable Match match, String screenName) {
        if (!asked) {
            return;
        }
        json.setLength(0);
        if (match == null) {
            json.append("null");
        } else {
            matches.write(match);
            json.setLength(json.length() - 1);
            json.append(",\"screen\":\"").append(screenName).append("\"}");
        }
        asked = false;
    }
}
