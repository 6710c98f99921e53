"""A score outlives a power cut just after its save, and the service starts by itself at the next boot."""

from cabinet import HARD_DROP, assert_switch_moves, start_service, tap, unit, wait_for_service
from machine import say, wait_for

STATE = "/var/lib/wallkick"


def run(pi):
    start_service(pi)
    # The plug is pulled long before ext4 would write out what was not synced.
    pi.sh("mount -o remount,commit=600 /; sync")

    def drop_until_saved():
        for _ in range(4):
            tap(pi, HARD_DROP)
        return pi.sh(f"find {STATE}/scores-?.bin -newer {STATE}/score-1.wkr 2>/dev/null | wc -l") == "2"

    wait_for("a score in both copies", drop_until_saved)
    pi.cut_power()
    say("saved a score, and lost power")

    pi.boot()
    wait_for_service(pi)
    assert unit(pi, "NRestarts") == "0"
    assert_switch_moves(pi)
    say("started by itself, and plays")
    pi.sh("systemctl stop wallkick")
    scores = pi.sh(f"wallkick scores --state {STATE}")
    assert "score-1.wkr" in scores, scores
    pi.sh(f"wallkick replay verify {STATE}/score-1.wkr")
    say("the score and its replay are whole")
