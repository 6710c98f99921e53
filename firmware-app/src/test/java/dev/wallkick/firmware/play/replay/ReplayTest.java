package dev.wallkick.firmware.play.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.text.BadInputException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final Rules UNTIMED =
            Rules.STANDARD.withHandling(new Handling(10, 2, 20, Handling.NO_LOCK_TIMER, 6, 18));

    private static Recorder mash(MatchSetup setup, long seed) {
        Random random = new Random(seed);
        Recorder recorder = new Recorder(new Match(setup));
        for (int step = 0; step < 300; step++) {
            recorder.apply(Input.of(random.nextInt(2), random.nextInt(Action.COUNT), random.nextBoolean()));
            for (int wait = random.nextInt(4) == 0 ? random.nextInt(20) : 0; wait > 0; wait--) {
                recorder.tick();
            }
        }
        return recorder;
    }

    private static byte[] sample() {
        return ReplayFormat.write(
                mash(new MatchSetup(Modes.MARATHON, Rules.STANDARD, 5), 5).replay());
    }

    private static byte[] withRightChecksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - 4);
        ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) crc.getValue());
        return bytes;
    }

    private static int ticksOffset(byte[] bytes) throws BadInputException {
        return bytes.length - 4 - ReplayFormat.read(bytes, "a").inputs.length - 4 - 8 - 8 - 4;
    }

    @Property(tries = 60, seed = "1")
    void anyGameComesBackFromItsBytesTheSame(@ForAll long seed) throws BadInputException {
        Recorder recorder =
                mash(new MatchSetup(Modes.all()[Math.floorMod(seed, Modes.all().length)], Rules.STANDARD, seed), seed);
        Playback playback = new Playback(ReplayFormat.read(ReplayFormat.write(recorder.replay()), "a.wkr"));
        playback.runToEnd();
        assertThat(playback.match().hash()).isEqualTo(recorder.match().hash());
        assertThat(playback.reachedRecordedResult()).isTrue();
    }

    @Test
    void itHoldsEverySettingThatChangesPlay() throws BadInputException {
        int[][] common = new int[KickTable.TURNS][];
        int[][] forI = new int[KickTable.TURNS][];
        for (int turn = 0; turn < KickTable.TURNS; turn++) {
            common[turn] = new int[] {0, 0, turn, -8};
            forI[turn] = new int[] {-turn, 1};
        }
        Rules rules = Rules.STANDARD
                .withField(16, 17, 2)
                .withPreviews(5)
                .withStartLevel(9)
                .withHandling(new Handling(1, 3, 1200, Handling.NO_LOCK_TIMER, 600, 7)
                        .withGravity(false)
                        .withInitialActions(true))
                .withKicks(new KickTable(common, forI)
                        .withHalfTurns(Arrays.copyOf(forI, 4), new int[][] {{}, {1, 2}, {}, {3, 4, 5, 6}})
                        .withExceptions(true, true));
        Scenario scenario = new Scenario(
                new int[] {0xFFFE, 0, 5},
                new Piece[] {Piece.L, Piece.T},
                new Goal(Goal.ANY, Spin.MINI, true, false),
                new Goal(2, Goal.ANY, false, true));
        MatchSetup setup = new MatchSetup(Modes.DRILL, rules, Long.MIN_VALUE, scenario);
        Replay replay = ReplayFormat.read(ReplayFormat.write(mash(setup, 1).replay()), "a.wkr");
        assertThat(replay.setup()).usingRecursiveComparison().isEqualTo(setup);
    }

    @Test
    void eachPlayerOfVersusKeepsTheirOwnHandling() throws BadInputException {
        Handling quick = new Handling(3, 0, 40, 20, 0, 0).withInitialActions(true);
        MatchSetup setup = new MatchSetup(Modes.VERSUS, Rules.STANDARD, 1).withSecondHandling(quick);
        Replay replay = ReplayFormat.read(ReplayFormat.write(mash(setup, 1).replay()), "a.wkr");
        Match match = new Playback(replay).match();
        assertThat(match.game(0).rules().handling()).usingRecursiveComparison().isEqualTo(Handling.NORMAL);
        assertThat(match.game(1).rules().handling()).usingRecursiveComparison().isEqualTo(quick);
        assertThat(replay.reachesItsResult()).isTrue();
    }

    @Test
    void everyCutAndEveryAlteredByteIsRefusedByName() {
        byte[] whole = sample();
        for (int index = 0; index < whole.length; index++) {
            byte[] altered = whole.clone();
            altered[index] ^= (byte) (1 << (index % 8));
            for (byte[] bad : new byte[][] {Arrays.copyOf(whole, index), altered}) {
                assertThatThrownBy(() -> ReplayFormat.read(bad, "best.wkr"))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageStartingWith("best.wkr: ");
            }
        }
    }

    @Test
    void newerVersionIsRefusedNamingBoth() {
        byte[] newer = sample();
        newer[4] = 4;
        assertThatThrownBy(() -> ReplayFormat.read(withRightChecksum(newer), "a.wkr"))
                .hasMessage("a.wkr: the replay has the newer format version 4. "
                        + "This release reads up to version 3: upgrade Wallkick to play it.");
    }

    @Test
    void smallReplayThatClaimsAnEnormousLengthIsRefused() throws BadInputException {
        byte[] manyTicks = sample();
        int ticksAt = ticksOffset(manyTicks);
        ByteBuffer.wrap(manyTicks).putInt(ticksAt, Integer.MAX_VALUE);
        assertThatThrownBy(() -> ReplayFormat.read(withRightChecksum(manyTicks), "a.wkr"))
                .hasMessageContaining("12 hours");
        byte[] manyInputs = sample();
        ByteBuffer.wrap(manyInputs).putInt(ticksAt + 20, Integer.MAX_VALUE);
        assertThatThrownBy(() -> ReplayFormat.read(withRightChecksum(manyInputs), "a.wkr"))
                .hasMessageContaining("wrong length");
    }

    @Test
    void forgedScoreOrSeedDoesNotReachItsResult() throws BadInputException {
        int lastByteOfSeed = 5 + 1 + "marathon".length() + 7;
        for (int index : new int[] {ticksOffset(sample()) + 4, lastByteOfSeed}) {
            byte[] forged = sample();
            forged[index] ^= 1;
            assertThat(ReplayFormat.read(withRightChecksum(forged), "a").reachesItsResult())
                    .isFalse();
        }
    }

    @Test
    void anotherModeIsNotTheSameGame() throws BadInputException {
        Replay marathon = ReplayFormat.read(sample(), "a.wkr");
        MatchSetup endless =
                new MatchSetup(Modes.ENDLESS, Rules.STANDARD, marathon.setup().seed());
        assertThat(new Replay(
                                Replay.VERSION,
                                endless,
                                marathon.inputs,
                                marathon.ticks(),
                                marathon.score(),
                                marathon.hash)
                        .reachesItsResult())
                .isFalse();
        byte[] unknown = sample();
        unknown[6] = 'b';
        assertThatThrownBy(() -> ReplayFormat.read(withRightChecksum(unknown), "a.wkr"))
                .hasMessage("a.wkr: this release has no mode \"barathon\". Upgrade Wallkick to play the replay.");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "14, 1", "15, 2", "142, 2", "143, 3", "16398, 3", "16399, 4", "2592000, 5"})
    void waitOfUpToTwoSecondsCostsOneMoreByte(int wait, int bytes) {
        byte[] codes = new byte[1 + InputCode.MAX_BYTES];
        InputCode reader = new InputCode(codes, Replay.VERSION);
        for (int action : new int[] {Action.LEFT, Action.HOLD, Action.CHARGE, Action.ROTATE_HALF, 262}) {
            for (int player = 0; player < 2; player++) {
                int end = 1 + bytes + (action > Action.HOLD ? 1 : 0);
                assertThat(InputCode.write(codes, 1, wait, Input.of(player, action, true)))
                        .isEqualTo(end);
                assertThat(new int[] {reader.after(1), reader.waitAt(1), reader.playerAt(1), reader.actionAt(1)})
                        .containsExactly(end, wait, player, action);
            }
        }
    }

    @Test
    void rulesOrActionsOfALaterReleaseAreRefused() {
        byte[] laterRules = sample();
        laterRules[5 + 1 + "marathon".length() + 8 + "modern-2".length()] = '7';
        assertThatThrownBy(() -> ReplayFormat.read(withRightChecksum(laterRules), "a.wkr"))
                .hasMessage("a.wkr: this release has no ruleset \"modern-7\". Upgrade Wallkick to play the replay.");
        MatchSetup setup = new MatchSetup(Modes.MARATHON, Rules.STANDARD, 1);
        byte[] laterAction = ReplayFormat.write(new Replay(Replay.VERSION, setup, new byte[] {7, 2}, 0, 0, 0));
        assertThatThrownBy(() -> ReplayFormat.read(laterAction, "a.wkr")).hasMessageContaining("an action that");
    }

    @Test
    void bookmarkTakesAMatchBackAndItEndsTheSame() {
        Replay replay = mash(new MatchSetup(Modes.VERSUS, Rules.STANDARD, 3), 3).replay();
        Playback playback = new Playback(replay);
        Match bookmark = new Match(replay.setup());
        Playback ended = new Playback(replay);
        ended.runToEnd();
        while (playback.match().ticks() < replay.ticks() / 2) {
            InputFeed.drain(playback, playback.match()::apply);
            playback.match().tick();
        }
        bookmark.copyFrom(playback.match());
        playback.match().copyFrom(ended.match());
        playback.match().copyFrom(bookmark);
        assertThat(playback.match().ticks()).isPositive().isEqualTo(replay.ticks() / 2);
        playback.runToEnd();
        assertThat(playback.reachedRecordedResult()).isTrue();
    }

    @Test
    void pastTheCapOnInputsTheGameGoesOnAndTheReplayStillVerifies() throws BadInputException {
        Recorder recorder = new Recorder(new Match(new MatchSetup(Modes.ENDLESS, UNTIMED, 1)));
        for (int edge = 0; edge < Replay.MAX_INPUT_BYTES + 10; edge++) {
            recorder.apply(Input.of(0, Action.ROTATE_CW, edge % 2 == 0));
        }
        recorder.apply(Input.of(0, Action.HARD_DROP, true));
        assertThat(recorder.match().game(0).stats().pieces()).isEqualTo(1);
        Replay replay = ReplayFormat.read(ReplayFormat.write(recorder.replay()), "a.wkr");
        assertThat(replay.score()).isZero();
        assertThat(replay.reachesItsResult()).isTrue();
    }

    @Test
    void pastTheCapOnTimeTheGameGoesOnAndTheReplayStillVerifies() throws BadInputException {
        Recorder recorder = new Recorder(new Match(new MatchSetup(Modes.ENDLESS, UNTIMED, 1)));
        for (int tick = 0; tick < Replay.MAX_TICKS + 5; tick++) {
            if (tick == Replay.MAX_TICKS - 1) {
                recorder.apply(Input.of(0, Action.LEFT, true));
            }
            recorder.tick();
        }
        assertThat(recorder.match().ticks()).isEqualTo(Replay.MAX_TICKS + 5);
        Replay replay = ReplayFormat.read(ReplayFormat.write(recorder.replay()), "a.wkr");
        assertThat(replay.ticks()).isEqualTo(Replay.MAX_TICKS);
        assertThat(replay.reachesItsResult()).isTrue();
    }
}
