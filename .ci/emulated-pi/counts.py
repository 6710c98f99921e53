"""A benchmark, not a check: garbage, threads, wake-ups and memory of a ten-button WS2812 cabinet on Pi4J's native code.

Run it with: .ci/checks/emulated-pi --counts [--against TREE] [PART...]
The parts "memory" and "start" also measure TREE, which is another release, built.
"""

import argparse
import collections
import os
import re
import socket
import statistics
import subprocess
import threading
import time
import urllib.request
from pathlib import Path

from machine import JAR, JAVA_HOME, LAUNCHER, WORK, Pi, install, write_script

SECONDS = 60
STARTS = 7
PINS = dict(zip("left right soft_drop hard_drop rotate_cw rotate_ccw hold start coin service".split(),
                (5, 6, 16, 26, 17, 27, 22, 23, 24, 25)))
WALL = 'display = { type = "ws2812", width = 10, height = 20 }\n[gpio]\n' + "".join(
    f"{button} = {pin}\n" for button, pin in PINS.items())

# qemu is told where to put the guest, so that its own memory, mostly translated code, can be left out.
GUEST_START, GUEST_BYTES = 1 << 44, 1 << 36


def board(config, launcher=LAUNCHER):
    pi = Pi(config)
    pi.launcher = launcher
    pi.environment.update(QEMU_GUEST_BASE=hex(GUEST_START), QEMU_RESERVED_VA=hex(GUEST_BYTES))
    return pi


def guest_mib(pi):
    mappings = re.findall(r"^(\w+)-\w+ .*?^Rss: +(\d+)", Path(f"/proc/{pi.process.pid}/smaps").read_text(), re.M | re.S)
    return sum(int(kib) for start, kib in mappings if 0 <= int(start, 16) - GUEST_START < GUEST_BYTES) / 1024


def sleeps(pi):
    """How often each thread has gone to sleep, by its id and name."""
    counts = collections.Counter()
    for status in Path(f"/proc/{pi.process.pid}/task").glob("*/status"):
        text = status.read_text()
        name = text.split("\n")[0].split("\t")[1]
        counts[status.parent.name, name] = int(re.search(r"\nvoluntary_ctxt_switches:\s+(\d+)", text)[1])
    return counts


def compiled(name):
    subprocess.run(["javac", "-cp", JAR, "-d", WORK / name, Path(__file__).with_name(name + ".java")], check=True)
    return WORK / name


def extras():
    """The tables of a speaker and a scoreboard, and the scoreboard's address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    return f'[sound]\noutput = "null"\n[scoreboard]\nlisten = "{address}"\n', address


def start(pi):
    """Returns at the first frame. The socket stands in for systemd's, so that the watchdog is fed."""
    systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    systemd.bind(str(pi.folder / "notify"))
    pi.environment["NOTIFY_SOCKET"] = systemd.getsockname()
    threading.Thread(target=lambda: [None for _ in iter(lambda: systemd.recv(64), b"")], daemon=True).start()
    pi.start("run")
    pi.wait_for("a frame", pi.transfers)


def pin():
    with board("") as pi:
        # Interpreted, so that no compiler can remove an allocation.
        allocated = subprocess.check_output(
            [JAVA_HOME / "bin/java", "-Xint", f"-Djava.io.tmpdir={pi.folder}",
             "-cp", f"{JAR}:{compiled('PinGarbage')}", "PinGarbage"], env=pi.environment, text=True)
    print(f"A pin read allocates {allocated.strip()} bytes")


def watch(state, tables, settle_seconds=10):
    with board(WALL + tables) as pi:
        log = pi.folder / "gc.log"
        pi.environment["WALLKICK_JAVA_OPTS"] += f" -Xlog:gc:file={log}"
        start(pi)
        pi.wait_for("the end of start-up", pi.has_started)
        time.sleep(settle_seconds)
        collected, slept, sent = log.read_text().count("Pause"), sleeps(pi), len(pi.transfers())
        time.sleep(SECONDS)
        collected, slept = log.read_text().count("Pause") - collected, sleeps(pi) - slept
        print(f"{state}: {collected * 60 / SECONDS:.0f} collections a minute,"
              f" {slept.total() / SECONDS:.0f} wake-ups and {(len(pi.transfers()) - sent) / SECONDS:.0f} frames a second")
        print("  " + ", ".join(f"{thread[1]} {slept[thread] / SECONDS:.0f}" for thread in sleeps(pi)))
        print(pi.errors(), end="")


