"""What the whole Pi cannot show: other boards, pull-ups, SPI1, other LEDs, and devices that refuse."""

import unittest

import leds
from machine import PI_5, UNKNOWN_TO_PI4J, Pi, install

LEFT, RIGHT, SOFT_DROP, ROTATE = 5, 6, 16, 17
BUTTONS = f"[gpio]\nleft = {LEFT}\nright = {RIGHT}\nsoft_drop = {SOFT_DROP}\nrotate_cw = {ROTATE}\n"
MARATHON = ("run", "--mode", "marathon", "--seed", "1")
INPUT_PULLED_UP, INPUT_PULLED_DOWN = "0x21", "0x41"
EXIT_AFTER_SIGTERM = 143
NO_SUCH_FILE, NOT_PERMITTED = 2, 13


def setUpModule():
    install()


def display(kind, width, height, table="display"):
    return f'[{table}]\ntype = "{kind}"\nwidth = {width}\nheight = {height}\n'


WALL = display("ws2812", 10, 20) + BUTTONS


def piece_on_wall(picture):
    """The columns of the falling piece, if it and its ghost agree. Hints take the top three rows."""
    piece = {x for x, y in picture if 3 <= y < 16}
    ghost = {x for x, y in picture if y >= 18}
    return piece if piece == ghost else set()


def piece_on_end(picture):
    """The same on an 8x32 board on end, whose field is right of column 12. A ghost there only blinks."""
    return {7 - y for x, y in picture if 12 <= x < 30}


class Watching(unittest.TestCase):
    def assert_moves(self, pi, columns, step, press, release):
        """Presses until the piece has gone that way. The emulator is too slow to time one tap against auto-shift."""
        before = pi.wait_for("the piece", lambda: pi.transfers() and columns())
        press()
        after = pi.wait_for("the piece to move", lambda: columns() != before and columns())
        release()
        distance = min(after) - min(before)
        self.assertGreater(distance * step, 0, f"from {before} to {after}")
        self.assertEqual(after, {column + distance for column in before})

    def assert_switch_moves(self, pi, columns, step, line):
        self.assert_moves(pi, columns, step, lambda: pi.switch("press", line), lambda: pi.switch("release", line))

    def assert_stops_dark(self, pi, picture):
        self.assertEqual(pi.terminate(), EXIT_AFTER_SIGTERM)
        self.assertEqual(picture(), set())
        self.assertEqual(pi.errors() + pi.output(), "")

    def assert_claimed(self, pi, flags):
        claims = {int(claim["line"]): claim["flags"] for claim in pi.logged("gpio", "request")}
        self.assertEqual(claims, dict.fromkeys((LEFT, RIGHT, SOFT_DROP, ROTATE), flags))

    def assert_clock(self, pi, hertz, bus=0):
        self.assertEqual({(sent["hz"], sent["mode"]) for sent in pi.logged("spi", f"bus={bus}")}, {(str(hertz), "0")})


