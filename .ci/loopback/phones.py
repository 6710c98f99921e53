"""Phones as the only controls of a real cabinet, under the launcher's flags."""
import concurrent.futures
import http.client
import itertools
import json
import os
import re
import socket
import subprocess
import tempfile
import threading
import time
import unittest
import urllib.error
from pathlib import Path

from browser import Browser
from cabinet import PATIENCE, PROGRAM
from page import SIDEWAYS, TELEVISION, TESTS, UPRIGHT, ServingCabinet, keep_picture, stage
from panel_code import SIDE, link_on


def launchers_java():
    """Asks the launcher itself, by giving it a Java that prints its arguments."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "bin").mkdir()
        Path(home, "bin/java").symlink_to("/bin/echo")
        words = subprocess.check_output(["sh", "firmware-app/src/deb/wallkick", "run"], env={**os.environ, "JAVA_HOME": home}, text=True)
    flags = [flag for flag in words.split(" -jar ")[0].split() if "/var/cache" not in flag]
    assert "-Xmx16m" in flags, words
    return ["java", *flags, "-XX:+ExitOnOutOfMemoryError"]


class TouchPhone:
    """A window with a touch screen."""

    def __init__(self, browser, size):
        self.browser, self.size, self.fingers = browser, size, ()
        self.window = browser.call("POST", "/window/new", type="window")["handle"]
        self.resize(size)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.devtools("Network.enable")

    def front(self):
        if getattr(self.browser, "window", None) != self.window:
            self.browser.call("POST", "/window", handle=self.window)
            self.browser.window = self.window
        return self.browser

    def devtools(self, command, **params):
        return self.front().call("POST", "/goog/cdp/execute", cmd=command, params=params)

    def resize(self, size):
        self.devtools("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1, mobile=True)

    def set_offline(self, offline):
        self.devtools("Network.emulateNetworkConditions", offline=offline, latency=0, downloadThroughput=-1, uploadThroughput=-1)

    def value(self, expression):
        return self.front().value(expression)

    def shown(self, selector):
        return self.value(f"[...document.querySelectorAll('{selector}')].filter(each => each.checkVisibility()).map(each => each.textContent)")

    def is_seated(self):
        return self.shown("#pad, #lost") == self.shown("#pad") != []

    def down(self):
        return self.value("[...document.querySelectorAll('.down')].map(each => each.dataset.button)")

    def touch(self, kind, *targets):
        """Each target is a button's name or a selector, and has the finger of its place."""
        selectors = [target if target[0] in "#." else f"[data-button={target}]" for target in targets]
        points = self.value(f"{json.dumps(selectors)}.map(each => document.querySelector(each).getBoundingClientRect())"
                            ".map((box, id) => ({id, x: box.x + box.width / 2, y: box.y + box.height / 2}))")
        self.devtools("Input.dispatchTouchEvent", type="touch" + kind, touchPoints=points)

    def tap(self, target):
        self.touch("Start", target)
        self.touch("End")

    def submit(self, form, text):
        self.value(f"(field => [field.focus(), field.select()])(document.querySelector('{form} input'))")
        self.devtools("Input.insertText", text=text)
        self.tap(form + " .main")

    def check_view(self, name):
        """At each size nothing scrolls, and whatever can be touched is on the screen, uncovered and large enough."""
        for size in TELEVISION, SIDEWAYS, UPRIGHT, self.size:
            self.resize(size)
            misfits = self.value("""[...document.querySelectorAll('button, a, input, [data-button]')].filter(each => {
                const box = each.getBoundingClientRect();
                return each.checkVisibility() && (Math.min(box.width, box.height) < 44 || box.right > innerWidth || box.bottom > innerHeight
                    || !each.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
            }).map(each => each.outerHTML)""")
            assert not misfits, (name, size, misfits)
            assert self.value("document.documentElement.scrollHeight <= innerHeight && visualViewport.scale === 1")
            keep_picture(self.front(), name, size)


