"""upgrade.py OLD.deb NEW.deb: installs a release, has it make data, upgrades it, and looks for all of that data."""
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from cabinet import COIN, HARD_DROP, START, Cabinet

AS_THE_SERVICE = ["setpriv", "--reuid", "wallkick", "--regid", "wallkick", "--init-groups", "wallkick"]
CONFIG = Path("/etc/wallkick/cabinet.toml")
COINS = 5


def install(deb):
    # With no input, an upgrade that stops to ask about the config fails.
    done = subprocess.run(["dpkg", "--install", deb], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def holds(after, before):
    """A later version may print more keys."""
    if isinstance(before, dict):
        return all(key in after and holds(after[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(after) == len(before) and all(any(holds(new, old) for new in after) for old in before)
    return after == before


def assert_kept(what, before, after):
    assert before and holds(after, before), f"{what} changed.\nBefore: {before}\nAfter:  {after}"


def games(cabinet, *options):
    """The scores, with each replay's bytes in place of its path."""
    return [{**score, "replay": Path(score["replay"]).read_bytes()} for score in cabinet.scores(*options)]


def play(cabinet, coins=0):
    cabinet.start()
    for _ in range(coins):
        cabinet.tap(COIN, 0.1)
    # Releases name a game's replay differently, but all of them write this one.
    latest = cabinet.state / "latest.wkr"
    before = latest.exists() and latest.read_bytes()
    cabinet.tap(START)
    cabinet.wait_for("a game's end", lambda: cabinet.tap(HARD_DROP) or latest.exists() and latest.read_bytes() != before, 0)
    cabinet.stop()


def main(old, new):
    install(old)
    with Cabinet(AS_THE_SERVICE, "/var/lib/wallkick") as cabinet, Cabinet(AS_THE_SERVICE) as spare:
        has_events = not Path(old).name.startswith("wallkick_1.0.")
        backup = spare.folder / "backup.zip"
        shutil.chown(spare.folder, "wallkick")
        # What `check` prints is a config with every key that the release knew.
        config = cabinet.ask("check", "--config", CONFIG)
        CONFIG.write_text(config)
        cabinet.configure("[operator]\nfree_play = false\n")
        play(cabinet, COINS)
        if has_events:
            cabinet.ask("scores", "begin-event", "--state", cabinet.state)
            play(cabinet)
            cabinet.ask("backup", "--state", cabinet.state, backup)
            event = games(cabinet, "--event")
            assert len(event) == 1, f"the event should hold only the second game: {event}"
        listed, all_time = cabinet.scores(), games(cabinet)
        plays = 1 + has_events

        install(new)
        assert CONFIG.read_text() == config, "the upgrade changed the config"
        assert_kept("A setting", tomllib.loads(config), tomllib.loads(cabinet.ask("check", "--config", CONFIG)))
        assert_kept("The scores", listed, cabinet.scores())
        assert_kept("The replays", all_time, games(cabinet))
        counters = {"plays": plays, "coin_pulses": COINS, "credits": COINS - plays}
        assert_kept("The counters", [counters], cabinet.scores("--audits"))
        if has_events:
            assert_kept("The event", event, games(cabinet, "--event"))
            for target in (spare, cabinet):
                target.ask("restore", "--state", target.state, backup)
                assert_kept("The restored scores", all_time, games(target))
                assert_kept("The restored event", event, games(target, "--event"))

        play(cabinet)
        counters.update(plays=plays + 1, credits=COINS - plays - 1)
        assert_kept("The counters, after a game on an old credit,", [counters], cabinet.scores("--audits"))
        scores = cabinet.scores()
        assert len(scores) == plays + 1, f"a game after the upgrade did not join the stored ones: {scores}"
        assert not has_events or len(cabinet.scores("--event")) == 2, "that game did not join the event"
        for score in scores:
            assert cabinet.verified(score["replay"])["score"] == score["score"], f"{score} has another game's replay"


main(*sys.argv[1:])
