"""32-bit Raspberry Pi OS: every call that crosses into native code, on a Pi 2's processor."""

import array
import contextlib
import json
import os
import re
import socket
import struct
import subprocess
import threading
import time
import tty
import unittest
from pathlib import Path

import leds
from machine import PACKAGING, PI_2, WORK, Pi, install, write_script
from scenarios import EXIT_AFTER_SIGTERM, INPUT_PULLED_UP, MARATHON, RIGHT, WALL, Watching, piece_on_wall

KEY, LEFT_ARROW, SPACE = 1, 105, 57
GPIO_SET, OUTPUT_OFF = 0x1C, 1 << 4


def setUpModule():
    install()


class ThirtyTwoBits(Watching):
    def listen_as_systemd(self, pi):
        systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.addCleanup(systemd.close)
        pi.environment["NOTIFY_SOCKET"] = str(pi.folder / "notify")
        systemd.bind(pi.environment["NOTIFY_SOCKET"])
        heard = set()

        def listen():
            with contextlib.suppress(OSError):
                while True:
                    heard.add(systemd.recv(99))

        threading.Thread(target=listen, daemon=True).start()
        return lambda: b"READY=1" in heard

    def test_a_game_is_played_heard_and_kept(self):
        # A terminal is a character device, so it is read as the kernel's event devices are.
        keyboard, device = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, device)
        tty.setraw(device)

        def key(code, value):
            os.write(keyboard, struct.pack("<8xHHi8xHHi", KEY, code, value, 0, 0, 0))

        config = WALL + '''[usb]\ndevice = "/dev/input/event7"\ngrab = false\n[sound]\noutput = "file:'heard',raw"\n'''
        with Pi(config, PI_2, label="pinctrl-bcm2835", spi_mode=3) as pi:
            pi.path("/dev/input/event7").symlink_to(os.ttyname(device))
            is_ready = self.listen_as_systemd(pi)
            pi.start(*MARATHON)

            def picture():
                return leds.ws2812(pi.transfers(), 10, 20)

            def columns():
                return piece_on_wall(picture())

            def drop_until_saved():
                for value in 1, 0:
                    key(SPACE, value)
                    time.sleep(0.06)
                return list((pi.folder / "state").glob("game-*.wkr"))

            pi.wait_for("word to systemd", is_ready)
            self.assert_switch_moves(pi, columns, +1, RIGHT)
            self.assert_moves(pi, columns, -1, lambda: key(LEFT_ARROW, 1), lambda: key(LEFT_ARROW, 0))
            self.assert_claimed(pi, INPUT_PULLED_UP)
            self.assert_clock(pi, 3_200_000)
            pi.wait_for("a saved game", drop_until_saved)
            self.assert_stops_dark(pi, picture)

            raw = (pi.folder / "heard").read_bytes()
            heard = array.array("h", raw[:len(raw) // 4 * 4])
            self.assertEqual(heard[::2], heard[1::2])
            self.assertTrue(1000 < max(heard) < 32000, max(heard))

            pi.run("scores", "--all", "--json")
            self.assertEqual(pi.exit_code(), 0, pi.errors())
            self.assertEqual([json.loads(game)["mode"] for game in pi.output().splitlines()], ["marathon"])

    def test_the_hub75_driver_maps_its_registers_and_refreshes(self):
        with Pi("", PI_2) as pi:
            pi.put("/run/wallkick-hub75/flags", "built-in --led-gpio-mapping=adafruit-hat --led-cols=32 --led-rows=16")
            registers = pi.path("/dev/gpiomem")
            registers.write_bytes(bytes(4096))
            is_ready = self.listen_as_systemd(pi)
            # Real-time priority would starve whatever else this machine is doing.
            pi.run("hub75", "--planned", "--port", "0", "--root", pi.root,
                   under=["setpriv", "--bounding-set=-sys_nice"] if os.getuid() == 0 else [])
            pi.wait_for("word to systemd", is_ready)
            address = "127.0.0.1", int(re.search(r"127.0.0.1 port (\d+)", pi.errors())[1])
            with socket.socket(type=socket.SOCK_DGRAM) as sender:
                def has_refreshed():
                    sender.sendto(b"P6\n32 16\n255\n" + b"\xff" * (3 * 32 * 16), address)
                    return re.search(r"refresh_hz 0*[1-9]", pi.path("/run/wallkick-hub75/figures").read_text())

                pi.wait_for("a second of refreshes", has_refreshed)
            threads = [name.read_text() for name in Path(f"/proc/{pi.process.pid}/task").glob("*/comm")]
            self.assertEqual([name[:2] for name in threads if "Compiler" in name], ["C1"])
            self.assertEqual(pi.terminate(), EXIT_AFTER_SIGTERM)
            # The last store to the register that raises pins is the one that darkens the panel.
            self.assertEqual(struct.unpack_from("<I", registers.read_bytes(), GPIO_SET), (OUTPUT_OFF,))
            self.assertEqual(len(pi.errors().splitlines()), 1, pi.errors())

    def test_the_install_refuses_only_armv6(self):
        for machine, code in ("armv6l", 1), ("armv7l", 0), ("armv8l", 0), ("aarch64", 0):
            write_script(WORK / "uname/uname", f"#!/bin/sh\necho {machine}\n")
            result = subprocess.run(["/bin/sh", PACKAGING / "control/preinst", "install"],
                                    env={"PATH": str(WORK / "uname")}, capture_output=True, text=True)
            self.assertEqual((result.returncode, "this board cannot run" in result.stderr), (code, code == 1), machine)


if __name__ == "__main__":
    unittest.main()