class ScriptedPhone:
    """Posts what the pad would, and any edges that it is given with each heartbeat."""

    def __init__(self, port, code, *edges):
        self.edges = edges
        self.line = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        self.token, self.state = "none", {}
        self.token = self.post("join", code)["token"]
        self.report()
        self.turn, self.gone = threading.Lock(), threading.Event()
        self.heart = threading.Thread(target=self.beat)

    def __enter__(self):
        self.heart.start()
        return self

    def __exit__(self, *failure):
        self.gone.set()
        self.heart.join()
        self.line.close()

    def beat(self):
        while not self.gone.wait(0.2):
            with self.turn:
                self.report(*self.edges)

    def post(self, what, body):
        self.line.request("POST", "/pad/" + what, body, {"Wallkick-Token": self.token, "Origin": f"http://127.0.0.1:{self.line.port}"})
        with self.line.getresponse() as answer:
            assert answer.status in (200, 409), (what, answer.status)
            return json.load(answer)

    def report(self, *edges):
        self.state = self.state and self.post("keys", " ".join(map(str, [self.state["stamp"], self.state["next"], *edges])))
        self.state = self.state or self.post("keys", "0 0")

    def tap(self, button):
        with self.turn:
            self.report("+" + button, "-" + button)


class PhonesTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(Browser())

    def phone(self, size):
        phone = TouchPhone(self.browser, size)
        self.addCleanup(lambda: phone.front().open("about:blank"))
        return phone

    def setUp(self):
        self.cabinet = self.enterContext(ServingCabinet())
        self.collections = self.cabinet.folder / "collections"
        self.cabinet.command = [*launchers_java(), f"-Xlog:gc:{self.collections}", *PROGRAM]
        self.wait_for = self.cabinet.wait_for
        self.port, self.url, self.get = self.cabinet.port, self.cabinet.url, self.cabinet.get
        self.game = {"state": None}

    def start(self, more=""):
        self.cabinet.configure("phones = true\n" + more, SIDE, SIDE)
        self.cabinet.config.write_text(self.cabinet.config.read_text().replace('[usb]\ndevice = "keys"\n', ""))
        self.cabinet.serve()
        self.watch()

    def watch(self):
        """Follows the live stream as the page does. Returns a list that grows by the time of each event."""
        heard, cabinet = [], self.cabinet.process

        def follow():
            while cabinet.poll() is None:
                try:
                    with self.cabinet.open("live") as stream:
                        for line in stream:
                            if line.startswith(b'data: {"tables"') and not heard.append(time.monotonic()) and first:
                                self.game = json.loads(line[6:])["game"] or self.game
                except (OSError, http.client.HTTPException):
                    time.sleep(0.1)

        first, self.watched = not hasattr(self, "watched"), True
        threading.Thread(target=follow, daemon=True).start()
        return heard

    def players(self):
        return self.game.get("match", {}).get("players", [])

    def ghost(self, seat):
        """The columns of a player's falling piece."""
        player = self.players()[seat]
        return sorted({at % player["columns"] for at, cell in enumerate(player["cells"]) if cell == "+"})

    def begin_versus(self, one, two):
        def step():
            match self.game["state"], len(self.players()):
                case "PLAYING", 2: return True
                case "IDLE" | "DEMO", _: one.tap("rotate_cw")
                case "COUNTDOWN", 1: two.tap("rotate_cw")
                case "MENU" | "PAUSED", _: [phone.tap("rotate_cw") for phone in (one, two)]
        self.wait_for("a Versus", step, 0.2)

    def keep_playing(self, phone, what, probe):
        """A machine that stalls for most of a second pauses the game, as it should."""
        return self.wait_for(what, lambda: phone.tap("rotate_cw") if self.game["state"] == "PAUSED" else
                             self.game["state"] == "PLAYING" and probe(), 0.15)

    def test_a_third_phone_queues_leaves_and_is_refused_a_wrong_code(self):
        third = self.phone(UPRIGHT)
        self.start()
        link = link_on(self.cabinet)
        # A phone that pressed nothing would make way after 20 s, which a slow machine takes.
        for _ in range(2):
            self.enterContext(ScriptedPhone(self.port, link.partition("#")[2], "+rotate_cw", "-rotate_cw"))
        third.front().open(link)
        self.wait_for("the queue", lambda: third.shown("#place") == ["1"])
        third.check_view("queue")
        third.tap("#queue .leave")
        self.wait_for("the form", lambda: third.shown("#join"))
        third.submit("#join", "12")
        self.wait_for("the refusal", lambda: "not the code" in third.shown("#join .refusal")[0])
        third.check_view("join")
        third.front().open(self.url)
        self.wait_for("the link to the pad", lambda: third.shown("#play"))
        for size in TELEVISION, SIDEWAYS, UPRIGHT:
            third.resize(size)
            keep_picture(self.browser, "link", size)
            self.assertLessEqual(third.value("document.body.scrollWidth"), size[0])

    def test_two_phones_play_a_versus_by_touch_and_one_drops_out_and_returns(self):
        one, two = self.phone(UPRIGHT), self.phone(SIDEWAYS)
        self.start()
        link = link_on(self.cabinet)
        one.front().open(link)
        self.wait_for("the first seat", one.is_seated)

        # A name gives this one a storage of its own and, as on a real network, no secure context.
        two.front().open(self.url.replace("127.0.0.1", "two.internal"))
        self.assertFalse(two.value("isSecureContext"))
        self.wait_for("the link to the pad", lambda: two.shown("#play"))
        two.tap("#play")
        self.wait_for("the form", lambda: two.shown("#join"))
        two.submit("#join", link.partition("#")[2])
        self.wait_for("the second seat", two.is_seated)
        self.assertEqual(one.shown("#seat") + two.shown("#seat"), ["Player 1", "Player 2"])

        two.tap("#pad .rename")
        self.wait_for("the form", lambda: two.shown("#naming"))
        two.submit("#naming", "<b>")
        self.wait_for("the refusal", lambda: two.shown("#naming .refusal")[0])
        two.check_view("name")
        two.submit("#naming", "zed")
        self.wait_for("the name", lambda: two.shown("#pad .rename") == ["ZED"])
        two.check_view("pad")

        self.begin_versus(one, two)
        self.assertEqual(self.players()[1]["name"], "ZED")
        colours = [phone.value("document.documentElement.style.getPropertyValue('--seat')") for phone in (one, two)]
        self.assertEqual(colours, [f"#{player['side']:06x}" for player in self.players()])

        def hold(phone, *buttons):
            if sorted(phone.down()) != sorted(buttons):
                if phone.fingers:
                    phone.touch("Cancel")
                phone.fingers = buttons
                phone.touch("Start", *buttons)

        self.keep_playing(one, "two fingers at once", lambda: hold(two, "left", "hold") or
                          self.ghost(1)[:1] == [0] and self.players()[1]["hold"] != ".")
        self.assertEqual(self.players()[0]["hold"], ".")
        two.touch("Move", "right", "hold")
        self.keep_playing(one, "a thumb that slides", lambda: self.ghost(1)[-1:] == [9] or (not two.down() and hold(two, "right")))
        two.touch("Move", "hard_drop", "hold")
        self.assertNotIn("hard_drop", two.down())
        two.touch("Cancel")
        two.fingers = ()
        self.assertEqual(two.down(), [])

        self.keep_playing(one, "a held button", lambda: hold(two, "left") or self.ghost(1)[:1] == [0])
        two.set_offline(True)
        dropped = time.monotonic()
        two.touch("Start", "left", "hard_drop")
        self.wait_for("the pause", lambda: self.game["state"] == "PAUSED", 0.005)
        print(f"The page showed the pause {time.monotonic() - dropped:.2f} s after the network went.")
        self.wait_for("the pad to notice", lambda: two.shown("#lost") and not two.down())
        two.check_view("lost")
        two.touch("End")
        two.tap("hard_drop")
        two.set_offline(False)
        self.wait_for("the seat again", two.is_seated)
        self.assertEqual((two.shown("#seat"), self.game["state"]), (["Player 2"], "PAUSED"))
        self.keep_playing(two, "the game to go on", lambda: self.ghost(1))
        floor = lambda: self.players()[1]["cells"][:10]
        self.assertRegex(floor(), r"^[.+]+$", "a stale press dropped the piece")
        two.tap("hard_drop")
        self.keep_playing(one, "the next piece", lambda: re.search("[A-Z]", floor()) and self.ghost(1))
        landed = time.monotonic()
        self.keep_playing(one, "the time for a slide", lambda: time.monotonic() > landed + 0.5)
        self.assertGreater(self.ghost(1)[0], 2, "Left is still down")

        two.value("Object.defineProperty(document, 'hidden', {value: true}).dispatchEvent(new Event('visibilitychange'))")
        self.wait_for("a locked phone's pause", lambda: self.game["state"] == "PAUSED")
        two.front().call("POST", "/refresh", again=True)
        self.wait_for("the seat after a reload", two.is_seated)
        self.wait_for("the verdict", lambda: two.tap("rotate_cw" if self.game["state"] == "PAUSED" else "hard_drop") or
                      self.players()[0]["outcome"])
        self.assertEqual([player["wins"] for player in self.players()], [1, 0])
        self.assertEqual(self.cabinet.log(), "")

    def test_seated_phones_play_on_while_stalled_clients_hold_every_other_connection(self):
        self.start()
        code = link_on(self.cabinet).partition("#")[2]
        phones = [self.enterContext(ScriptedPhone(self.port, code)) for _ in range(2)]
        self.begin_versus(*phones)
        line = phones[0].line.sock
        stalled = [self.enterContext(socket.create_connection(("127.0.0.1", self.port), PATIENCE)) for _ in range(140)]
        self.assertEqual(stalled[-1].recv(1), b"")
        with phones[0].turn:
            self.assertEqual(phones[0].post("keys", "999999999 0 +left"), {})
        self.keep_playing(phones[0], "both holds", lambda: [phone.tap("hold") for phone in phones] and "." not in [each["hold"] for each in self.players()])
        self.assertIs(phones[0].line.sock, line)

    def test_a_phone_wakes_a_sleeping_cabinet_and_joins_by_its_code(self):
        phone = self.phone(UPRIGHT)
        self.start("[operator]\nsleep_after = 3\n")
        self.wait_for("sleep", lambda: self.game["state"] == "ASLEEP")
        phone.front().open(self.url + "pad")
        phone.submit("#join", link_on(self.cabinet).partition("#")[2])
        self.wait_for("a seat", phone.is_seated)
        self.wait_for("sleep", lambda: self.game["state"] == "ASLEEP")
        self.wait_for("a game", lambda: phone.tap("rotate_cw") or self.game["state"] == "PLAYING", 0.3)

    def test_without_the_key_there_is_no_pad(self):
        classes = self.cabinet.folder / "classes"
        self.cabinet.command.insert(1, f"-Xlog:class+load:file={classes}")
        self.cabinet.command.remove("-Xlog:disable")
        self.cabinet.serve()
        with self.cabinet.open("live") as stream:
            self.assertIn(b'"phones":false', next(line for line in stream if b'"tables"' in line))
        for path, method, code in ("pad", "GET", 404), ("pad.html", "GET", 404), ("pad/join", "POST", 405):
            with self.assertRaises(urllib.error.HTTPError) as caught:
                self.cabinet.open(path, method)
            with caught.exception as refusal:
                self.assertEqual(refusal.code, code)
        self.assertIn("web.RequestHandler", classes.read_text())
        self.assertNotRegex(classes.read_text(), r"web\.(Pad|Throttle|Lobby)")

    def test_sixty_watchers_two_phones_and_three_replays_fit_the_heap(self):
        stage("GoldenGames", TESTS / "resources/replays", self.cabinet.state)
        longest = sorted((game for game in self.cabinet.scores() if game["replay"]), key=lambda game: os.path.getsize(game["replay"]))[-3:]
        self.start()
        code = link_on(self.cabinet).partition("#")[2]
        phones = [self.enterContext(ScriptedPhone(self.port, code)) for _ in range(2)]
        watchers = [self.watch() for _ in range(59)]
        self.wait_for("every watcher", lambda: all(watchers))
        self.begin_versus(*phones)

        def view(game):
            """As the page asks, at its top speed and without waiting for the frames to be shown."""
            self.get("tables.json")
            tick, part = 0, {}
            while "end" not in part:
                part = json.loads(self.get(f"frames/{game['id']}/{game['id']}/{tick}/16"))
                tick += 16 * len(part["frames"])
            self.assertEqual(part["end"], "")

        with concurrent.futures.ThreadPoolExecutor() as threads:
            viewers = [threads.submit(view, game) for game in longest]
            enough = [len(heard) + 100 for heard in watchers]
            buttons = itertools.cycle(["left", "rotate_cw", "right"])
            self.keep_playing(phones[0], "the replays and 100 events for each watcher", lambda: [phone.tap(next(buttons)) for phone in phones]
                              and all(viewer.done() for viewer in viewers) and all(map(lambda heard, due: len(heard) >= due, watchers, enough)))
            for viewer in viewers:
                viewer.result()
        self.keep_playing(phones[0], "both holds", lambda: [phone.tap("hold") for phone in phones] and "." not in [each["hold"] for each in self.players()])
        self.assertEqual((self.cabinet.process.poll(), self.cabinet.log(), len(viewers)), (None, "", 3))
        left = re.findall(r"->(\d+)M", self.collections.read_text())
        print(f"No collection left more than {max(map(int, left))} MiB in the heap.")


if __name__ == "__main__":
    unittest.main()
