package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.ui.service.Bench.repeat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.visit.owner.Coins;
import dev.wallkick.firmware.visit.owner.Owners;
import org.junit.jupiter.api.Test;

class CoinsTest {
    private final Bench bench = new Bench(Owners.charging(3));
    private final Coins coins = bench.coins;

    @Test
    void everyThirdPulseMakesACredit() {
        for (int credits : new int[] {0, 0, 1, 1}) {
            coins.pulse();
            assertThat(coins.credits()).isEqualTo(credits);
        }
        assertThat(coins.partPulses()).isOne();
    }

    @Test
    void creditsAndPartCreditsSurviveARestart() {
        repeat(5, coins::pulse);
        Coins restarted = bench.restarted().coins;
        restarted.pulse();
        assertThat(restarted.credits()).isEqualTo(2);
    }

    @Test
    void twoPlayersPayBothOrNothing() {
        repeat(3, coins::pulse);
        assertThat(coins.pay(2)).isFalse();
        assertThat(coins.pay(1)).isTrue();
        assertThat(coins.canPay(1)).isFalse();
        assertThat(bench.restarted().coins.credits()).isZero();
    }

    @Test
    void loweringThePriceLosesNoPulse() {
        repeat(2, coins::pulse);
        bench.adjustments.pulsesPerCredit.turnTo(0);
        coins.pulse();
        assertThat(coins.credits()).isEqualTo(3);
    }

    @Test
    void freePlayAuditsCoinsAndLeavesPaidCreditsAlone() {
        repeat(3, coins::pulse);
        bench.adjustments.freePlay.turnTo(1);
        repeat(3, coins::pulse);
        assertThat(coins.pay(2)).isTrue();
        assertThat(coins.credits()).isOne();
        assertThat(bench.store.ledger().coins()).isEqualTo(6);
    }
}
