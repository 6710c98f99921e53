"""The real driver process, with the unit's JVM flags. Its GPIO device is a twin of /dev/zero in a scratch folder."""

import contextlib
import ctypes
import os
import random
import re
import shutil
import signal
import socket
import stat
import struct
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

WORK = Path(os.environ["WORK"])
COLUMNS, ROWS, SLOWDOWN = 32, 16, 2
PLAN = f"built-in --led-gpio-mapping=adafruit-hat --led-cols={COLUMNS} --led-rows={ROWS} --led-slowdown-gpio={SLOWDOWN}"
SET, CLEAR = 0x1C, 0x28
CLOCK, LATCH, ADDRESS, DATA = 1 << 17, 1 << 21, (22, 26, 27), (5, 13, 6, 12, 16, 23)
LIGHT, DARK, EMPTY = (CLEAR, 1 << 4), (SET, 1 << 4), (SET, 0)
WHILE_LIT = ("Refresher::pulse", "Refresher::shift", "Refresher::change", "Refresher::idle", "Refresher::store",
             "MappedRegisters::store", "MappedRegisters::nanos")


def noise(seed):
    """Each colour is off or full, and so the same in every plane."""
    return bytes(random.Random(seed).choices((0, 255), k=3 * COLUMNS * ROWS))


def bits(pins, values):
    return sum(1 << pin for pin, value in zip(pins, values) if value)


