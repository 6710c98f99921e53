package dev.wallkick.sim.flow;

import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static dev.wallkick.hal.Button.SOFT_DROP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.store.tournament.Bout;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.visit.controls.Scheme;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A knockout of eleven, through the contacts of a whole cabinet. Of any two, the earlier in the alphabet plays better. */
class KnockoutEveningTest {
    private static final List<String> INVITED =
            List.of("BAA", "BAB", "BAC", "BBA", "BBB", "BBC", "BCA", "BCB", "CAA", "CAB");
    private static final String LATE = "ACE";

    private Visitor room;

    @Test
    void twoSeatsPlayVersus() throws Exception {
        room = new Visitor("hub75 64 64", Visitor.wiring(Scheme.STICK_AB) + Visitor.secondStick(), Launch.ATTRACT);
        evening("VERSUS", 1);
    }

    @Test
    void fourButtonsTakeTurns() throws Exception {
        room = new Visitor("ws2812 10 20", Visitor.wiring(Scheme.FOUR_BUTTON), Launch.ATTRACT);
        evening("ULTRA", 2);
    }

    private void evening(String game, int gamesPerBout) throws Exception {
        room.pass(100).tap(RIGHT).pick("MORE", "TOURNEY", "KNOCKOUT", game, "WIN");
        for (String name : INVITED) {
            room.sees("menu-entrants").pick("ADD");
            dial(name);
        }
        room.pick("START").sees("call");
        assertThat(tournament().names()).containsExactlyInAnyOrderElementsOf(INVITED);

        // The wrong one wins the first bout, and it is played again.
        Bout first = tournament().next();
        playBout(worseOf(first));
        for (int played = 0; played < gamesPerBout; played++) {
            room.tap(RIGHT).pick("TAKE BACK", "YES").sees("call");
        }
        assertThat(tournament().next()).isEqualTo(first);
        playBout(betterOf(first));

        room.tap(RIGHT).pick("JOIN");
        dial(LATE);
        room.sees("call");
        assertThat(tournament().names()).hasSize(11).contains(LATE);

        for (int bouts = 1; bouts < 10; bouts++) {
            if (bouts == 4) {
                cutThePowerInAGame();
            }
            playBout(betterOf(tournament().next()));
        }
        room.sees("podium");

        Tournament saved = room.onDisk().tournament();
        assertThat(saved.podium())
                .hasSize(4)
                .startsWith(LATE)
                .isEqualTo(tournament().podium());
        assertThat(saved.bouts()).hasSize(10).allSatisfy(bout -> {
            assertThat(bout.winner()).isEqualTo(betterOf(bout));
            assertThat(bout.games()).hasSize(gamesPerBout);
        });
        room.tap(ROTATE_CW).pick("LEAVE").sees("title").tap(ROTATE_CW).await("play");
        assertThat(room.cabinet.match().setup().mode().id())
                .as("a stranger's game")
                .isEqualTo("marathon");
    }

    /** In turns, that is between the two turns, which must still get the same pieces. */
    private void cutThePowerInAGame() throws Exception {
        if (tournament().takesTurns()) {
            playGame(betterOf(tournament().next()));
        }
        Tournament before = tournament();
        long seed = answerTheCall().setup().seed();
        room = room.tap(LEFT).pass(500).afterPowerCut().sees("title").await("next-up");
        room.tap(RIGHT, ROTATE_CW).sees("call");
        assertThat(tournament().bouts()).isEqualTo(before.bouts());
        assertThat(tournament().toBeat()).isEqualTo(before.toBeat());
        assertThat(tournament().seed()).isEqualTo(seed);
    }

    private void playBout(String winner) {
        int index = tournament().bouts().indexOf(tournament().next());
        List<Long> seeds = new ArrayList<>();
        while (tournament().bouts().get(index).winner().isEmpty()) {
            seeds.add(playGame(winner));
            assertThat(seeds).hasSizeLessThanOrEqualTo(2).containsOnly(seeds.get(0));
        }
        assertThat(tournament().bouts().get(index).winner()).isEqualTo(winner);
    }

    /** The loser piles every piece in the middle. The winner waits for that, or in turns scores more by spreading them. */
    private long playGame(String winner) {
        Tournament before = tournament();
        Match match = answerTheCall();
        boolean spreads = before.up().equals(winner);
        for (int piece = 0; !match.isOver(); piece++) {
            if (!before.takesTurns()) {
                room.tap(before.next().first().equals(winner) ? 1 : 0, HARD_DROP)
                        .pass(200);
                continue;
            }
            for (int step = 0; spreads && piece < 8 && step < 4; step++) {
                room.tap(piece % 2 == 0 ? LEFT : RIGHT);
            }
            for (int placed = match.game(0).stats().pieces();
                    match.game(0).stats().pieces() == placed && !match.isOver(); ) {
                room.set(0, SOFT_DROP, true).pass(400).set(0, SOFT_DROP, false);
            }
        }
        room.await("results").await(tournament().isOver() ? "podium" : "call").pass(1100);
        return match.setup().seed();
    }

    private Match answerTheCall() {
        room.sees("call").tap(ROTATE_CW);
        if (!tournament().takesTurns()) {
            room.pass(3000).sees("call").tap(1, ROTATE_CW);
        }
        return room.sees("countdown").await("play").cabinet.match();
    }

    private void dial(String name) {
        room.sees("sign-in");
        for (int letter = 0; letter < name.length(); letter++) {
            for (char shown = 'A'; shown < name.charAt(letter); shown++) {
                room.tap(RIGHT);
            }
            room.tap(ROTATE_CW);
        }
    }

    private Tournament tournament() {
        return room.cabinet.store().tournament();
    }

    private static String betterOf(Bout bout) {
        return bout.first().compareTo(bout.second()) < 0 ? bout.first() : bout.second();
    }

    private static String worseOf(Bout bout) {
        return betterOf(bout).equals(bout.first()) ? bout.second() : bout.first();
    }
}
