"""A visitor's phone in headless Chromium, against a real cabinet."""
import json
import re
import unittest

from browser import LOOPBACK, Browser
from cabinet import HARD_DROP, PATIENCE
from page import SIDEWAYS, TELEVISION, TESTS, UPRIGHT, ServingCabinet, keep_picture, stage

LEFT, RIGHT = 105, 106
TOO_SMALL = """[...document.querySelectorAll('button, input, a, [title]')].filter(each => each.checkVisibility())
  .filter(each => each.title || Math.min(each.offsetWidth, each.offsetHeight) < 44).map(each => each.outerHTML)"""
CUT_SHORT = """[document.documentElement, ...document.querySelectorAll('dialog, .rules, .sheet, li .name, .result')]
  .filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.outerHTML.slice(0, 200))"""


class VisitorTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.cabinet = cls.enterClassContext(ServingCabinet())
        stage("GoldenGames", TESTS / "resources/replays", cls.cabinet.state)
        cls.cabinet.serve()
        cls.browser = cls.enterClassContext(Browser())

    def setUp(self):
        self.browser.resize(*UPRIGHT)
        self.browser.open(self.cabinet.url)
        self.cabinet.wait_for("the tables", lambda: self.browser.texts("#tables li"))

    def tearDown(self):
        self.assertEqual(self.cabinet.log(), "")

    def element(self, selector, text=""):
        found = f"[...document.querySelectorAll('{selector}')].find(each => each.textContent.includes({json.dumps(text)}))"
        return "/element/" + next(iter(self.cabinet.wait_for(f"{selector} {text}", lambda: self.browser.value(found)).values()))

    def tap(self, selector, text=""):
        self.browser.call("POST", self.element(selector, text) + "/click", button=0)

    def expect(self, selector, texts):
        self.cabinet.settles(selector, lambda: self.browser.texts(selector), texts)

    def look(self, view):
        for size in (TELEVISION, SIDEWAYS, UPRIGHT):
            self.browser.resize(*size)
            keep_picture(self.browser, view, size)
            self.assertEqual(self.browser.value(CUT_SHORT), [], size)
            if size != TELEVISION:
                self.assertEqual(self.browser.value(TOO_SMALL), [], size)

    def seek(self, tick):
        self.cabinet.wait_for("the replay", lambda: self.browser.texts("#replay .score"))
        self.browser.value(f"Object.assign(document.querySelector('#replay input'), {{value: {tick}}}).dispatchEvent(new Event('input'))")

    def find(self, name):
        self.browser.call("POST", self.element("#visitor input") + "/value", text=name + "\n")

    def test_tables_come_first_and_show_the_modes_columns(self):
        top = "document.querySelector('{}').getBoundingClientRect().top"
        self.assertLess(self.browser.value(top.format("#tables")), self.browser.value(top.format("#live")))
        self.assertEqual(self.browser.texts("#tables article:nth-child(1 of :not(.current)) li:first-child .columns > *"),
                         ["Lines 288", "Grade S7", "Level 999", "Time 10:59.86"])
        self.assertIn("<b>", self.browser.texts("#tables .name"))
        self.assertEqual([rules.split(" · ")[-1] for rules in self.browser.texts("#tables .rules") if "house" in rules],
                         ["house rules: lock 60, entry 12, clear 30, kicks srs-plus"])
        self.assertIn("marathon L15", self.browser.texts("#tables .mode"))
        self.look("tables")
        self.browser.resize(*TELEVISION)
        self.assertEqual(self.browser.texts("#tables .empty .mode"), ["ultra"])
        self.assertEqual(len(self.browser.texts("#pages")[0]), 5)
        self.browser.value("import('./tables.js').then(tables => tables.turnTo(2))")
        self.look("house-rules")

    def test_a_replay_pauses_seeks_and_ends_on_its_recorded_score(self):
        self.tap("#tables li button", "361,835")
        self.tap("#replay .toggle", "Pause")
        self.seek(7200)
        self.expect("#replay .time", ["2:00/3:58"])
        self.cabinet.wait_for("the middle", lambda: 50_000 < int(self.browser.texts("#replay .score")[0].replace(",", "")) < 300_000)
        self.look("replay")
        self.expect("#replay .time", ["2:00/3:58"])
        self.seek(0)
        self.expect("#replay .score", ["0"])
        self.seek(12_600)
        for speed in "124":
            self.tap("#replay .speed", speed)
        self.tap("#replay .toggle", "Play")
        self.expect("#replay .toggle", ["Again"])
        self.assertEqual(self.browser.texts("#replay .score, #replay .note"), ["361,835", ""])
        with LOOPBACK.open(self.browser.value("document.querySelector('#replay a').href"), timeout=PATIENCE) as file:
            self.assertEqual(file.headers.get_filename(), "ADA-marathon-361835.wkr")
            self.assertEqual(file.read(), (TESTS / "resources/replays/marathon.wkr").read_bytes())

    def test_a_damaged_replay_and_a_missing_one_say_so(self):
        for score, words in (("99,999,999", "damaged"), ("75,000", "no replay")):
            self.tap("#tables li button", score)
            self.element("#replay .note", words)
            self.tap("#replay nav button")

    def test_a_name_finds_its_games_from_either_seat(self):
        self.find("ada")
        self.expect("#lookup .name", ["BOB v ADA", "Sprint", "Marathon"])
        self.look("games")
        self.tap("#lookup li button", "BOB v ADA")
        self.seek(3377)
        self.expect("#replay .toggle", ["Again"])
        self.look("versus")

    def test_a_long_list_comes_in_pages(self):
        self.find("WWW")
        self.tap("#lookup .more")
        self.expect("#lookup .result", [f"{3000 * game:,}" for game in range(25, 0, -1)])

    def test_a_past_event_has_only_its_own_games(self):
        self.tap("#visitor .events")
        self.element("#lookup .event")
        self.look("events")
        self.tap("#lookup .event", "Event 1")
        self.expect("#lookup .name", ["EVE", "BOB", "ADA", "ADA"])
        self.look("event")

    def test_a_running_event_shows_before_anyone_has_scored(self):
        self.cabinet.ask("scores", "--state", self.cabinet.state, "begin-event")
        self.addCleanup(self.expect, "#tables .current .mode", [])
        self.addCleanup(self.cabinet.ask, "scores", "--state", self.cabinet.state, "end-event")
        self.expect("#tables .current .mode", ["An event is on"])
        self.look("running")

    def test_a_record_is_called_out_until_it_is_removed(self):
        other = self.enterContext(ServingCabinet())
        other.serve("--mode", "endless", "--seed", "49")
        self.browser.open(other.url)

        def upcoming():
            with other.open("live") as stream:
                return next(filter(None, (re.findall(rb'"next":"(\w+)', line) for line in stream)))

        # This seed opens with two flat pieces and an I, which make a line.
        for key in (LEFT, RIGHT):
            before = upcoming()
            for press in (key, key, key, key, HARD_DROP):
                other.tap(press)
            other.wait_for("the next piece", lambda: upcoming() != before)
        other.wait_for("the record", lambda: other.tap(HARD_DROP) or self.browser.texts("#record:not([hidden])"))
        best = other.wait_for("its score", other.scores)[0]
        self.assertEqual(self.browser.texts("#record .label, #record .result"), ["New record", f"{best['score']:,}"])
        self.look("record")
        other.ask("scores", "--state", other.state, "remove", "endless", "1")
        self.expect("#record:not([hidden])", [])


if __name__ == "__main__":
    unittest.main()
