"""Reads captured SPI transfers as the LED chips would. A picture is the set of (x, y) that are lit."""

WS2812_PULSES = {"8": "0", "e": "1"}
MAX7219_ROWS = range(1, 9)


def on_strip(lit, width):
    return {(led % width, led // width) for led, is_lit in enumerate(lit) if is_lit}


def ws2812(transfers, width, height):
    """The newest frame, which is one transfer of four SPI bits to a pulse between two stretches of silence."""
    frame = transfers[-1]
    assert frame.startswith(bytes(20)) and frame.endswith(bytes(120)), "the line does not rest around the frame"
    bits = "".join(WS2812_PULSES[pulse] for pulse in frame.strip(b"\0").hex())
    assert len(bits) == 24 * width * height, f"{len(bits)} bits are not one frame"
    return on_strip(["1" in bits[start:start + 24] for start in range(0, len(bits), 24)], width)


def apa102(transfers, width, height):
    frame = transfers[-1]
    leds = [frame[start:start + 4] for start in range(4, 4 + 4 * width * height, 4)]
    assert frame.startswith(bytes(4)) and all(led[0] == 0xFF for led in leds), "not a frame at full drive"
    return on_strip([any(led[1:]) for led in leds], width)


def max7219(transfers, width, height):
    """The newest whole frame on FC-16 modules in one row, where the first pair lands on the left module."""
    assert height == 8 and all(len(transfer) == width // 4 for transfer in transfers), "not one pair for each chip"
    registers = {}
    shown = {}
    for transfer in transfers:
        registers[transfer[0]] = transfer[1::2]
        if transfer[0] == MAX7219_ROWS[-1]:
            shown = dict(registers)
    awake = set(shown.get(0x0C, b"")) == {1} and set(shown.get(0x0B, b"")) == {7}
    return {(x, row - 1) for row in MAX7219_ROWS for x in range(width) if awake and shown[row][x // 8] & 0x80 >> x % 8}
