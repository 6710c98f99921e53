"""How the real process stops, and what it refuses."""
import subprocess
import time
import unittest

from cabinet import HARD_DROP, PATIENCE, Cabinet


class ApplianceTest(unittest.TestCase):
    def setUp(self):
        self.cabinet = self.enterContext(Cabinet())

    def assertRefused(self, code, line):
        process = self.enterContext(self.cabinet.launch(stderr=subprocess.PIPE))
        self.addCleanup(process.kill)
        errors = process.communicate(timeout=PATIENCE)[1]
        self.assertEqual(process.returncode, code, errors)
        self.assertRegex(errors, rf"\A.*{line}.*\n\Z")

    def test_sigterm_in_play_saves_blanks_and_exits_within_two_seconds(self):
        cabinet = self.cabinet
        self.assertTrue(any(cabinet.start("--mode", "marathon", "--seed", "1")))
        cabinet.tap(HARD_DROP, 0)
        cabinet.wait_for("the piece to leave the top row", lambda: not any(cabinet.frame()[9:21]), 0)
        began = time.monotonic()
        cabinet.stop()
        self.assertLess(time.monotonic() - began, 2)
        self.assertEqual(cabinet.log(), "")
        self.assertEqual(cabinet.last_frame(), bytes(600))
        result = cabinet.verified(cabinet.state / "latest.wkr")
        self.assertEqual(result["pieces"], 1)
        self.assertEqual([saved["score"] for saved in cabinet.scores()], [result["score"]])

    def test_second_instance_is_refused_and_the_first_goes_on(self):
        self.cabinet.start()
        self.assertRefused(1, "state")
        self.assertIsNone(self.cabinet.process.poll(), self.cabinet.log())

    def test_bad_config_shows_its_code_and_exits_with_the_one_that_is_not_restarted(self):
        self.cabinet.configure("[game]\ndass = 3\n")
        self.assertRefused(2, 'cabinet.toml:10: game.dass: .*"das"')
        self.assertTrue(any(self.cabinet.last_frame()))


unittest.main(verbosity=2)