def one_refresh(picture):
    """Every store but those of the pulses."""
    def change(*store):
        return [store] + [EMPTY] * SLOWDOWN

    stores, data = [], bits(DATA, [1] * 6)
    for row in range(ROWS // 2):
        for plane in range(8):
            for x in range(COLUMNS):
                upper, lower = (3 * (y * COLUMNS + x) for y in (row, row + ROWS // 2))
                ones = bits(DATA, picture[upper:upper + 3] + picture[lower:lower + 3])
                stores += [(CLEAR, CLOCK | data & ~ones)] + change(SET, ones) + change(SET, CLOCK)
            stores += change(CLEAR, CLOCK | data)
            if plane == 0:
                address = bits(ADDRESS, (row & 1, row & 2, row & 4))
                stores += [(CLEAR, bits(ADDRESS, [1] * 3) & ~address)] + change(SET, address)
            stores += change(SET, LATCH) + change(CLEAR, LATCH)
    return stores


class Driver(unittest.TestCase):
    def start(self, java_flags=""):
        self.root = Path(tempfile.mkdtemp(dir=WORK))
        for name, text in ("proc/device-tree/model", "Raspberry Pi 3 Model B"), ("run/wallkick-hub75/flags", PLAN):
            (self.root / name).parent.mkdir(parents=True)
            (self.root / name).write_text(text)
        (self.root / "dev").mkdir()
        os.mknod(self.root / "dev/gpiomem", stat.S_IFCHR | 0o600, os.makedev(1, 5))
        self.sender = socket.socket(type=socket.SOCK_DGRAM)
        self.systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.addCleanup(self.sender.close)
        self.addCleanup(self.systemd.close)
        self.systemd.bind(str(self.root / "notify"))
        self.systemd.settimeout(60)
        self.heard = set()
        env = dict(os.environ, TRAP=str(self.root), LD_PRELOAD=str(WORK / "trap.so"),
                   NOTIFY_SOCKET=str(self.root / "notify"),
                   WALLKICK_JAVA_OPTS=os.environ.get("WALLKICK_JAVA_OPTS", "") + " " + java_flags)
        # Real-time priority would starve whatever else this machine is doing.
        command = ["setpriv", "--bounding-set=-sys_nice", "sh", WORK / "wallkick", "hub75"]
        with open(self.root / "log", "w") as log:
            self.process = subprocess.Popen(command + ["--planned", "--port", "0", "--root", self.root],
                                            env=env, stdout=log, stderr=log)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.assertEqual(self.systemd.recv(99), b"READY=1")
        threading.Thread(target=self.hear, daemon=True).start()
        self.port = int(re.search(r"127.0.0.1 port (\d+)", self.log())[1])

    def log(self):
        return (self.root / "log").read_text()

    def send(self, picture):
        self.sender.sendto(b"P6\n%d %d\n255\n" % (COLUMNS, ROWS) + picture, ("127.0.0.1", self.port))

    def play(self, frames):
        for frame in range(frames):
            self.send(noise(frame) if frame % 20 != 19 or frames < 100 else bytes(3 * COLUMNS * ROWS))
            time.sleep(1 / 60)

    def hear(self):
        """As systemd does. A driver whose pings find the socket full logs a warning, which allocates."""
        with contextlib.suppress(OSError):
            while True:
                self.heard.add(self.systemd.recv(99))

    def watch(self, hang_after=(0, 0)):
        maps = Path(f"/proc/{self.process.pid}/maps").read_text()
        page, = re.findall(r"(?m)^(\w+)-\w+ rw-s .*(?:/dev/zero|/dev/gpiomem)", maps)
        (self.root / "order").write_bytes(struct.pack("QII", int(page, 16), *hang_after))
        self.process.send_signal(signal.SIGUSR1)
        time.sleep(0.2)

    def thread(self, name):
        """The JVM's first thread only waits for the others."""
        task, = (task for task in Path(f"/proc/{self.process.pid}/task").iterdir()
                 if (task / "comm").read_text() == name + "\n" and int(task.name) != self.process.pid)
        return task

    def stores(self):
        raw = (self.root / "stores").read_bytes()
        return list(struct.iter_unpack("II", raw[:len(raw) // 8 * 8]))

    def until(self, condition, picture=None):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, self.log())
            if picture:
                self.send(picture)
            time.sleep(0.2)

    def pulses(self):
        return [store for store in self.stores() if store in (LIGHT, DARK)]

    def is_asleep(self):
        """Whether the refreshing thread goes a whole second without running."""
        task = self.thread("refresh")

        def work():
            return (task / "stat").read_text().split()[13:15], re.findall("ctxt.*", (task / "status").read_text())

        before = work()
        time.sleep(1)
        return before == work()

    def test_no_store_is_dropped_or_reordered_and_sigterm_ends_dark(self):
        self.start()
        self.play(60)
        self.send(bytes(3 * COLUMNS * ROWS))
        self.until(self.is_asleep)
        # Trapped rows are so slow that the guard would take them for stalls.
        self.assertEqual(ctypes.CDLL(None).tgkill(self.process.pid, int(self.thread("java").name), signal.SIGURG), 0)
        self.watch()
        picture = noise("watched")
        self.until(lambda: len(self.pulses()) > 8 * ROWS, picture)
        self.process.terminate()
        self.assertEqual(self.process.wait(30), 143)
        self.assertEqual(self.pulses()[-1], DARK)

        wanted, matched, lit, owed, pulses = one_refresh(picture), 0, False, 0, 0
        for number, store in enumerate(self.stores()):
            if matched == len(wanted):
                break
            if owed:
                self.assertEqual(store, EMPTY, f"store {number}")
                owed -= 1
            elif store == (DARK if lit else LIGHT):
                lit, owed, pulses = not lit, SLOWDOWN * lit, pulses + 1
            elif store == wanted[matched]:
                matched += 1
            else:
                # Only between columns may a pulse be filled out.
                self.assertTrue(lit and store == EMPTY and wanted[matched][0] == CLEAR,
                                f"store {number} is {store}, not {wanted[matched]}")
        self.assertEqual((matched, pulses), (len(wanted), 8 * ROWS - 2))
        print(f"{matched} stores in order", end=" ", flush=True)

    def test_it_is_compiled_first_allocates_nothing_and_sleeps_when_frames_stop(self):
        self.start("-XX:+PrintCompilation -XX:+UsePerfData -XX:-UseTLAB")
        before = self.log()
        for method in WHILE_LIT:
            self.assertRegex(before, rf" 1 +dev\.wallkick\.\S+{method} \(\d+ bytes\)\n")

        def heap():
            jstat = Path(os.environ.get("JAVA_HOME") or Path(shutil.which("java")).resolve().parents[1]) / "bin/jstat"
            counters = subprocess.check_output(
                [jstat, "-J-Djstat.showUnsupported=true", "-snap", str(self.process.pid)], text=True)
            found = re.findall(r"sun.gc.(?:generation.0.space.0.used|collector.\d.invocations)=\d+", counters)
            self.assertEqual(len(found), 3)
            return sorted(found)

        # Loading and compiling the receiver makes a few objects, once. Anything that recurs shows in every spell.
        spells = [heap()]
        while len(spells) < 2 or spells[-1] != spells[-2]:
            self.assertLess(len(spells), 8, spells)
            self.play(120)
            spells.append(heap())
        self.assertEqual(spells[0][:2], spells[-1][:2], "collections")
        self.assertEqual(self.heard, {b"WATCHDOG=1"})
        for method in WHILE_LIT:
            self.assertNotIn(method + " ", self.log()[len(before):])

        self.play(80)
        self.assertRegex((self.root / "run/wallkick-hub75/figures").read_text(), r"refresh_hz 0*[1-9]")
        self.send(noise(0))
        self.assertFalse(self.is_asleep())
        self.until(self.is_asleep)

    def test_a_thread_that_stalls_with_a_row_lit_is_overruled_until_it_goes_on(self):
        self.start()
        self.watch(hang_after=LIGHT)
        self.until(lambda: LIGHT in self.pulses() and self.pulses()[-20:] == [DARK] * 20, noise(0))
        self.assertEqual(self.pulses().count(LIGHT), 1)
        (self.root / "go").touch()
        self.until(lambda: self.pulses().count(LIGHT) > 4 * ROWS, noise(0))
        self.assertIsNone(self.process.poll())


class AfterTheDriver(unittest.TestCase):
    def test_pinctrl_comes_before_the_jvm_which_follows_even_if_it_fails(self):
        folder = Path(tempfile.mkdtemp(dir=WORK))
        for name in "pinctrl", "wallkick":
            (folder / name).write_text(f'#!/bin/sh\necho {name} "$@" >>{folder}/calls\nexit 1\n')
            (folder / name).chmod(0o755)
        script = Path("firmware-app/src/deb/start-hub75").read_text().replace("/run/wallkick-hub75", str(folder))
        for plan, pin in (PLAN, 4), (PLAN.replace("hat", "hat-pwm"), 18), (PLAN.replace("built-in ", ""), None):
            (folder / "flags").write_text(plan)
            (folder / "calls").write_text("")
            subprocess.run(["sh", "-c", script, "start-hub75", "dark"], env={"PATH": f"{folder}:/usr/bin:/bin"})
            self.assertEqual((folder / "calls").read_text(), f"pinctrl set {pin} dh\nwallkick hub75 --dark\n" if pin else "")


unittest.main()
