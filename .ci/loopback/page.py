"""What the checks of the page share. With WALLKICK_PICTURES=FOLDER they keep a picture of each view at each size."""
import os
import subprocess
import urllib.request
from pathlib import Path

from browser import LOOPBACK
from cabinet import PATIENCE, PROGRAM, Cabinet, free_port

TESTS = Path("firmware-app/src/test")
PICTURES = os.environ.get("WALLKICK_PICTURES")
UPRIGHT, SIDEWAYS, TELEVISION = (360, 640), (640, 360), (1920, 1080)


def java_for(program):
    source = TESTS / f"java/dev/wallkick/firmware/web/{program}.java"
    return ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", PROGRAM[1], source]


def stage(program, *args):
    """Runs one of the tests' programs that make scores and replays, and returns what it prints."""
    return subprocess.check_output([*java_for(program), *args], timeout=PATIENCE)


def keep_picture(browser, view, size):
    if PICTURES:
        Path(PICTURES, f"{view}-{size[0]}.png").write_bytes(browser.png())


class ServingCabinet(Cabinet):
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        super().__init__()

    def configure(self, more="", *size):
        super().configure(f'[scoreboard]\nlisten = "127.0.0.1:{self.port}"\n{more}', *size)

    def serve(self, *options):
        self.start(*options)
        self.wait_for("the page", self.get)

    def open(self, path="", method="GET"):
        return LOOPBACK.open(urllib.request.Request(self.url + path, method=method), timeout=PATIENCE)

    def get(self, path=""):
        with self.open(path) as answer:
            return answer.read()

    def settles(self, what, probe, value):
        last = []
        try:
            self.wait_for(f"{what} to be {value}", lambda: last.append(probe()) or last[-1] == value)
        except AssertionError as failure:
            raise AssertionError(f"{failure}\nThe page had {last[-1:]}") from None
