"""kill_while_saving.py ROUNDS: kills a cabinet while it saves, ROUNDS times over one state folder.

Coins and hard drops cause the saves. The process is frozen first, and killed only if its files show a save under way.
"""
import collections
import contextlib
import json
import os
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import time

from cabinet import COIN, HARD_DROP, Cabinet

SECONDS_BETWEEN_TAPS = 0.04  # Any faster, and the cabinet takes the switch for a broken one.
COPIES = ("scores-a.db", "scores-b.db")


def require(holds, complaint):
    if not holds:
        sys.exit(f"FAILED: {complaint}")


def facts(file):
    """Another SQLite reads a duplicate, so that it is left to the cabinet to roll back what a kill cut short."""
    with tempfile.TemporaryDirectory() as scratch:
        for part in (file, journal(file)):
            with contextlib.suppress(FileNotFoundError):
                shutil.copy(part, scratch)
        with contextlib.closing(sqlite3.connect(f"{scratch}/{file.name}")) as database:
            require(database.execute("PRAGMA integrity_check").fetchall() == [("ok",)], f"{file.name} is torn")
            is_made = database.execute("PRAGMA user_version").fetchone() != (0,)
            return set(database.execute("SELECT id, sum FROM fact")) if is_made else set()


def journal(file):
    return file.with_name(file.name + "-journal")


def written_since(file, started):
    """What an earlier kill left behind stays in the folder, and must not pass for a sign of this round's saves."""
    try:
        return file.stat().st_mtime > started
    except FileNotFoundError:
        return False


def open_file(state, started):
    """The journal or the replay that a save has in hand."""
    files = (*(journal(state / name) for name in COPIES), state / ".writing")
    return next((file for file in files if written_since(file, started)), None)


def save_in_progress(state, started):
    """Names the point that a stopped cabinet's save has reached, or returns None if there is no sign of one."""
    if not (file := open_file(state, started)):
        return "between the two copies" if facts(state / COPIES[0]) != facts(state / COPIES[1]) else None
    if file.name == ".writing":
        return "in a replay"
    is_hot = any(file.read_bytes()[:8])  # SQLite marks the journal just before it first changes the database.
    return f"{'in' if is_hot else 'before'} the commit to {file.name.removesuffix('-journal')}"


def play_until_caught_saving(cabinet, started, at_game_over, dice):
    """Drops pieces to game over, then puts in coins. Returns with the cabinet frozen in a save for one or the other."""
    state, skip, next_tap = cabinet.state, dice.randrange(4), 0

    def caught():
        nonlocal skip, next_tap
        game_is_saved = written_since(state / "latest.wkr", started)
        if time.monotonic() >= next_tap:
            next_tap = time.monotonic() + SECONDS_BETWEEN_TAPS
            cabinet.tap(COIN if game_is_saved else HARD_DROP, 0)
        if not (at_game_over or game_is_saved) or not open_file(state, started):
            return False
        time.sleep(dice.uniform(0, 0.004))
        cabinet.process.send_signal(signal.SIGSTOP)
        os.waitpid(cabinet.process.pid, os.WUNTRACED)
        if save_in_progress(state, started) and (skip := skip - 1) < 0:
            return True
        cabinet.process.send_signal(signal.SIGCONT)
        return False

    cabinet.wait_for("the cabinet was seen saving", caught, 0.0001)


def kill_one(number, cabinet, dice):
    """Rounds vary the mode and the field size, so that several tables are at stake."""
    cabinet.configure("[game]\nentry_delay = 0\n[operator]\nfree_play = false\n", height=dice.randint(16, 20))
    started = time.time()
    cabinet.start("--mode", dice.choice(["marathon", "endless", "ultra"]), "--seed", str(number))
    play_until_caught_saving(cabinet, started, number % 2 == 0, dice)
    cabinet.kill()
    code = cabinet.process.returncode
    require(code == -signal.SIGKILL, f"the cabinet ended with {code}:\n{cabinet.log()}")
    return save_in_progress(cabinet.state, started)


def ask(cabinet, flag):
    printed = cabinet.ask("scores", "--state", cabinet.state, "--json", flag, may_warn="A save was cut short")
    return [json.loads(line) for line in printed.splitlines()]


def games(cabinet):
    found = {entry["id"]: (entry["score"], entry["replay"]) for entry in ask(cabinet, "--all")}
    require(all(replay for _, replay in found.values()), f"a replay is lost: {found}")
    return found


def main():
    rounds = int(sys.argv[1])
    dice = random.Random(1)
    landed = collections.Counter()
    known, saved, audits = {}, set(), collections.Counter()
    with Cabinet() as cabinet:
        state = cabinet.state
        for number in range(1, rounds + 1):
            where = kill_one(number, cabinet, dice)
            require(where, f"kill {number} missed the save")
            landed[where] += 1
            found, copies = games(cabinet), [facts(state / name) for name in COPIES]
            counted = collections.Counter(ask(cabinet, "--audits")[0])
            require(known.items() <= found.items(), f"{known} became {found}")
            require(saved <= copies[0] | copies[1], "a saved fact is in neither copy")
            require(all(counted[key] >= audits[key] for key in ("plays", "coin_pulses")), f"{audits} became {counted}")
            require(not list(state.glob("damaged-*")), "a file was set aside as damaged")
            known, saved, audits = found, copies[0] | copies[1], counted
        require(known, "no game was ever saved, so none could be lost")
        score, replay = max(known.values())
        require(cabinet.verified(replay)["score"] == score, f"{replay} is another game's")
        cabinet.start()
        cabinet.tap(COIN)
        cabinet.stop()
        require(all(saved <= facts(state / name) for name in COPIES), "the next start did not mend both copies")
    print(f"{rounds} kills, each inside a save:", ", ".join(f"{count} {where}" for where, count in landed.most_common()))
    print(f"Nothing lost: {len(known)} games, {audits['plays']} plays, {audits['coin_pulses']} coins")


main()
