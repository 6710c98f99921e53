package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.operator.Coins;
import dev.wallkick.firmware.render.LookSettings;
import dev.wallkick.firmware.render.Theme;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Button;

/** What all screens share, and the one that is on show. */
final class Stage {
    final FlowSettings settings;
    final FlowParts parts;
    final Store store;
    final Sound sound;
    final Coins coins;
    final Catalogue catalogue;
    final Showcase showcase;
    final Seeds seeds;
    final Page page;
    final HeldButtons held = new HeldButtons();

    private LookSettings look;
    private Screen screen;
    private long idleTicks;

    Stage(FlowSettings settings, FlowParts parts) {
        this.settings = settings;
        this.parts = parts;
        store = parts.store();
        sound = parts.sound();
        coins = new Coins(store, parts.adjustments());
        catalogue = new Catalogue(settings, parts);
        showcase = new Showcase(catalogue, store);
        seeds = new Seeds(parts.entropy());
        look = parts.look();
        page = new Page(parts.width(), parts.height(), parts.mono(), look.theme());
        screen = new TitleScreen(this);
        followAdjustments();
    }

    Screen screen() {
        return screen;
    }

    void show(Screen next) {
        screen = next;
    }

    void tick() {
        idleTicks++;
        screen.advance();
    }

    void notePress() {
        idleTicks = 0;
    }

    /** The ticks since a button was last pressed, on whichever screen. During a press, the rest that came before it. */
    long idleTicks() {
        return idleTicks;
    }

    /** Ends a visit. A game in progress is saved, and the visitor's choices are forgotten. */
    void showTitle() {
        closeRound();
        show(new TitleScreen(this));
    }

    void closeRound() {
        screen.abandon();
    }

    LookSettings look() {
        return look;
    }

    /** Takes up what the service menu has changed. */
    void followAdjustments() {
        sound.setVolume(parts.adjustments().volume());
        String name = parts.adjustments().theme();
        if (!name.equals(look.theme().name())) {
            Theme configured = parts.look().theme();
            look = look.withTheme(
                    name.equals(configured.name()) ? configured : parts.themes().apply(name));
            page.setTheme(look.theme());
        }
    }

    /** What a press means in a menu. The second half of a stick's diagonal means nothing. */
    Key keyOf(int seat, Button button) {
        Key key = Key.of(settings.scheme(), button);
        if (key.isChoosing() && settings.scheme().hasStick()) {
            boolean diagonal = (button == Button.LEFT || button == Button.RIGHT)
                    ? held.isDown(seat, Button.HARD_DROP) || held.isDown(seat, Button.SOFT_DROP)
                    : held.isDown(seat, Button.LEFT) || held.isDown(seat, Button.RIGHT);
            return diagonal ? Key.NONE : key;
        }
        return key;
    }
}
