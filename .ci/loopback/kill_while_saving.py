"""kill_while_saving.py ROUNDS: kills a cabinet while it saves, ROUNDS times over one state folder.

Coins and hard drops cause the saves. The process is frozen first, and killed only if its files show a save under way.
"""
import collections
import os
import random
import signal
import struct
import sys
import time
import zlib

from cabinet import COIN, HARD_DROP, Cabinet

SECONDS_BETWEEN_TAPS = 0.04  # Any faster, and the cabinet takes the switch for a broken one.
PLACES = 10
COPIES = ("scores-a.bin", "scores-b.bin")
Header = collections.namedtuple("Header", "sequence coins plays")


def require(holds, complaint):
    if not holds:
        sys.exit(f"FAILED: {complaint}")


def header(file):
    if not file.exists():
        return Header(0, 0, 0)
    data = file.read_bytes()
    require(data[-4:] == struct.pack(">I", zlib.crc32(data[:-4])), f"{file.name} is torn")
    return Header(*struct.unpack_from(">q8xqq", data, 6))


def newest(state):
    return max(header(state / name) for name in COPIES)


def written_since(file, started):
    """What an earlier kill left behind stays in the folder, and must not pass for a sign of this round's saves."""
    try:
        return file.stat().st_mtime > started
    except FileNotFoundError:
        return False


def copies_differ(state):
    return header(state / COPIES[0]) != header(state / COPIES[1])


def save_in_progress(state, started):
    """Names the point that a stopped cabinet's save has reached, or returns None if there is no sign of one."""
    if written_since(state / ".writing", started):
        start = (state / ".writing").read_bytes()[:4]
        return {b"": "in a file not yet written", b"WKST": "in a score file"}.get(start, "in a replay")
    return "between the two copies" if copies_differ(state) else None


def play_until_caught_saving(cabinet, started, at_game_over, dice):
    """Drops pieces to game over, then puts in coins. Returns with the cabinet frozen in a save for one or the other."""
    state, skip, next_tap = cabinet.state, dice.randrange(4), 0

    def caught():
        nonlocal skip, next_tap
        game_is_saved = written_since(state / "latest.wkr", started)
        if time.monotonic() >= next_tap:
            next_tap = time.monotonic() + SECONDS_BETWEEN_TAPS
            cabinet.tap(COIN if game_is_saved else HARD_DROP, 0)
        if not (at_game_over or game_is_saved) or not written_since(state / ".writing", started):
            return False
        time.sleep(dice.uniform(0, 0.001))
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
    cabinet.wait_for("the end of the save that the last kill cut", lambda: not copies_differ(cabinet.state), 0.01)
    play_until_caught_saving(cabinet, started, number % 2 == 0, dice)
    cabinet.kill()
    code = cabinet.process.returncode
    require(code == -signal.SIGKILL, f"the cabinet ended with {code}:\n{cabinet.log()}")
    return save_in_progress(cabinet.state, started)


def tables(cabinet):
    found = collections.defaultdict(list)
    for entry in cabinet.scores():
        require(entry["replay"], f"the replay of {entry} is lost")
        found[entry["mode"], tuple(entry["field"])].append((entry["score"], entry["ticks"], entry["replay"]))
    return found


def require_none_lost(before, after):
    for table, entries in before.items():
        for entry in entries:
            beaten = len(after[table]) == PLACES and after[table][-1][0] >= entry[0]
            require(entry in after[table] or beaten, f"{entry} is gone from {table}")


def main():
    rounds = int(sys.argv[1])
    dice = random.Random(1)
    landed = collections.Counter()
    known, counters = {}, Header(0, 0, 0)
    with Cabinet() as cabinet:
        state = cabinet.state
        for number in range(1, rounds + 1):
            where = kill_one(number, cabinet, dice)
            require(where, f"kill {number} missed the save")
            landed[where] += 1
            found, now = tables(cabinet), newest(state)
            require_none_lost(known, found)
            require(now.coins >= counters.coins and now.plays >= counters.plays, f"{counters} became {now}")
            require(not list(state.glob("damaged-*")), "a file was set aside as damaged")
            known, counters = found, now
        entries = [entry for table in known.values() for entry in table]
        require(entries, "no score was ever saved, so none could be lost")
        best = max(entries)
        require(cabinet.verified(best[2])["score"] == best[0], f"the replay of {best} is another game's")
    print(f"{rounds} kills, each inside a save:", ", ".join(f"{count} {where}" for where, count in landed.most_common()))
    print(f"Nothing lost: {len(entries)} scores in {len(known)} tables, {counters.plays} plays, {counters.coins} coins")


main()
