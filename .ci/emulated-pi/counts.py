"""A benchmark, not a check: garbage, threads and wake-ups of a ten-button WS2812 cabinet on Pi4J's native code.

Run it with: .ci/checks/emulated-pi --counts
"""

import collections
import re
import subprocess
import time
from pathlib import Path

from machine import JAR, JAVA_HOME, WORK, Pi, install

SETTLE_SECONDS, SECONDS = 10, 60
WALL = """
display = { type = "ws2812", width = 10, height = 20 }
[gpio]
""" + "".join(f"{button} = {pin}\n" for button, pin in zip(
    "left right soft_drop hard_drop rotate_cw rotate_ccw hold start coin service".split(),
    (5, 6, 16, 26, 17, 27, 22, 23, 24, 25)))


def pin_garbage():
    subprocess.run(["javac", "-cp", JAR, "-d", WORK, Path(__file__).with_name("PinGarbage.java")], check=True)
    with Pi("") as pi:
        # Interpreted, so that no compiler can remove an allocation.
        return subprocess.check_output(
            [JAVA_HOME / "bin/java", "-Xint", f"-Djava.io.tmpdir={pi.folder}", "-cp", f"{JAR}:{WORK}", "PinGarbage"],
            env=pi.environment, text=True).strip()


def sleeps(pi):
    """How often each thread has gone to sleep, by its name."""
    counts = collections.Counter()
    for status in Path(f"/proc/{pi.process.pid}/task").glob("*/status"):
        text = status.read_text()
        counts[text.split("\n")[0].split("\t")[1]] += int(re.search(r"\nvoluntary_ctxt_switches:\s+(\d+)", text)[1])
    return counts


def watch(state, tables):
    with Pi(WALL + tables) as pi:
        log = pi.folder / "gc.log"
        pi.environment["WALLKICK_JAVA_OPTS"] += f" -Xlog:gc:file={log}"
        pi.listen_as_systemd()
        pi.start("run")
        pi.wait_for("a frame", pi.transfers)
        time.sleep(SETTLE_SECONDS)
        collected, slept = log.read_text().count("Pause"), sleeps(pi)
        time.sleep(SECONDS)
        collected, slept = log.read_text().count("Pause") - collected, sleeps(pi) - slept
        print(f"{state}: {collected * 60 / SECONDS:.0f} collections a minute,"
              f" {slept.total() / SECONDS:.0f} wake-ups a second")
        print("  " + ", ".join(f"{name} {slept[name] / SECONDS:.0f}" for name in sorted(sleeps(pi))), flush=True)


install()
print(f"A pin read allocates {pin_garbage()} bytes", flush=True)
watch("Attract", "")
watch("Asleep", "[operator]\nsleep_after = 1\n")
