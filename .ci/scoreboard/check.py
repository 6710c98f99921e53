"""Runs the shipped jar in the service's heap, with a FIFO for its buttons and its LEDs and page on loopback."""
import json
import os
import shlex
import socket
import struct
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from pathlib import Path

from browser import LOOPBACK, PATIENCE, Browser, free_port, wait_for

PROGRAM = shlex.split(os.environ.get("WALLKICK_PROGRAM", "-jar firmware-app/target/wallkick.jar"))
JAVA = ["java", "-XX:+UseSerialGC", "-Xss256k", "-Xmx16m", "-Xmn1m", "-XX:TieredStopAtLevel=1"]
SAVED_SCORES = Path("firmware-app/src/test/resources/dev/wallkick/firmware/store/scores-format-1.bin")
KEY_SPACE = 57
MOST_CONNECTIONS = 128


class ScoreboardTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state = self.folder / "state"
        self.state.mkdir()
        (self.state / "scores-a.bin").write_bytes(SAVED_SCORES.read_bytes())
        self.leds = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        self.leds.bind(("127.0.0.1", 0))
        self.leds.settimeout(PATIENCE)
        os.mkfifo(self.folder / "keys")
        self.keys = os.open(self.folder / "keys", os.O_RDWR)
        self.addCleanup(os.close, self.keys)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.log = self.folder / "log"

    def start(self, scoreboard=True, java=()):
        config = self.folder / "cabinet.toml"
        config.write_text(f"""
            [display]
            type = "ddp"
            width = 10
            height = 20
            host = "127.0.0.1"
            port = {self.leds.getsockname()[1]}
            [usb]
            device = "keys"
            """ + f'[scoreboard]\nlisten = "127.0.0.1:{self.port}"\n' * scoreboard)
        process = self.enterContext(subprocess.Popen(
            [*JAVA, *java, *PROGRAM, "run", "--config", config, "--state", self.state, "--mode", "endless", "--seed", "1"],
            stderr=self.enterContext(self.log.open("w"))))
        self.addCleanup(process.kill)
        self.leds.recv(2048)
        return process

    def get(self, path="", method="GET"):
        try:
            with LOOPBACK.open(urllib.request.Request(self.url + path, method=method), timeout=PATIENCE) as answer:
                return answer.read()
        except urllib.error.HTTPError as refusal:
            with refusal:
                return refusal.code

    def connect(self, request):
        client = self.enterContext(socket.create_connection(("127.0.0.1", self.port), PATIENCE))
        client.sendall(request)
        return client

    def assertDropped(self, client):
        try:
            self.assertEqual(client.recv(100), b"")
        except ConnectionResetError:
            pass

    def drop_a_piece(self):
        for value in (1, 0):
            os.write(self.keys, struct.pack("<16xHHi16xHHi", 1, KEY_SPACE, value, 0, 0, 0))
            time.sleep(0.06)

    def wallkick(self, *command):
        return subprocess.run([*JAVA, *PROGRAM, *command], check=True, stdout=subprocess.PIPE, text=True).stdout

    def listed(self):
        return [json.loads(line) for line in self.wallkick("scores", "--state", self.state, "--json").splitlines()]

    def test_page_follows_a_game_to_its_score_and_outlives_a_restart(self):
        cabinet = self.start()
        wait_for("the page", self.get)
        browser = self.enterContext(Browser())
        browser.open(self.url)
        browser.value("window.neverReloaded = true")
        rows = len(wait_for("the saved scores", lambda: browser.texts("article:not(.current) li")))
        wait_for("the live game", lambda: browser.texts("#status") == ["Live · endless"])
        field = "document.querySelector('canvas').toDataURL()"
        empty = browser.value(field)
        wait_for("a new score", lambda: self.drop_a_piece() or len(browser.texts("article:not(.current) li")) > rows)
        self.assertNotEqual(browser.value(field), empty)

        entry = wait_for("its replay", lambda: [each for each in self.listed() if each["replay"]])[0]
        self.assertIn(f"{entry['score']:,}", browser.texts("li.new .result"))
        link = wait_for("its link", lambda: browser.value("document.querySelector('li.new a').getAttribute('href')"))
        self.assertEqual(self.get(link), Path(entry["replay"]).read_bytes())
        self.assertEqual(json.loads(self.get("scores.json")), self.listed())

        cabinet.terminate()
        cabinet.wait(PATIENCE)
        wait_for("the page to notice", lambda: browser.texts("#status") == ["Reconnecting"])
        self.start()
        wait_for("the page to come back", lambda: browser.texts("#status") == ["Live · endless"])
        self.assertTrue(browser.value("window.neverReloaded"))
        for loaded in browser.value("performance.getEntriesByType('resource').map(each => each.name)"):
            self.assertTrue(loaded.startswith(self.url), loaded)

        markup = "<img src=x onerror=alert(1)>"
        table = {"mode": markup, "profile": markup, "field": "", "rules": markup, "period": "all-time",
                 "scores": [{"id": "1", "name": markup, "result": "99,999,999", "lines": 1}] * 10}
        browser.value(f"showTables({json.dumps({'record': '1', 'tables': [table] * 3})})")
        self.assertEqual((browser.texts("#record .name"), browser.texts("img")), ([markup], []))
        browser.resize(1920, 1080)
        self.assertEqual(browser.value("[document.body.scrollWidth, document.body.scrollHeight]"), [1920, 1080])
        browser.resize(360, 640)
        self.assertEqual(browser.value("document.body.scrollWidth"), 360)

    def test_fifty_watchers_and_a_crowd_that_stalls_leave_the_game_running(self):
        cabinet = self.start()
        wait_for("the page", self.get)
        watchers = [self.connect(b"GET /live HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n") for _ in range(50)]
        stalled = [self.connect(request) for request in (b"", b"GET / HTTP/1.1\r\nHost: ") * MOST_CONNECTIONS]
        self.assertDropped(stalled[-1])
        self.drop_a_piece()
        for watcher in watchers:
            with watcher.makefile("rb") as lines:
                next(line for line in lines if b'"score":' in line and b'"score":0,' not in line)
        for client in stalled:
            self.assertDropped(client)
        self.assertIn(b"<title>", self.get())
        self.assertEqual((cabinet.poll(), self.log.read_text()), (None, ""))

    def test_only_reading_is_allowed_and_only_what_is_listed(self):
        self.start()
        before = wait_for("the scores", lambda: self.get("scores.json"))
        for method in ("POST", "PUT", "DELETE"):
            self.assertEqual(self.get("scores.json", method), 405)
        for path in ("scores-a.bin", "replays/../scores-a.bin", "replays/0000000000000000.wkr"):
            self.assertEqual(self.get(path), 404)
        self.assertDropped(self.connect(b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n"))
        self.assertDropped(self.connect(b"GET / HTTP/1.1\r\nLong: " + b"a" * 20_000 + b"\r\n\r\n"))
        self.assertEqual(self.get("scores.json"), before)

    def test_port_in_use_is_reported_and_taken_when_it_comes_free(self):
        with socket.create_server(("127.0.0.1", self.port)):
            cabinet = self.start()
            wait_for("the warning", lambda: f"cannot listen on 127.0.0.1:{self.port}" in self.log.read_text())
        wait_for("the page", self.get)
        self.assertIsNone(cabinet.poll())

    def test_without_the_key_nothing_listens_or_is_loaded(self):
        classes = self.folder / "classes"
        self.start(scoreboard=False, java=[f"-Xlog:class+load:file={classes}"])
        self.drop_a_piece()
        wait_for("the start to end", lambda: "firmware.play.drill.Drills" in classes.read_text())
        self.assertNotRegex(classes.read_text(), r"internal\.scoreboard|httpserver|qrcodegen")
        self.assertRaises(OSError, self.get)


if __name__ == "__main__":
    unittest.main()
