"""The web page of a real cabinet in the service's heap, in headless Chromium and under a crowd."""
import json
import socket
import unittest
import urllib.error
from pathlib import Path

from browser import Browser
from cabinet import HARD_DROP, JAVA, PATIENCE, PROGRAM, Cabinet
from page import ServingCabinet

SAVED_SCORES = Path("firmware-app/src/test/resources/dev/wallkick/firmware/store/scores-format-1.bin")
MOST_CONNECTIONS = 128


class ScoreboardTest(unittest.TestCase):
    def setUp(self):
        self.cabinet = self.enterContext(ServingCabinet())
        self.wait_for = self.cabinet.wait_for
        self.cabinet.state.mkdir()
        (self.cabinet.state / "scores-a.bin").write_bytes(SAVED_SCORES.read_bytes())
        self.port, self.url, self.open, self.get = self.cabinet.port, self.cabinet.url, self.cabinet.open, self.cabinet.get

    def start(self):
        self.cabinet.start("--mode", "endless", "--seed", "1")

    def assertRefused(self, code, path, method="GET"):
        with self.assertRaises(urllib.error.HTTPError) as caught:
            self.open(path, method)
        with caught.exception as refusal:
            self.assertEqual(refusal.code, code)

    def connect(self, request):
        """For what no HTTP client would send."""
        client = self.enterContext(socket.create_connection(("127.0.0.1", self.port), PATIENCE))
        client.sendall(request)
        return client

    def assertDropped(self, client):
        try:
            self.assertEqual(client.recv(100), b"")
        except ConnectionResetError:
            pass

    def test_page_follows_a_game_to_its_score_and_outlives_a_restart(self):
        self.start()
        self.wait_for("the page", self.get)
        browser = self.enterContext(Browser())
        browser.open(self.url)
        browser.value("window.neverReloaded = true")
        rows = len(self.wait_for("the saved scores", lambda: browser.texts("article:not(.current) li")))
        self.wait_for("the live game", lambda: browser.texts("#status") == ["Live · endless"])
        field = "document.querySelector('canvas').toDataURL()"
        empty = browser.value(field)
        self.wait_for("a new score",
                      lambda: self.cabinet.tap(HARD_DROP) or len(browser.texts("article:not(.current) li")) > rows)
        self.assertNotEqual(browser.value(field), empty)

        entry = self.wait_for("its replay", lambda: [each for each in self.cabinet.scores() if each["replay"]])[0]
        self.assertIn(f"{entry['score']:,}", browser.texts("li.new .result"))
        self.assertEqual(self.get(f"replays/{entry['id']}.wkr"), Path(entry["replay"]).read_bytes())
        self.assertEqual(json.loads(self.get("scores.json")), self.cabinet.scores())

        self.cabinet.stop()
        self.wait_for("the page to notice", lambda: browser.texts("#status") == ["Reconnecting"])
        self.start()
        self.wait_for("the page to come back", lambda: browser.texts("#status") == ["Live · endless"])
        self.assertTrue(browser.value("window.neverReloaded"))
        for loaded in browser.value("performance.getEntriesByType('resource').map(each => each.name)"):
            self.assertTrue(loaded.startswith(self.url), loaded)

        markup = "<img src=x onerror=alert(1)>"
        words = {"title": markup, "about": markup, "period": "all-time"}
        game = {**words, "id": "1", "names": [markup], "result": "99999999", "figures": {markup: markup}}
        table = {**words, "games": [game] * 10}
        browser.value(f"import('/tables.js').then(it => it.showTables({json.dumps({'feat': markup, 'highlight': game, 'tables': [table] * 3})}))")
        self.assertEqual((browser.texts("#record .name"), browser.texts("img")), ([markup], []))
        browser.resize(1920, 1080)
        self.assertEqual(browser.value("[document.body.scrollWidth, document.body.scrollHeight]"), [1920, 1080])
        browser.resize(360, 640)
        self.assertEqual(browser.value("document.body.scrollWidth"), 360)

    def test_fifty_watchers_and_a_crowd_that_stalls_leave_the_game_running(self):
        self.start()
        self.wait_for("the page", self.get)
        watchers = [self.enterContext(self.open("live")) for _ in range(50)]
        stalled = [self.connect(request) for request in (b"", b"GET / HTTP/1.1\r\nHost: ") * MOST_CONNECTIONS]
        self.assertDropped(stalled[-1])
        self.cabinet.tap(HARD_DROP)
        for watcher in watchers:
            scored = (b'"SCORE"' in line and b'"SCORE","0"' not in line for line in watcher)
            self.assertTrue(any(scored), f"a watcher's stream ended before the score:\n{self.cabinet.log()}")
        for client in stalled:
            self.assertDropped(client)
        self.assertIn(b"<title>", self.get())
        self.assertEqual((self.cabinet.process.poll(), self.cabinet.log()), (None, ""))

    def test_only_reading_is_allowed_and_only_what_is_listed(self):
        self.start()
        before = self.wait_for("the scores", lambda: self.get("scores.json"))
        for method in ("POST", "PUT", "DELETE"):
            self.assertRefused(405, "scores.json", method)
        for path in ("scores-a.bin", "replays/../scores-a.bin", "replays/0000000000000000.wkr"):
            self.assertRefused(404, path)
        self.assertDropped(self.connect(b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"))
        self.assertDropped(self.connect(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nLong: " + b"a" * 20_000 + b"\r\n\r\n"))
        self.assertEqual(self.get("scores.json"), before)

    def test_port_in_use_is_reported_and_taken_when_it_comes_free(self):
        with socket.create_server(("127.0.0.1", self.port)):
            self.start()
            self.wait_for("the warning", lambda: f"cannot listen on 127.0.0.1:{self.port}" in self.cabinet.log())
        self.wait_for("the page", self.get)
        self.assertIsNone(self.cabinet.process.poll(), self.cabinet.log())

    def test_without_the_key_nothing_listens_or_is_loaded(self):
        classes = self.cabinet.folder / "classes"
        self.cabinet.command = [*JAVA, f"-Xlog:class+load:file={classes}", *PROGRAM]
        Cabinet.configure(self.cabinet)
        self.start()
        self.cabinet.tap(HARD_DROP)
        self.wait_for("the start to end", lambda: "firmware.play.drill.Drills" in classes.read_text())
        self.assertNotRegex(classes.read_text(), r"firmware\.web\.|httpserver|qrcodegen")
        self.assertRaises(OSError, self.get)


if __name__ == "__main__":
    unittest.main()
