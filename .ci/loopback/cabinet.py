"""The real program as a cabinet, with a FIFO for its buttons and DDP on loopback for its LEDs."""
import contextlib
import json
import os
import shlex
import signal
import socket
import struct
import subprocess
import tempfile
import time
from pathlib import Path

JAVA = ["java", "-XX:+UseSerialGC", "-Xss256k", "-Xmx16m", "-Xmn1m", "-XX:TieredStopAtLevel=1"]
PROGRAM = shlex.split(os.environ.get("WALLKICK_PROGRAM", "-jar firmware-app/target/wallkick.jar"))
# Every wait is for a condition. This only ends one that would never end.
PATIENCE = 90
DDP_HEADER = 10
COIN, START, HARD_DROP = 6, 28, 57  # The keys 5, Enter and Space.


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(what, probe, process, log, pause=0.05):
    """The probe's first true answer. If the process ends or time runs out, says what it logged and the probe met."""
    deadline = time.monotonic() + PATIENCE
    while True:
        code = process and process.poll()
        try:
            if last := probe():
                return last
        except OSError as error:
            last = error
        if code is not None or time.monotonic() > deadline:
            reason = f"{PATIENCE} s passed" if code is None else f"{process.args[0]} ended with {code}"
            raise AssertionError(f"{reason} before {what}. The last try gave {last!r}. The log:\n{log()}")
        time.sleep(pause)


class Cabinet(contextlib.ExitStack):
    """It may be started many times over one state folder. Leaving the with-block kills it."""

    def __init__(self, command=(*JAVA, *PROGRAM), state=None):
        super().__init__()
        self.command = command
        self.process = None
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.folder.chmod(0o755)  # The command may run as another user.
        self.state = Path(state or self.folder / "state")
        self.config = self.folder / "cabinet.toml"
        self.leds = self.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        self.leds.bind(("127.0.0.1", 0))
        self.leds.setblocking(False)
        os.mkfifo(self.folder / "keys")
        self.keys = os.open(self.folder / "keys", os.O_RDWR | os.O_NONBLOCK)
        self.callback(os.close, self.keys)
        self.callback(self.kill)
        self.configure()

    def configure(self, more="", width=10, height=20):
        self.config.write_text(f'[display]\ntype = "ddp"\nwidth = {width}\nheight = {height}\nhost = "127.0.0.1"\n'
                               f'port = {self.leds.getsockname()[1]}\n[usb]\ndevice = "keys"\n{more}')

    def launch(self, *options, stderr):
        """As the service does it: a flag for the state folder would load the whole command-line parser."""
        return subprocess.Popen([*self.command, "run", "--config", self.config, *options],
                                env={**os.environ, "STATE_DIRECTORY": str(self.state)}, stderr=stderr, text=True)

    def start(self, *options):
        """Returns the first frame. Frames and presses that an earlier run left behind are thrown away."""
        self.last_frame()
        with contextlib.suppress(BlockingIOError):
            os.read(self.keys, 1 << 20)
        with open(self.folder / "log", "w") as log:
            self.process = self.launch(*options, stderr=log)
        return self.frame()

    def log(self):
        return (self.folder / "log").read_text()

    def wait_for(self, what, probe, pause=0.05):
        return wait_for(what, probe, self.process, self.log, pause)

    def frame(self):
        return self.wait_for("a frame", lambda: self.leds.recv(65536)[DDP_HEADER:], 0.005)

    def last_frame(self):
        frame = None
        with contextlib.suppress(BlockingIOError):
            while True:
                frame = self.leds.recv(65536)[DDP_HEADER:]
        return frame

    def tap(self, key, seconds=0.06):
        for value in (1, 0):
            os.write(self.keys, struct.pack("<16xHHi16xHHi", 1, key, value, 0, 0, 0))
            time.sleep(seconds)

    def play_one_game(self):
        """From the title to a saved score."""
        known = set(self.state.glob("game-*"))
        self.tap(START)
        self.wait_for("a saved score", lambda: self.tap(HARD_DROP) or set(self.state.glob("game-*")) - known, 0)

    def stop(self):
        self.process.terminate()
        self.wait_for("the stop", lambda: self.process.poll() is not None, 0.005)
        code, self.process = self.process.returncode, None
        assert code == 128 + signal.SIGTERM, f"the cabinet ended with {code}:\n{self.log()}"

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def ask(self, *words, may_warn=None):
        """What another command prints. It must succeed, and complain of nothing else."""
        done = subprocess.run([*self.command, *words], capture_output=True, text=True, timeout=PATIENCE)
        complaints = [line for line in done.stderr.splitlines() if not (may_warn and may_warn in line)]
        assert (done.returncode, complaints) == (0, []), f"{words} ended with {done.returncode}:\n{done.stderr}"
        return done.stdout

    def scores(self, *options):
        return [json.loads(line) for line in self.ask("scores", "--state", self.state, "--json", *options).splitlines()]

    def verified(self, replay):
        return json.loads(self.ask("replay", "verify", replay))
