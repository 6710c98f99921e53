package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.text.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The work of {@link Store#renamePlayer}. It finds every change before it makes one, so a refusal changes nothing. */
final class Renaming {
    private Renaming() {}

    static int everywhere(Store store, String old, String name, boolean merge) throws IOException, BadInputException {
        Predicate<String> isOld = each -> each.strip().equals(old.strip()) && !each.equals(name);
        Set<String> known = new HashSet<>();
        Set<Long> games = new HashSet<>();
        List<Runnable> changes = new ArrayList<>();
        try (Archive archive = store.archive(file -> file)) {
            for (Tournament one : archive.tournaments()) {
                List<String> entrants = one.names().stream().filter(isOld).toList();
                if (entrants.size() > (one.names().contains(name) ? 0 : 1)) {
                    throw new BadInputException("NEW: two players of one tournament would both be " + name.strip()
                            + ". Give another name, or rename one in the tournament's menu.");
                }
                entrants.forEach(entrant -> changes.add(() -> new Tournaments(store).rename(one, entrant, name)));
            }
            archive.queries().forEachGame(true, game -> {
                long id = game.id();
                Duel duel = game.result().duel();
                String rival = duel == null || !duel.bot().isEmpty() ? "" : duel.rival();
                known.addAll(List.of(game.name(), rival));
                if (isOld.test(game.name())) {
                    changes.add(() -> store.name(id, name));
                    games.add(id);
                }
                if (isOld.test(rival)) {
                    changes.add(() -> store.nameRival(id, name));
                    games.add(id);
                }
            });
        }
        if (changes.isEmpty() && store.recentPlayers().stream().noneMatch(isOld)) {
            throw new BadInputException("OLD: nobody is named " + old.strip() + ". `scores --all` lists every name.");
        }
        if (!merge && known.contains(name)) {
            throw new BadInputException("NEW: " + name.strip() + " has games already, and two players cannot be parted"
                    + " once they share a name. Give another name, or add --merge.");
        }
        changes.forEach(Runnable::run);
        Stream.concat(store.recentPlayers().stream(), Stream.of(store.lastName()))
                .filter(isOld)
                .forEach(store::stopOffering);
        return games.size();
    }
}
