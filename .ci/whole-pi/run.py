"""run.py CACHE DEB [--quick] [SCENARIO...]: gives each scenario a booted Pi of its own, with the package installed.

A scenario is a file in scenarios/, or any other path that ends in .py, with a function run(pi). It starts from a
snapshot with the package installed, SPI and PWM on, and the service not yet started. It reaches the hardware like this:

- pi.switch writes the GPIO set and clear registers, which in qemu also move inputs.
- pi.transfer reads SPI transfers, which spitap.c copies to spare RAM. qemu has no PWM, so pi.pwm_is_on reads RAM too.
- Pad feeds uinput, pi.monitor adds a USB keyboard, and pi.cut_power kills qemu.
- gpiomem.c gives the guest a /dev/gpiomem, and bonnet.py decodes qemu's own log of the writes to it.
- Each boot obeys dtparam=spi, dtoverlay=pwm and spidev.bufsiz.
"""

import contextlib
import hashlib
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cabinet import journal
from machine import KERNEL_FLAGS, Pi, say

HERE = Path(__file__).resolve().parent
CACHE, DEB = (Path(argument).resolve() for argument in sys.argv[1:3])
QUICK = "--quick" in sys.argv
TOOLS = CACHE / "tools"
SNAPSHOTS = CACHE / "snapshots"
SNAPSHOTS_KEPT = 8
# One guest spends much of its time waiting.
GUESTS_AT_ONCE = 2

def snapshot(name, inputs, make):
    """The folder that make() fills with a frozen machine. It is made again only when the inputs change."""
    folder = SNAPSHOTS / f"{name}-{hashlib.sha256(b''.join(inputs)).hexdigest()[:12]}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as work:
            make(Path(work, "pi"))
            Path(work, "pi").rename(folder)
        say(name)
    os.utime(folder)
    for old in sorted(SNAPSHOTS.iterdir(), key=os.path.getmtime)[:-SNAPSHOTS_KEPT]:
        shutil.rmtree(old)
    return folder

@contextlib.contextmanager
def thawed(frozen, folder):
    folder.mkdir()
    files = [file for file in frozen.iterdir() if file.is_file() and file.name != "memory"]
    subprocess.run(["cp", "--sparse=always", *files, folder], check=True)
    with Pi(TOOLS, folder) as pi:
        pi.thaw(frozen / "memory")
        yield pi

def boot(folder):
    subprocess.run([HERE / "build.sh", CACHE, folder], check=True)
    say("built the card")
    with Pi(TOOLS, folder) as pi:
        pi.boot()
        say("the shell is up")
        pi.sh("systemctl is-system-running --wait; udevadm settle")
        # The emulated card is slow, so every scenario is spared the reading of Java.
        pi.sh("cat /usr/lib/jvm/default-java/lib/{modules,server/libjvm.so} >/dev/null")
        pi.freeze()

def install(booted, folder):
    with thawed(booted, folder) as pi:
        pi.upload(DEB, "/tmp/wallkick.deb")
        if QUICK:
            pi.sh("dpkg --unpack /tmp/wallkick.deb && : >/usr/share/wallkick/archive-classes && dpkg --configure -a")
        else:
            pi.sh("dpkg --install /tmp/wallkick.deb && test -s /var/cache/wallkick/classes.jsa")
        pi.freeze()

def passes(name, run, installed):
    threading.current_thread().name = name
    say("begins")
    with tempfile.TemporaryDirectory(dir=CACHE) as work, thawed(installed, Path(work, "pi")) as pi:
        try:
            run(pi)
            return True
        except Exception:
            say(f"FAILED\n{traceback.format_exc()}{pi.console()[-2000:]}")
            with contextlib.suppress(AssertionError, OSError):
                say(journal(pi))
            return False

def main(names):
    scenarios = [Path(name) if name.endswith(".py") else HERE / f"scenarios/{name}.py" for name in names]
    for scenario in scenarios:
        if not scenario.is_file():
            sys.exit(f"There is no scenario {scenario}.")
    SNAPSHOTS.mkdir(exist_ok=True)
    kit = [file.read_bytes() for file in (HERE / "build.sh", *sorted(HERE.glob("*.c")))]
    booted = snapshot("booted", [*kit, KERNEL_FLAGS.encode()], boot)
    package = [booted.name.encode(), DEB.read_bytes()]
    installed = snapshot("installed-quickly" if QUICK else "installed", package, lambda folder: install(booted, folder))
    # Loaded here, since runpy is not safe on two threads.
    runs = {each: runpy.run_path(str(each))["run"] for each in scenarios or sorted(HERE.glob("scenarios/*.py"))}
    with ThreadPoolExecutor(GUESTS_AT_ONCE) as pool:
        results = pool.map(lambda each: passes(each.stem, runs[each], installed), runs)
        failed = [each.stem for each, passed in zip(runs, results) if not passed]
    say("failed: " + ", ".join(failed) if failed else "passed")
    sys.exit(bool(failed))

if __name__ == "__main__":
    threading.current_thread().name = "whole-pi"
    main([name for name in sys.argv[3:] if name != "--quick"])