class Playing(Watching):
    def test_ws2812_on_a_bus_that_another_program_left_in_mode_3(self):
        with Pi(WALL, spi_mode=3) as pi:
            pi.start(*MARATHON)
            pi.wait_for("a frame", pi.transfers)
            self.assertNotEqual(leds.ws2812(pi.transfers(), 10, 20), set())
            self.assert_claimed(pi, INPUT_PULLED_UP)
            self.assert_clock(pi, 3_200_000)

    def test_max7219_on_a_pi_5_whose_header_is_chip_4(self):
        config = display("max7219", 8, 32) + "rotation = 270\n" + BUTTONS
        with Pi(config, PI_5, chip=4, label="pinctrl-rp1") as pi:
            pi.start(*MARATHON)

            def picture():
                return leds.max7219(pi.transfers(), 32, 8)

            self.assert_switch_moves(pi, lambda: piece_on_end(picture()), +1, RIGHT)
            self.assert_clock(pi, 1_000_000)
            self.assert_stops_dark(pi, picture)

    def test_apa102_and_second_display_on_an_unlisted_board_whose_header_is_chip_0(self):
        config = (display("apa102", 10, 20) + display("max7219", 32, 8, "second_display") + "spi_bus = 1\n"
                  + BUTTONS + "active_high = true\n")
        with Pi(config, UNKNOWN_TO_PI4J, label="pinctrl-rp1") as pi:
            pi.start(*MARATHON)

            def picture():
                return leds.apa102(pi.transfers(), 10, 20)

            def score():
                return leds.max7219(pi.transfers(bus=1), 32, 8)

            self.assert_switch_moves(pi, lambda: piece_on_wall(picture()), +1, RIGHT)
            pi.wait_for("the score", score)
            self.assert_claimed(pi, INPUT_PULLED_DOWN)
            self.assert_clock(pi, 8_000_000)
            self.assert_clock(pi, 1_000_000, bus=1)
            self.assert_stops_dark(pi, lambda: picture() | score())

    def test_an_unpinned_core_clock_lights_nothing(self):
        with Pi(WALL) as pi:
            pi.put("/boot/firmware/config.txt", "dtparam=spi=on\n")
            pi.start("run")
            self.assertEqual(pi.exit_code(), 1, pi.errors())
            self.assertIn("doctor --fix", pi.errors())
            self.assertEqual(pi.logged("spi"), [])

    def test_an_unpinned_core_clock_that_the_owner_knows_of_is_in_the_log(self):
        with Pi(WALL.replace("[display]", "[display]\nignore_core_clock = true")) as pi:
            pi.put("/boot/firmware/config.txt", "dtparam=spi=on\n")
            pi.start("run")
            pi.wait_for("the warning", lambda: "core clock moves between 200 and 500 MHz" in pi.errors())

    def test_doctor_shows_the_pattern_and_a_press(self):
        with Pi(WALL) as pi:
            pi.start("doctor", "--live", "600")
            pi.wait_for("the pattern", pi.transfers)
            self.assertLess({(x, 0) for x in range(10)}, leds.ws2812(pi.transfers(), 10, 20))
            pi.switch("press", ROTATE)
            pi.wait_for("the press", lambda: "rotate_cw down" in pi.output())
            self.assertEqual(pi.terminate(), EXIT_AFTER_SIGTERM)
            self.assertEqual(leds.ws2812(pi.transfers(), 10, 20), set())


class Refusing(unittest.TestCase):
    def assert_refused(self, config, cause, fix, **faults):
        with Pi(config, **faults) as pi:
            pi.start("run")
            self.assertEqual(pi.exit_code(), 1, pi.errors())
            self.assertEqual(len(pi.errors().splitlines()), 1, pi.errors())
            self.assertIn(cause, pi.errors())
            self.assertIn(fix, pi.errors())
            self.assertEqual(pi.logged("spi"), [])

    def test_spi_off(self):
        self.assert_refused(WALL, "SPI is off", "dtparam=spi=on", spi_errno=NO_SUCH_FILE)

    def test_small_spi_buffer(self):
        self.assert_refused(WALL, "the SPI buffer holds 2048", "spidev.bufsiz=65536", bufsiz=2048)

    def test_spi_denied(self):
        self.assert_refused(WALL, "no permission to open /dev/spidev0.0", "usermod -aG spi", spi_errno=NOT_PERMITTED)

    def test_gpio_denied(self):
        self.assert_refused(WALL, "no permission to open /dev/gpiochip0", "usermod -aG gpio", gpio_errno=NOT_PERMITTED)

    def test_pin_busy(self):
        self.assert_refused(WALL, "GPIO 16 (header pin 36) is in use", "choose another pin", busy=SOFT_DROP)

    def test_no_chip_of_the_header(self):
        self.assert_refused(WALL, "GPIO chip of the header cannot be opened", "gpiodetect", label="gpio-other")


if __name__ == "__main__":
    unittest.main()
