package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.rules.Rules;
import java.lang.reflect.Method;
import java.util.Locale;

/** A match in the engine of release 1.1.0 with one of its bots, from a class loader that holds that release's jar. */
final class ReleaseTwo {
    private static final String ROOT = "dev.wallkick.firmware.";

    /** Ten minutes. Two bots that have both reached the top speed may never finish. */
    private static final int LONGEST_MATCH = 600 * Match.TICKS_PER_SECOND;

    private final MatchSetup setup;
    private final Object match;
    private final Object bot;
    private final Method nextInput;
    private final Method apply;
    private final Method tick;

    ReleaseTwo(ClassLoader jar, Mode mode, long seed, int player, Pace pace) throws ReflectiveOperationException {
        setup = new MatchSetup(mode, Rules.named("modern-2"), seed);
        Class<?> rules = jar.loadClass(ROOT + "engine.Rules");
        Class<?> setups = jar.loadClass(ROOT + "engine.MatchSetup");
        Class<?> matches = jar.loadClass(ROOT + "engine.Match");
        Class<?> paces = jar.loadClass(ROOT + "bot.Pace");
        Object oldMode =
                constant(jar.loadClass(ROOT + "engine.mode.Modes"), mode.id().toUpperCase(Locale.ROOT));
        match = matches.getConstructor(setups)
                .newInstance(setups.getConstructor(jar.loadClass(ROOT + "engine.Mode"), rules, long.class)
                        .newInstance(oldMode, constant(rules, "STANDARD"), seed));
        bot = jar.loadClass(ROOT + "bot.Bot")
                .getConstructor(matches, int.class, paces)
                .newInstance(match, player, constant(paces, pace.name()));
        nextInput = bot.getClass().getMethod("nextInput");
        apply = matches.getMethod("apply", int.class);
        tick = matches.getMethod("tick");
    }

    private static Object constant(Class<?> owner, String name) throws ReflectiveOperationException {
        return owner.getField(name).get(null);
    }

    /** Lets its bot press, and runs one tick. */
    void tick() throws ReflectiveOperationException {
        for (int input = (int) nextInput.invoke(bot); input != Input.NONE; input = (int) nextInput.invoke(bot)) {
            apply.invoke(match, input);
        }
        tick.invoke(match);
    }

    /** Plays against today's bot, which needs today's engine. Both engines get every press, and must agree. */
    Match playAgainst(Pace pace, int player) throws ReflectiveOperationException {
        Match twin = new Match(setup);
        InputSource rival = new Bot(twin, player, pace);
        while (!twin.isOver() && twin.ticks() < LONGEST_MATCH) {
            for (int input = (int) nextInput.invoke(bot); input != Input.NONE; input = (int) nextInput.invoke(bot)) {
                apply.invoke(match, input);
                twin.apply(input);
            }
            for (int input = rival.nextInput(); input != Input.NONE; input = rival.nextInput()) {
                apply.invoke(match, input);
                twin.apply(input);
            }
            tick.invoke(match);
            twin.tick();
        }
        if (twin.hash() != (long) match.getClass().getMethod("hash").invoke(match)) {
            throw new IllegalStateException("The two engines played different games on seed " + setup.seed());
        }
        return twin;
    }
}
