"""One boot of the firmware on the emulated Pi: its files, its switches and what it sends."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

CACHE = Path(os.environ["PI_CACHE"])
WORK = Path(os.environ["PI_WORK"])
ARCH = os.environ.get("PI_ARCH", "arm64")
QEMU, CPU = {"arm64": ("qemu-aarch64-static", "cortex-a72"), "armhf": ("qemu-arm-static", "cortex-a7")}[ARCH]
SYSROOT = CACHE / ARCH / "root"
PACKAGING = Path("firmware-app/src/deb")
JAR = WORK / "wallkick.jar"
ARCHIVE = WORK / "classes.jsa"
LAUNCHER = WORK / "wallkick"
JAVA_HOME = WORK / "java"

# Every wait is for output. This only ends one that would never end.
PATIENCE_SECONDS = 180

PI_2 = ("Raspberry Pi 2 Model B Rev 1.1", "a01041")
PI_4 = ("Raspberry Pi 4 Model B Rev 1.4", "c03114")
PI_5 = ("Raspberry Pi 5 Model B Rev 1.0", "c04170")
UNKNOWN_TO_PI4J = ("Raspberry Pi Compute Module 5 Lite Rev 1.0", "c041a0")


def install(tree=Path(), folder=WORK):
    """Does in the folder what a built tree's package does under /, and returns its launcher."""
    java = JAVA_HOME / "bin/java"
    write_script(java, f"""#!/bin/sh
exec '{CACHE}/qemu/root/usr/bin/{QEMU}' -cpu {CPU} -L "${{PI_ROOT:-{SYSROOT}}}" \\
    -E LD_PRELOAD='{WORK}/fakepi.so' '{SYSROOT}/usr/lib/jvm/java-17-openjdk-{ARCH}/bin/java' "$@"
""")
    launcher = (tree / PACKAGING / "wallkick").read_text()
    for installed in ("/usr/share/wallkick", "/var/cache/wallkick"):
        assert installed in launcher, f"the launcher no longer names {installed}"
        launcher = launcher.replace(installed, str(folder))
    write_script(folder / LAUNCHER.name, launcher)
    jar = shutil.copy(tree / "firmware-app/target/wallkick.jar", folder)
    # Release 1.1.0 unpacks nothing at install.
    if "library.path" in launcher:
        subprocess.run([java, "-cp", jar, "dev.wallkick.firmware.tool.host.Unpack", folder], check=True)
    dump = subprocess.run(
        [java, "-XX:+UseSerialGC", "-Xmx64m", "-Xshare:dump", f"-XX:SharedArchiveFile={folder / ARCHIVE.name}",
         f"-XX:SharedClassListFile={tree / PACKAGING}/run.classlist", "-cp", jar],
        stdout=subprocess.PIPE, text=True)
    assert dump.returncode == 0, f"no class-data archive was made:\n{dump.stdout[-2000:]}"
    return folder / LAUNCHER.name


def write_script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


class Pi:
    """A board with a config. Keyword arguments are the FAKEPI_ settings of fakepi.c, in lower case."""

    def __init__(self, config, board=PI_4, **faults):
        self.folder = Path(tempfile.mkdtemp(dir=WORK))
        self.root = self.folder / "root"
        self.root.mkdir()
        for name in ("etc", "lib", "usr"):
            (self.root / name).symlink_to(SYSROOT / name)
        model, revision = board
        self.put("/proc/device-tree/model", model + "\0")
        self.put("/proc/cpuinfo", f"processor\t: 0\nRevision\t: {revision}\nModel\t\t: {model}\n")
        self.put("/boot/firmware/config.txt", "dtparam=spi=on\ncore_freq_fixed=1\n")
        os.utime(self.path("/boot/firmware/config.txt"), (0, 0))  # from before the boot
        (self.folder / "cabinet.toml").write_text(config)
        (self.folder / "log").touch()
        os.mkfifo(self.folder / "buttons")
        self.buttons = open(self.folder / "buttons", "r+b", buffering=0)
        self.log = open(self.folder / "log")
        self.unfinished_line = ""
        self.events = []
        self.launcher = LAUNCHER
        self.process = None
        self.was_starting = False
        self.environment = {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"}
        self.environment.update({f"FAKEPI_{name.upper()}": str(value) for name, value in faults.items()})
        # With -Xshare:on, an archive that the JVM refuses stops it instead of being passed over.
        self.environment.update(
            STATE_DIRECTORY=str(self.folder / "state"),
            FAKEPI_DIR=str(self.folder), PI_ROOT=str(self.root), JAVA_HOME=str(JAVA_HOME),
            WALLKICK_JAVA_OPTS=f"-Xshare:on -Djna.tmpdir={self.folder} -Djava.io.tmpdir={self.folder}")

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        if self.process:
            self.process.kill()
            self.process.wait()
        self.buttons.close()
        self.log.close()

    def path(self, absolute):
        path = self.root / absolute.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def put(self, absolute, text):
        self.path(absolute).write_text(text)

    def start(self, command, *arguments):
        self.run(command, "--config", "cabinet.toml", *arguments)

    def run(self, *arguments, under=()):
        with open(self.folder / "out", "w") as out, open(self.folder / "err", "w") as err:
            self.process = subprocess.Popen(
                [*under, self.launcher, *arguments],
                cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL, stdout=out, stderr=err)

    def output(self):
        return (self.folder / "out").read_text()

    def errors(self):
        return (self.folder / "err").read_text()

    def switch(self, verb, line):
        self.buttons.write(f"{verb} {line}\n".encode())

    def logged(self, *kind):
        """The fields of each whole line of the log so far that starts with these words."""
        *lines, self.unfinished_line = (self.unfinished_line + self.log.read()).split("\n")
        self.events += [line.split() for line in lines]
        return [dict(word.split("=") for word in words if "=" in word)
                for words in self.events if tuple(words[:len(kind)]) == kind]

    def transfers(self, bus=0):
        return [bytes.fromhex(transfer["data"]) for transfer in self.logged("spi", f"bus={bus}")]

    def wait_for(self, what, probe):
        """Returns the probe's first true answer."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            running = self.process.poll() is None
            answer = probe()
            if answer:
                return answer
            assert running, f"exit {self.process.returncode} before {what}:\n{self.output()}{self.errors()}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}:\n{self.output()}{self.errors()}"
            time.sleep(0.05)

    def has_started(self):
        """Whether the thread that finishes the start, by rehearsing the screens, has come and gone."""
        names = set()
        for name in Path(f"/proc/{self.process.pid}/task").glob("*/comm"):
            with contextlib.suppress(OSError):
                names.add(name.read_text().strip())
        self.was_starting |= "start-up" in names
        return self.was_starting and "start-up" not in names

    def exit_code(self):
        self.wait_for("the exit", lambda: self.process.poll() is not None)
        return self.process.returncode

    def terminate(self):
        self.process.send_signal(signal.SIGTERM)
        return self.exit_code()
