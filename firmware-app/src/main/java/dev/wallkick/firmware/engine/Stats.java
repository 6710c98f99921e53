package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.SeededRandom;
import dev.wallkick.firmware.engine.rules.Scoring;

/** One player's score and counts. */
public final class Stats {

    private final Scoring scoring;
    private int lines;
    private int pieces;
    private int tSpins;
    private int backToBacks;
    private int quads;
    private int attack;
    private int combo = -1;
    private int longestCombo;
    private int drought;
    private int longestDrought;

    Stats(Scoring scoring) {
        this.scoring = scoring;
    }

    public long score() {
        return scoring.score;
    }

    public int level() {
        return scoring.level;
    }

    /** How far on the game is, from 1, on the scale of the modern levels. A rise is a {@link Report#LEVEL_UP}. */
    public int stage() {
        return scoring.stage();
    }

    /** The way to the next stage, from 0 to 99. */
    public int stagePercent() {
        return scoring.stagePercent(lines);
    }

    /** Under the arcade rules, the next level that only a clear can reach, such as 400. Otherwise 0. */
    public int levelStop() {
        return scoring.levelStop();
    }

    /** From "9" to "1", "S1" to "S9" and "GM" under the arcade rules, and empty under the others. */
    public String grade() {
        return scoring.grade();
    }

    public int lines() {
        return lines;
    }

    /** The pieces locked. */
    public int pieces() {
        return pieces;
    }

    /** The T-spins, full or mini, that cleared lines. */
    public int tSpins() {
        return tSpins;
    }

    /** The clears in a row, up to the latest, that earned the back-to-back bonus. */
    public int backToBacks() {
        return backToBacks;
    }

    /** The share of the lines that were cleared four at a time. */
    int quadPercent() {
        return lines == 0 ? 0 : (quads * Piece.CELLS * 100 + lines / 2) / lines;
    }

    /** The rows of garbage sent, after cancelling. They count with no rival too. */
    public int attack() {
        return attack;
    }

    /** The highest {@link Lock#combo} so far, and at least 0. */
    int longestCombo() {
        return longestCombo;
    }

    /** The most pieces in a row that were not an I. */
    int longestDrought() {
        return longestDrought;
    }

    void addAttack(int rows) {
        attack += rows;
    }

    /** Counts a lock at that tick of the game, and writes into it what it earned. */
    void count(Lock lock, int tick) {
        combo = lock.lines() > 0 ? combo + 1 : -1;
        lock.setCombo(combo);
        pieces++;
        lines += lock.lines();
        scoring.count(lock, lines, tick);
        tSpins += lock.isSpinClear() ? 1 : 0;
        if (lock.lines() > 0) {
            backToBacks = lock.isBackToBack() ? backToBacks + 1 : 0;
        }
        quads += lock.lines() == Piece.CELLS ? 1 : 0;
        longestCombo = Math.max(longestCombo, lock.combo());
        drought = lock.piece().index() == Piece.I.index() ? 0 : drought + 1;
        longestDrought = Math.max(longestDrought, drought);
    }

    void copyFrom(Stats other) {
        scoring.copyFrom(other.scoring);
        lines = other.lines;
        pieces = other.pieces;
        tSpins = other.tSpins;
        backToBacks = other.backToBacks;
        quads = other.quads;
        attack = other.attack;
        combo = other.combo;
        longestCombo = other.longestCombo;
        drought = other.drought;
        longestDrought = other.longestDrought;
    }

    long mixInto(long hash) {
        hash = SeededRandom.mix(SeededRandom.mix(hash, score()), lines);
        return SeededRandom.mix(SeededRandom.mix(hash, pieces), tSpins);
    }
}
