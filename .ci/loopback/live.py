"""What the page says in headless Chromium, against what the same cabinet's commands say."""
import json
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from browser import Browser
from cabinet import HARD_DROP, START
from page import PICTURES, SIDEWAYS, TELEVISION, UPRIGHT, ServingCabinet, java_for, keep_picture, stage

RIGHT, DOWN, ACCEPT, SERVICE, SECOND_DROP, SECOND_ACCEPT = 106, 108, 45, 60, 19, 30
FIGURES = """[...document.querySelectorAll('#players .player')].map(player => Object.fromEntries(
    [[player.querySelector('.about'), player.querySelector('.score')], ...[...player.querySelectorAll('.facts div')].map(it => it.children)]
    .map(([label, value]) => [label.textContent, value.textContent])))"""


def clock(seconds):
    return f"{seconds // 60}:{seconds % 60:02}"


def expected(game, to_dig=18):
    """The first player's figures, worked out from the line that `replay verify` prints."""
    ticks, mode = game["ticks"], game["mode"]
    score, lines, level, pieces = (f"{game[key]:,}" for key in ("score", "lines", "level", "pieces"))
    stopwatch = f"{clock(ticks // 60)}.{ticks % 60 // 6}"
    return {
        "marathon": {"Score": score, "Level": level, "Lines": lines},
        "endless": {"Score": score, "Level": level, "Lines": lines},
        "sprint": {"Time": stopwatch, "Pieces/sec": f"{6000 * game['pieces'] // ticks / 100:.2f}", "Left": str(40 - game["lines"])},
        "dig": {"Time": stopwatch, "Pieces": pieces, "Left": str(to_dig)},
        "ultra": {"Score": score, "Lines": lines, "Time": clock(120 - ticks // 60)},
        "classic": {"Score": score, "Level": level, "Lines": lines, "Quads": f"{game.get('quad_percent')}%"},
        "arcade": {"Score": score, "Grade": game.get("grade"), "Level": level + "/100", "Time": stopwatch},
        "versus": {"Rows sent": str(game.get("attack")), "Level": level, "Lines": lines},
    }[mode.removesuffix("-race")]


class LiveTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scenes = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.beside = cls.enterClassContext(ThreadPoolExecutor(1))
        told = cls.beside.submit(stage, "LiveScenes", cls.scenes)
        cls.browser = cls.enterClassContext(Browser())
        cls.waiting, cls.to_dig = map(int, told.result().split())

    def setUp(self):
        self.cabinet = self.enterContext(ServingCabinet())
        self.settles = self.cabinet.settles

    def start(self, *options, more="", state=None):
        self.browser.open("about:blank")
        self.browser.resize(*TELEVISION)
        self.cabinet.kill()
        shutil.rmtree(self.cabinet.state, ignore_errors=True)
        if state:
            shutil.copytree(self.scenes / state, self.cabinet.state)
        self.cabinet.configure(more + '[usb2]\ndevice = "keys"\n', 32, 24)
        self.cabinet.serve(*options)
        self.browser.open(self.cabinet.url)

    def expect(self, selector, *texts, meanwhile=lambda: None):
        self.settles(selector, lambda: meanwhile() or self.browser.texts(selector), list(texts))

    def figures(self):
        """A combo comes and goes."""
        return [{label: text for label, text in each.items() if label != "Combo"} for each in self.browser.value(FIGURES)]

    def says(self, words):
        return words in self.browser.value("document.body.innerText")

    def ask(self, *words):
        return [json.loads(line) for line in self.cabinet.ask("scores", *words, "--state", self.cabinet.state, "--json").splitlines()]

    def look(self, name):
        """Nothing sticks out or is cut short, and two boards are level and of one size."""
        for width, height in UPRIGHT, SIDEWAYS, TELEVISION:
            self.browser.resize(width, height)
            self.assertEqual(self.browser.value("document.body.scrollWidth"), width, name)
            boards = self.browser.value("[...document.querySelectorAll('#players canvas')].map(it => it.getBoundingClientRect())")
            self.assertLessEqual(len({(round(each["top"]), round(each["height"])) for each in boards}), 1, name)
            names = "[...document.querySelectorAll(':is(#live, #tournament) :is(.name, .mode)')]"
            self.assertEqual(self.browser.value(names + ".filter(it => it.scrollWidth > it.clientWidth).map(it => it.textContent)"), [], (name, width))
            if PICTURES:
                time.sleep(0.7)
                self.browser.value("(document.querySelector('#tournament.front') ?? document.querySelector('#live')).scrollIntoView()")
                keep_picture(self.browser, name, (width, height))
        self.assertEqual(self.browser.value("document.body.scrollHeight"), 1080, name)

    def test_every_mode_played_by_keys_has_the_figures_of_its_replay(self):
        played = []
        for mode in ("marathon", "endless", "sprint", "ultra", "dig", "classic", "arcade", "versus"):
            with self.subTest(mode):
                self.start("--mode", mode, "--seed", "1")
                self.expect("#status", "Live · " + mode)
                for key in (HARD_DROP, DOWN, HARD_DROP, DOWN, START):
                    self.cabinet.tap(key)
                self.expect("#status", "Paused · " + mode)
                shown = self.figures()[0]
                self.cabinet.stop()
                replay = shutil.copy(self.cabinet.state / "latest.wkr", self.cabinet.folder / f"{mode}.wkr")
                played.append((shown, self.beside.submit(self.cabinet.verified, replay)))
        self.assertEqual([shown for shown, _ in played], [expected(game.result()) for _, game in played])

    def test_practice_counts_pieces_and_a_drill_its_goal(self):
        self.start("--mode", "practice", more="[game]\nentry_delay = 0\n")
        self.expect("#status", "Live · practice")
        for _ in range(3):
            self.cabinet.tap(HARD_DROP)
        self.settles("the pieces", lambda: self.figures()[0]["Pieces"], "3")
        self.start("--mode", "drill")
        self.settles("the goal", self.figures, [{"Goal": "0/1"}])
        self.assertNotEqual(self.browser.texts("#players .name"), [""])
        self.look("drill")

    def test_replays_of_races_digging_and_garbage_end_on_their_figures(self):
        for mode in ("sprint-race", "ultra-race", "classic-race", "dig", "versus"):
            with self.subTest(mode):
                replay = self.scenes / f"{mode}.wkr"
                game = self.beside.submit(self.cabinet.verified, replay)
                self.start("--replay", replay)
                self.expect("#status", "Replay · " + mode.replace("-", " "))
                self.settles("the figures", lambda: self.figures()[0], expected(game.result(), self.to_dig))
                self.assertFalse(self.says("is free"))
        self.look("garbage")
        self.expect("#players .waiting", "", f"{self.waiting} incoming")

    def test_a_knockout_is_called_played_and_won(self):
        self.start(state="three")
        self.expect("#tournament .mode", "knockout")
        self.cabinet.tap(RIGHT)
        self.cabinet.tap(ACCEPT)
        for number, (loser, key) in enumerate(((0, HARD_DROP), (1, SECOND_DROP))):
            self.expect("#status", "Tournament")
            names = self.browser.texts(".pair .name")
            self.look(f"call-{number}")
            # The call takes no presses until the buttons have been left alone for a second.
            self.settles("the start", lambda: time.sleep(1.2 * number) or self.cabinet.tap(ACCEPT) or self.cabinet.tap(SECOND_ACCEPT)
                         or self.browser.texts("#status") != ["Tournament"], True)
            self.expect("#players .name", *names)
            self.expect("#status", "Finished · versus", meanwhile=lambda: self.cabinet.tap(key))
            shown = [self.browser.texts("#players " + part) for part in (".verdict", ".wins", ".outcome")], self.figures()
            self.look(f"verdict-{number}")
            game = self.cabinet.wait_for("the saved game", lambda: self.ask("--all")[number:])[0]
            self.assertEqual(([game["name"], game["rival"]], game["winner"]), (names, 2 - loser))
            self.assertEqual(shown[0], [[names[1 - loser] + " WINS"], [f"{loser}–{1 - loser}"], ["LOSE", "WIN"] if loser == 0 else ["WIN", "LOSE"]])
            self.assertEqual([(each["Rows sent"], each["Lines"]) for each in shown[1]],
                             [(str(game[side + "attack"]), str(game[side + "lines"])) for side in ("", "rival_")])
            self.expect("#status", "Tournament", meanwhile=lambda: time.sleep(0.5) or (self.cabinet.tap(START) if self.says("FINISHED") else None))
        [saved] = self.ask("tournaments")
        self.expect(".podium .name", saved["first"], saved["second"], saved["third"])
        self.assertTrue(self.says("<b>"))
        self.look("podium")

    def test_large_tournaments_have_the_saved_bouts_and_wins(self):
        for kind in ("knockout", "stay-on"):
            self.start(state=kind)
            self.expect("#tournament .mode", kind.replace("-", " "))
            self.cabinet.tap(RIGHT)
            self.cabinet.tap(ACCEPT)
            self.expect("#status", "Tournament")
            bouts = list({row["bout"]: row for row in self.ask("tournaments", "1")}.values())
            winners = [bout["bout_winner"] for bout in bouts if bout["bout_winner"]]
            called = bouts[len(winners)]
            self.expect(".pair .name", called["first"], called["second"])
            if kind == "knockout":
                self.expect(".bout .name", *(bout[side] or "–" for bout in bouts for side in ("first", "second")))
                self.expect(".bout .won .name", *winners)
            else:
                wins = dict(zip(self.browser.texts(".standings .name"), self.browser.texts(".standings span")))
                self.assertEqual([int(text.split()[0]) for text in wins.values()], [winners.count(name) for name in wins])
                self.assertEqual(len(wins), 14)
            self.look(kind)
            self.cabinet.tap(ACCEPT)
            self.cabinet.tap(SECOND_ACCEPT)
            self.expect("#status", "Live · versus")
            self.expect("#tournament .when", "Now playing")
            self.look(kind + "-game")

    def test_it_is_free_only_when_it_is(self):
        self.start()
        self.settles("the invitation", lambda: self.says("The cabinet is free"), True)
        self.look("free")
        for key, status in ((RIGHT, "In use"), (SERVICE, "In service")):
            self.cabinet.tap(key)
            self.expect("#status", status)
            self.assertFalse(self.says("is free"))
        self.look("service")

    def test_a_race_ends_with_a_verdict(self):
        self.start(state="race")
        self.expect("#tournament .mode", "knockout")
        self.cabinet.tap(RIGHT)
        self.cabinet.tap(ACCEPT)
        self.expect("#status", "Tournament")
        self.cabinet.tap(ACCEPT)
        self.cabinet.tap(SECOND_ACCEPT)
        self.expect("#status", "Live · sprint race")
        self.look("race")
        # Both top out without a line.
        self.expect("#status", "Finished · sprint race", meanwhile=lambda: self.cabinet.tap(HARD_DROP) or self.cabinet.tap(SECOND_DROP))
        self.assertEqual(self.browser.texts("#players :is(.verdict, .outcome)"), ["DRAW"] * 3)
        self.look("race-over")

    def test_out_of_hours_it_is_closed(self):
        with open(self.cabinet.folder / "log", "w") as log:
            self.cabinet.process = subprocess.Popen([*java_for("ClosedCabinet"), str(self.cabinet.port)], stderr=log)
        self.cabinet.wait_for("the page", self.cabinet.get)
        self.browser.open(self.cabinet.url)
        self.expect("#status", "Closed")
        self.assertFalse(self.says("is free"))
        self.look("closed")

    def test_opening_the_page_wakes_a_cabinet_that_takes_phones(self):
        self.start(more="phones = true\n[operator]\nsleep_after = 2\n")
        self.settles("the hint", lambda: self.says("Open this page on a phone to wake it"), True)
        self.cabinet.last_frame()
        self.browser.open(self.cabinet.url)
        self.cabinet.wait_for("light", lambda: any(self.cabinet.frame()), 0)

    def test_the_board_of_a_frozen_or_killed_cabinet_dims(self):
        self.start("--mode", "practice")
        opacity = "getComputedStyle(document.querySelector('#players')).opacity"
        for stop in (signal.SIGSTOP, signal.SIGKILL):
            self.expect("#status", "Live · practice")
            self.settles("the board", lambda: self.browser.value(opacity), "1")
            process, self.cabinet.process = self.cabinet.process, None
            self.addCleanup(process.wait)
            self.addCleanup(process.kill)
            process.send_signal(stop)
            self.settles("the board", lambda: self.browser.value(opacity), "0.15")
            self.assertTrue(self.says("No live stream"))
            self.assertEqual(self.browser.value("getComputedStyle(document.querySelector('#tables'), '::before').display"), "none")
            process.send_signal(signal.SIGCONT)
            self.cabinet.process = process
        self.look("dead")

    def test_a_page_with_no_room_on_the_stream_says_so(self):
        self.start()
        self.browser.open("about:blank")
        watchers = []

        def fill():
            watchers.append(self.enterContext(self.cabinet.open("live")))
            return len(watchers) == 64
        self.cabinet.wait_for("64 watchers", fill, 0)
        self.browser.open(self.cabinet.url)
        self.expect("#status", "No live stream")
        self.assertFalse(self.says("is free"))


if __name__ == "__main__":
    unittest.main()
