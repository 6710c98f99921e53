package dev.wallkick.firmware.store.value;

/**
 * What a game for two adds to the first player's {@link Result}.
 *
 * @param attack the rows that the first player sent
 * @param rival the second player's name
 * @param bot which bot that was, or empty for a person
 * @param winner 1 or 2, or 0 for nobody
 */
public record Duel(
        int attack, String rival, String bot, long rivalScore, int rivalLines, int rivalAttack, int winner) {}
