"""qemu's Pi 3B as seen from outside: its power, a root shell, the header's pins and the SPI wire."""

import base64
import json
import re
import select
import shlex
import socket
import struct
import subprocess
import threading
import time

# Every wait is for a condition. This only ends one that would never end.
PATIENCE_SECONDS = 600
GPIO_SELECT_0, GPIO_SELECT_40, GPIO_SELECT_50 = 0x3F200000, 0x3F200010, 0x3F200014
GPIO_SET, GPIO_CLEAR, GPIO_LEVELS = 0x3F20001C, 0x3F200028, 0x3F200034
PWM_REGISTERS, SPI_RING, SLOTS, SLOT_BYTES = 0x3E000000, 0x3E100000, 64, 16384
PENDING_INTERRUPTS = 0x40000060
CLOCK_PHASE_AND_POLARITY = 0b11
SPARE_CARD_MIB = 960
KERNEL_FLAGS = ("console=ttyS1 8250.nr_uarts=2 quiet rw systemd.show_status=1 systemd.default_timeout_start_sec=900"
                " mitigations=off init_on_alloc=0 audit=0 apparmor=0 cryptomgr.notests nowatchdog")
BEGAN = time.monotonic()


def say(text):
    """In one write, so that two scenarios' lines do not mix."""
    print(f"{time.monotonic() - BEGAN:6.0f} s  {threading.current_thread().name}: {text}\n", end="", flush=True)