def attract():
    watch("Attract", "")


def asleep():
    watch("Asleep", "[operator]\nsleep_after = 1\n")


def extras_asleep():
    # The speaker rests after a minute of silence.
    watch("Asleep, with speaker and scoreboard", extras()[0] + "[operator]\nsleep_after = 1\n", settle_seconds=65)


def idle_mib():
    """The launcher's flags and the JDK's own archive, around a program that only waits."""
    launcher = LAUNCHER.read_text().replace("-XX:SharedArchiveFile=$archive", "")
    write_script(WORK / "idle", launcher.replace(f"-jar {JAR}", f"-cp {compiled('Idle')} Idle"))
    with board("") as pi:
        pi.process = subprocess.Popen(
            [WORK / "idle"], env=pi.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert pi.process.stdout.readline(), "the idle JVM did not start"
        return guest_mib(pi)


def peak_mib(launcher, tables="", scoreboard=None):
    """Over the start, 20 s of attract and a game of hard drops to its save, while any scoreboard is read."""
    with board(WALL + tables, launcher) as pi:
        samples = []

        def sample(seconds):
            time.sleep(seconds)
            samples.append(guest_mib(pi))

        def drop():
            for verb in ("press", "release"):
                pi.switch(verb, PINS["hard_drop"])
                sample(0.1)
            # Release 1.1.0 names a saved game "score-".
            return any(file.name.startswith(("game-", "score-")) for file in (pi.folder / "state").iterdir())

        start(pi)
        pi.wait_for("the end of start-up", lambda: sample(0.1) or pi.has_started())
        for _ in range(40):
            sample(0.5)
        for verb in ("press", "release"):
            pi.switch(verb, PINS["start"])
            sample(0.2)
        pi.wait_for("a saved score", drop)
        for page in ("", "scores.json") if scoreboard else ():
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://{scoreboard}/{page}").read()
        sample(1)
        assert not pi.errors(), pi.errors()
        return max(samples)


def memory():
    idle = idle_mib()
    runs = [("Peak memory", LAUNCHER), ("With speaker and scoreboard", LAUNCHER, *extras())]
    for name, *arguments in runs + [("Peak memory of the other tree", launcher) for launcher in others]:
        peak = peak_mib(*arguments)
        print(f"{name}: {peak:.1f} MiB, {peak / idle:.2f} times an idle JVM's {idle:.1f} MiB")


def start_seconds(launcher):
    """From the launch to the first transfer on SPI: by the clock, and the CPU time of all threads."""
    with board(WALL, launcher) as pi:
        before = time.monotonic()
        start(pi)
        ticks = Path(f"/proc/{pi.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return time.monotonic() - before, sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def first_frame():
    """Emulation stretches every time, so only the ratio means much. The trees take turns."""
    turns = [[start_seconds(launcher) for launcher in (LAUNCHER, *others)] for _ in range(STARTS)]
    (wall, cpu), *theirs = ([statistics.median(times) for times in zip(*tree)] for tree in zip(*turns))
    print(f"Start to first frame: {wall:.2f} s, {cpu:.2f} of CPU")
    for their_wall, their_cpu in theirs:
        print(f"Against the other tree: {wall / their_wall:.2f} times its {their_wall:.2f} s,"
              f" and {cpu / their_cpu:.2f} times its {their_cpu:.2f} of CPU")


PARTS = {"pin": pin, "attract": attract, "asleep": asleep, "extras-asleep": extras_asleep, "memory": memory,
         "start": first_frame}
parser = argparse.ArgumentParser()
parser.add_argument("--against", type=Path, metavar="TREE")
parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART")
options = parser.parse_args()
if not set(options.parts) <= set(PARTS):
    parser.error("The parts are: " + " ".join(PARTS))
install()
others = [install(options.against, WORK / "other")] if options.against else []
for part in options.parts:
    PARTS[part]()
