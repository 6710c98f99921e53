package dev.wallkick.firmware.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The code on the panel, those that it has just replaced, and who has to wait for guessing wrong. */
final class JoinCodes {
    private static final int CODES = 1_000_000;
    private static final long LIFE = SECONDS.toNanos(120);
    /** Even one that has been used stays this long on the panel, which bounds how many are good at once. */
    private static final long SHORTEST_LIFE = SECONDS.toNanos(10);

    private static final long GRACE = SECONDS.toNanos(45);
    private static final int FREE_GUESSES = 3;
    private static final int MOST_DOUBLINGS = 6;
    private static final long FORGIVEN = SECONDS.toNanos(600);
    private static final int MOST_GUESSERS = 256;
    private static final long GUESS_COST = SECONDS.toNanos(2);
    private static final long GUESS_ALLOWANCE = 20 * GUESS_COST;

    private record Guesser(int wrong, long at) {}

    private final Map<String, Long> replacedAt = new HashMap<>();
    private final Map<String, Guesser> guessers = new LinkedHashMap<>();
    /** First guesses have an allowance apart from later ones, so that those who keep guessing bar no newcomer. */
    private final long[] paidUntil;
    /** Made at first use, which is off the frame thread. */
    private @Nullable SecureRandom random;

    private String code = "";
    private long madeAt;
    private boolean used;

    JoinCodes(long now) {
        paidUntil = new long[] {now, now};
    }

    String current(long now) {
        if (code.isEmpty() || now - madeAt >= (used ? SHORTEST_LIFE : LIFE)) {
            replacedAt.values().removeIf(at -> now - at >= GRACE);
            replacedAt.put(code, now);
            code = Integer.toString(CODES + random().nextInt(CODES)).substring(1);
            madeAt = now;
            used = false;
        }
        return code;
    }

    /** Zero or less if that address may try now. */
    long nanosToWait(String address, long now) {
        Guesser guesser = guesser(address, now);
        int doublings = Math.min(guesser.wrong - FREE_GUESSES, MOST_DOUBLINGS);
        long own = doublings < 0 ? 0 : guesser.at + SECONDS.toNanos(1L << doublings) - now;
        return Math.max(own, paidUntil[Math.min(guesser.wrong, 1)] - GUESS_ALLOWANCE - now);
    }

    boolean accepts(String address, String typed, long now) {
        Long replaced = replacedAt.get(typed);
        if (!typed.isEmpty() && (typed.equals(code) || (replaced != null && now - replaced < GRACE))) {
            used |= typed.equals(code);
            return true;
        }
        int wrong = guesser(address, now).wrong;
        int allowance = Math.min(wrong, 1);
        paidUntil[allowance] = now + Math.max(paidUntil[allowance] - now, 0) + GUESS_COST;
        guessers.remove(address);
        guessers.put(address, new Guesser(wrong + 1, now));
        if (guessers.size() > MOST_GUESSERS) {
            guessers.remove(guessers.keySet().iterator().next());
        }
        return false;
    }

    String newToken() {
        return HexFormat.of().toHexDigits(random().nextLong()) + HexFormat.of().toHexDigits(random().nextLong());
    }

    private Guesser guesser(String address, long now) {
        Guesser known = guessers.get(address);
        return known == null || now - known.at >= FORGIVEN ? new Guesser(0, now) : known;
    }

    private SecureRandom random() {
        if (random == null) {
            random = new SecureRandom();
        }
        return random;
    }
}