def wait_for(what, probe, pause=0.1):
    """Returns the probe's first true answer."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (answer := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}; the last answer was {answer!r}"
        time.sleep(pause)
    return answer


class Pi:
    """The machine whose card, kernel and device trees are in a folder. Leaving the with-block pulls the plug."""

    def __init__(self, tools, folder):
        self.tools = tools
        self.folder = folder
        self.card = folder / "card.img"
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, kind, failure, trace):
        if failure and self.process:
            failure.add_note(f"The console's last words:\n{self.console()[-2000:]}")
        self.cut_power()

    def boot(self):
        self.start_qemu()
        self.bus(f"writel {GPIO_SET} {(1 << 28) - 1}")  # qemu has no pull-ups
        while "SHELL-UP" not in self.line(self.shell):
            pass
        self.sh("export SYSTEMD_COLORS=0 SYSTEMD_PAGER=")

    def freeze(self):
        """Writes the running machine to its folder, and ends it."""
        self.sh("sync")
        wait_for("a moment with no interrupt pending", self.stop_between_interrupts)
        self.monitor("migrate-set-parameters", **{"max-bandwidth": 1 << 34})
        self.monitor("migrate", uri="file:memory")
        wait_for("the snapshot", self.has_migrated)
        self.cut_power()

    def has_migrated(self):
        migration = self.monitor("query-migrate")
        assert migration["status"] != "failed", migration
        return migration["status"] == "completed"

    def stop_between_interrupts(self):
        """A snapshot forgets pending interrupts, and a core that loses its timer's never wakes again."""
        self.monitor("stop")
        pending = any(self.register(PENDING_INTERRUPTS + 4 * core) for core in range(4))
        if pending:
            self.monitor("cont")
        return not pending

    def thaw(self, memory):
        self.start_qemu("-incoming", "defer")
        # A snapshot forgets which controller the card's pins, 48 to 53, were given to.
        self.bus(f"writel {GPIO_SELECT_40} {0o44 << 24}")
        self.bus(f"writel {GPIO_SELECT_50} {0o4444}")
        self.monitor("migrate-incoming", uri=f"file:{memory}")
        wait_for("the snapshot", lambda: self.monitor("query-status")["status"] == "paused")
        self.monitor("cont")

    def cut_power(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def wait_until_down(self):
        """Returns the kernel's last words, such as "Power down" or "Restarting system"."""
        def stopped():
            code, console = self.process.poll(), self.console()
            found = re.search(r"reboot: (.*)\n", console)
            assert found or code is None, f"qemu ended with {code} before the kernel stopped"
            return found

        words = wait_for("the kernel to stop", stopped, 0.5)[1]
        self.cut_power()
        return words

    def reboot(self):
        self.shell.write(b"systemctl reboot\n")
        self.shell.flush()
        self.wait_until_down()
        self.boot()

    def console(self):
        log = self.folder / "console.log"
        return log.read_text(errors="replace") if log.exists() else ""

    def boot_settings(self):
        """Does the firmware's work: the device tree that config.txt asks for, and spidev's part of cmdline.txt."""
        config, cmdline = (
            subprocess.run(["debugfs", "-R", f"cat /boot/firmware/{name}.txt", self.card],
                           check=True, capture_output=True, text=True).stdout for name in ("config", "cmdline"))
        applies, spi, pwm = True, "disabled", "disabled"
        for line in map(str.strip, config.splitlines()):
            if line.startswith("["):
                applies = line in ("[all]", "[pi3]")
            elif applies and line.startswith("dtparam=spi="):
                spi = "okay" if line.endswith("=on") else "disabled"
            elif applies and line.startswith("dtoverlay=pwm"):
                pwm = "okay"
        flags = [KERNEL_FLAGS, *re.findall(r"\bspidev\.\S+", cmdline.split("\n")[0])]
        return "-dtb", f"spi-{spi}-pwm-{pwm}.dtb", "-append", " ".join(flags)

    def start_qemu(self, *options):
        libraries = self.tools / "usr/lib/x86_64-linux-gnu"
        listeners = [self.listen(name) for name in ("shell", "qtest", "qmp")]
        self.process = subprocess.Popen(
            [libraries / "ld-linux-x86-64.so.2", "--library-path", libraries,
             self.tools / "usr/bin/qemu-system-aarch64", "-M", "raspi3b", "-accel", "tcg", "-nic", "none", "-no-reboot",
             "-display", "none", "-kernel", "kernel", "-initrd", "initrd", *self.boot_settings(),
             # The card is read a sector at a time, and qemu's usual pool of threads would wake for each.
             "-drive", "if=sd,format=raw,cache=unsafe,aio=io_uring,file=card.img",
             "-serial", "unix:shell", "-serial", "file:console.log", "-qmp", "unix:qmp",
             "-qtest", "unix:qtest", "-qtest-log", "none", *options],
            cwd=self.folder, stdin=subprocess.DEVNULL, env={"QEMU_MODULE_DIR": str(libraries / "qemu")})
        self.shell, self.qtest, self.qmp = map(self.accept, listeners)
        self.qmp.readline()
        self.monitor("qmp_capabilities")

    def listen(self, name):
        (self.folder / name).unlink(missing_ok=True)
        listener = socket.create_server(str(self.folder / name), family=socket.AF_UNIX)
        return listener

    def accept(self, listener):
        def called():
            assert self.process.poll() is None, f"qemu ended with {self.process.returncode} as it started"
            return select.select([listener], [], [], 0.1)[0]

        wait_for("qemu to connect", called, 0)
        with listener, listener.accept()[0] as connection:
            connection.settimeout(PATIENCE_SECONDS)
            return connection.makefile("rwb")

    @staticmethod
    def line(stream, request=None):
        if request:
            stream.write(request.encode() + b"\n")
            stream.flush()
        answer = stream.readline()
        assert answer, "qemu has ended"
        return answer.decode(errors="replace")

    def sh(self, command, check=True):
        """Runs a command in the one root shell, which keeps its variables and jobs, and returns all that it printed."""
        output = self.line(self.shell, f"{{ {command}\n}} </dev/null 2>&1; printf '\\n@@%d\\n' $?")
        while not (end := re.search(r"^@@(\d+)$", output, re.M)):
            try:
                output += self.line(self.shell)
            except (AssertionError, TimeoutError) as silence:
                raise AssertionError(f"{command}\ndid not end. It had printed:\n{output}") from silence
        assert not check or end[1] == "0", f"{command}\n{output}"
        return output[:end.start()].strip()

    def write(self, path, text):
        self.sh(f"printf %s {shlex.quote(text)} >{path}")

    def upload(self, file, path):
        """Through the card's spare end, since the serial port is too slow for a large file."""
        data = file.read_bytes()
        with open(self.card, "r+b") as card:
            card.seek(SPARE_CARD_MIB << 20)
            card.write(data)
        self.sh(f"dd if=$(echo /dev/mmcblk?) of={path} iflag=direct bs=1M skip={SPARE_CARD_MIB}"
                f" count={(len(data) >> 20) + 1} && truncate -s {len(data)} {path}")

    def monitor(self, command, **arguments):
        """One QMP command, such as device_add or input-send-event."""
        answer = json.loads(self.line(self.qmp, json.dumps({"execute": command, "arguments": arguments})))
        while "event" in answer:
            answer = json.loads(self.line(self.qmp))
        assert "return" in answer, answer
        return answer["return"]

    def bus(self, request):
        status, *answer = self.line(self.qtest, request).split()
        assert status == "OK", answer
        return answer

    def register(self, address):
        return int(self.bus(f"readl {address}")[0], 16)

    def memory(self, address, length):
        return base64.b64decode(self.bus(f"b64read {address} {length}")[0])

    def switch(self, pin, closed):
        """qemu's GPIO model lets its set and clear registers change the level of an input."""
        self.bus(f"writel {GPIO_CLEAR if closed else GPIO_SET} {1 << pin}")

    def transfer_count(self):
        return struct.unpack("<I", self.memory(SPI_RING, 4))[0]

    def transfer(self):
        """The newest on SPI0, as clock, mode and bytes."""
        slot = SPI_RING + 4 + (self.transfer_count() - 1) % SLOTS * (12 + SLOT_BYTES)
        length, hertz, mode = struct.unpack("<III", self.memory(slot, 12))
        return hertz, mode & CLOCK_PHASE_AND_POLARITY, self.memory(slot + 12, length) if length else b""

    def pwm_is_on(self, channel=0):
        return bool(self.memory(PWM_REGISTERS, 4)[channel] & 1)
