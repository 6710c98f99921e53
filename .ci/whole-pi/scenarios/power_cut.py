"""A score outlives a power cut just after its save, and the service starts by itself at the next boot."""

import json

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
        # A copy is committed when its journal goes. Only a game has a ranking.
        return pi.sh(f"cd {STATE}; grep -ls '\"ranking\":' scores-?.db | wc -l; ls | grep -c journal || :").split() == ["2", "0"]

    wait_for("a score in both copies", drop_until_saved)
    pi.cut_power()
    say("saved a score, and lost power")

    pi.boot()
    wait_for_service(pi)
    assert unit(pi, "NRestarts") == "0"
    assert_switch_moves(pi)
    say("started by itself, and plays")
    pi.sh("systemctl stop wallkick")
    assert not pi.sh(f"find {STATE} -name 'damaged-*'")
    game = json.loads(pi.sh(f"wallkick scores --all --json --state {STATE}").splitlines()[0])
    assert json.loads(pi.sh(f"wallkick replay verify {game['replay']}"))["score"] == game["score"], game
    say("the score and its replay are whole")
