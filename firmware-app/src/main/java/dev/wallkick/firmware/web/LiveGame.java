package dev.wallkick.firmware.web;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.visit.Round;
import org.jspecify.annotations.Nullable;

/**
 * Hands what is on show from the frame thread to the server, as JSON. The two take turns with one buffer: the server
 * asks, the next frame fills it, and nothing is done while no one asks.
 */
public final class LiveGame {
    /** Two of the largest fields take about half of this, so the buffer never grows. */
    private static final int CAPACITY = 4096;

    private final StringBuilder json = new StringBuilder(CAPACITY);
    private final MatchJson matches = new MatchJson(json);
    private volatile boolean asked;

    /** It never changes, so the server can write it out at leisure. */
    volatile @Nullable Tournament tournament;

    /** Returns what the last asking brought and asks again, or returns null if no frame has answered yet. */
    @Nullable
    String takeAndAsk() {
        if (asked) {
            return null;
        }
        String taken = json.isEmpty() ? null : json.toString();
        asked = true;
        return taken;
    }

    public boolean isAsked() {
        return asked;
    }

    /**
     * Answers the server, which must have asked. It neither waits nor allocates.
     *
     * @param invitation how to start a game, or empty unless the cabinet is free
     */
    public void answer(
            Activity activity,
            String invitation,
            @Nullable Match match,
            @Nullable Round round,
            LookSettings look,
            @Nullable Tournament latest) {
        tournament = latest;
        json.setLength(0);
        json.append("{\"bout\":").append(round != null && round.selection.fixture() != null);
        matches.quote("state", activity.name());
        matches.quote("words", activity.words);
        matches.quote("hint", activity.hint);
        matches.quote("invitation", invitation);
        json.append(",\"sides\":[").append(look.theme().player(0));
        json.append(',').append(look.theme().player(1)).append(']');
        if (match != null) {
            json.append(",\"match\":");
            matches.write(match, round, look);
        }
        json.append('}');
        asked = false;
    }
}
