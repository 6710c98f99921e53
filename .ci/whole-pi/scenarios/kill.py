"""systemd restarts the service after SIGKILL, and when it stops feeding the watchdog."""

from cabinet import override_unit, start_service, unit, wait_for_service
from machine import say, wait_for


def run(pi):
    override_unit(pi, "WatchdogSec=45")
    start_service(pi, options="")
    fed = unit(pi, "WatchdogTimestampMonotonic")
    wait_for("the watchdog to be fed", lambda: unit(pi, "WatchdogTimestampMonotonic") != fed, 1)
    for signal in ("KILL", "STOP"):
        restarts = unit(pi, "NRestarts")
        pi.sh(f"kill -{signal} {unit(pi, 'MainPID')}")
        wait_for("a restart", lambda: unit(pi, "NRestarts") != restarts, 2)
        wait_for_service(pi)
        say(f"restarted after SIG{signal}")
