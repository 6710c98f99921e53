package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.render.MatchView;
import dev.wallkick.firmware.render.layout.Layout;
import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.sound.Sound;
import java.util.function.IntConsumer;

/** A match as it is seen and heard. */
public final class MatchPresenter {
    public final Match match;
    public final Layout layout;
    public final MatchView view;
    final Sound sound;
    private final int playersHeard;
    public final IntConsumer apply;

    /** The first so many players make sounds. */
    public MatchPresenter(Match match, Layout layout, LookSettings look, Sound sound, int playersHeard) {
        this.match = match;
        this.layout = layout;
        this.view = new MatchView(layout, look, match);
        this.sound = sound;
        this.playersHeard = playersHeard;
        this.apply = input -> {
            match.apply(input);
            observe();
        };
    }

    /** Plays one tick of a match that nobody records. A replay that has run out only finishes its animations. */
    public void play(InputSource source) {
        InputFeed.drain(source, apply);
        if (!(source instanceof Playback playback && playback.isFinished())) {
            match.tick();
            observe();
        }
        view.tick();
    }

    /** Must follow every input and tick that reaches the match some other way. */
    void observe() {
        view.observe();
        sound.hear(match, playersHeard);
        if (playersHeard > 0 && view.sawRecordFall()) {
            sound.announce(Cue.PAST_RECORD);
        }
    }
}
