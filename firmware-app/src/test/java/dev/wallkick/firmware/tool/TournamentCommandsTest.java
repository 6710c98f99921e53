package dev.wallkick.firmware.tool;

import static dev.wallkick.firmware.store.tournament.Tournament.Format.KNOCKOUT;
import static dev.wallkick.firmware.store.tournament.Tournament.Format.STAY_ON;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Bouts;
import dev.wallkick.firmware.store.Tournaments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TournamentCommandsTest extends CommandsBesideCabinet {
    private static final Path GOLDEN = Path.of("src/test/resources/backups");

    @Test
    void theyAreListedAndExportedAlsoAfterAResetABackupAndARestore() throws IOException {
        holdThree();
        assertThat(listings(folder)).isEqualTo(expected());
        succeed("scores", "reset");
        succeed("backup", zip);
        Path newCard = home.resolve("new");
        assertThat(run(newCard, "restore", zip)).isZero();
        assertThat(listings(newCard)).isEqualTo(expected());
    }

    @Test
    void theGoldenOnesReadAsTheyDid() throws IOException {
        Path card = home.resolve("golden");
        assertThat(run(card, "restore", GOLDEN.resolve("tournaments.zip"))).isZero();
        assertThat(listings(card)).isEqualTo(expected());
    }

    @Test
    void aPlayerIsRenamedInEveryGameAndTournamentAndNoOlderBackupUndoesThat() throws IOException {
        holdThree();
        succeed("scores", "--all");
        String games = out;
        succeed("backup", zip);
        succeed("scores", "reset");
        assertThat(run(folder, "scores", "rename-player", "bob", "ada")).isEqualTo(2);
        assertThat(err).contains("would both be ADA");
        assertThat(run(folder, "scores", "rename-player", "--", "---", "zoe")).isEqualTo(2);
        succeed("scores", "rename-player", "bob", "zoe");
        assertThat(out)
                .isEqualTo("Renamed BOB to ZOE in "
                        + games.lines().filter(game -> game.contains("BOB")).count() + " games.\n");
        succeed("restore", zip);
        succeed("scores", "--all");
        assertThat(out).contains("against ZOE").isEqualTo(games.replace("BOB", "ZOE"));
        assertThat(listings(folder)).isEqualTo(expected().replace("BOB", "ZOE"));
    }

    @Test
    void aNumberThatIsNoTournamentsIsRefused() {
        succeed("scores", "tournaments");
        assertThat(out).isEqualTo("No tournaments yet.\n");
        for (int number : new int[] {0, 1}) {
            assertThat(run(folder, "scores", "tournaments", number)).isEqualTo(2);
            assertThat(err).contains("there is no tournament " + number);
        }
    }

    /** With every kind of move. */
    private void holdThree() {
        clock.setDate(1_800_000_000, 60);
        clock.advanceMillis(60_000);
        cabinet.worker().step();
        Tournaments tournaments = new Tournaments(cabinet);
        tournaments.begin(KNOCKOUT, "versus", 2, List.of("ADA", "BOB", "CY "));
        Bouts.game(cabinet, 2);
        tournaments.takeBack();
        tournaments.join("DEE");
        for (int winner : new int[] {1, 0, 1, 1}) {
            Bouts.game(cabinet, winner);
        }
        tournaments.pass("CY ");
        Bouts.game(cabinet, 2);
        Bouts.game(cabinet, 2);

        tournaments.begin(KNOCKOUT, "ultra-race", 1, List.of("ADA", "BOB", "EVE"));
        tournaments.abandon();

        tournaments.begin(STAY_ON, "sprint", 1, List.of("EVE", "ADA", "BOB"));
        Bouts.turn(cabinet, 12, 0);
        Bouts.turn(cabinet, 40, 3915);
        Bouts.turn(cabinet, 40, 5000);
        cabinet.worker().step();
    }

    private String listings(Path state) {
        StringBuilder all = new StringBuilder();
        for (String words : List.of("", "--json", "--csv", "1", "1 --csv", "2", "2 --json", "3", "3 --json")) {
            String line = ("scores tournaments " + words).strip();
            assertThat(run(state, (Object[]) line.split(" ", -1))).as(err).isZero();
            all.append("$ ").append(line).append('\n').append(out);
        }
        return all.toString().replace(state + "/", "").replaceAll("[0-9a-f]{16}", "ID");
    }

    private static String expected() throws IOException {
        return Files.readString(GOLDEN.resolve("tournaments.txt"));
    }
}
