"""Runs the shipped jar with a FIFO for its buttons and DDP on loopback for its LEDs."""
import json
import os
import signal
import socket
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

WALLKICK = ["java", "-jar", str(Path("firmware-app/target/wallkick.jar").resolve())]
PATIENCE = 30
DDP_HEADER = 10
KEY_SPACE = 57


class ApplianceTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.leds = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        self.leds.bind(("127.0.0.1", 0))
        self.leds.settimeout(PATIENCE)
        os.mkfifo(self.folder / "keys")
        self.keys = os.open(self.folder / "keys", os.O_RDWR)
        self.addCleanup(os.close, self.keys)
        self.config = self.folder / "cabinet.toml"
        self.config.write_text(f"""
            [display]
            type = "ddp"
            width = 10
            height = 20
            host = "127.0.0.1"
            port = {self.leds.getsockname()[1]}
            [usb]
            device = "{self.folder / 'keys'}"
            """)

    def start(self, *options):
        process = subprocess.Popen(
            [*WALLKICK, "run", "--config", self.config, "--state", self.folder / "state", *options],
            stderr=subprocess.PIPE, text=True)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def frame(self):
        return self.leds.recv(2048)[DDP_HEADER:]

    def last_frame(self):
        self.leds.settimeout(0)
        frame = None
        try:
            while True:
                frame = self.frame()
        except BlockingIOError:
            return frame

    def ask(self, *command):
        return subprocess.run([*WALLKICK, *command], check=True, stdout=subprocess.PIPE, text=True).stdout

    def test_sigterm_in_play_saves_blanks_and_exits_within_two_seconds(self):
        process = self.start("--mode", "marathon", "--seed", "1")
        self.assertTrue(any(self.frame()))
        for value in (1, 0):
            os.write(self.keys, struct.pack("<16xHHi16xHHi", 1, KEY_SPACE, value, 0, 0, 0))
        while any(self.frame()[9:21]):  # until the piece has left the top row
            pass
        began = time.monotonic()
        process.send_signal(signal.SIGTERM)
        errors = process.communicate(timeout=PATIENCE)[1]
        self.assertLess(time.monotonic() - began, 2)
        self.assertEqual((process.returncode, errors), (128 + signal.SIGTERM, ""))
        self.assertEqual(self.last_frame(), bytes(600))
        result = json.loads(self.ask("replay", "verify", self.folder / "state/latest.wkr"))
        self.assertEqual(result["pieces"], 1)
        saved = json.loads(self.ask("scores", "--state", self.folder / "state", "--json"))
        self.assertEqual(saved["score"], result["score"])

    def test_second_instance_is_refused_and_the_first_goes_on(self):
        first = self.start()
        self.frame()
        second = self.start()
        errors = second.communicate(timeout=PATIENCE)[1]
        self.assertEqual(second.returncode, 1)
        self.assertRegex(errors, r"\A[^\n]*state[^\n]*\n\Z")
        self.assertIsNone(first.poll())

    def test_bad_config_shows_its_code_and_exits_with_the_one_that_is_not_restarted(self):
        self.config.write_text(self.config.read_text() + "[game]\ndass = 3\n")
        process = self.start()
        errors = process.communicate(timeout=PATIENCE)[1]
        self.assertEqual(process.returncode, 2)
        self.assertRegex(errors, r'\A[^\n]*cabinet.toml:11: game.dass: [^\n]*"das"[^\n]*\n\Z')
        self.assertTrue(any(self.last_frame()))


unittest.main(verbosity=2)
