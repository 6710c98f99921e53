"""play_one_game.py STATE COMMAND...: starts COMMAND as a cabinet, plays until a score is saved, and stops it."""
import sys

from cabinet import Cabinet

with Cabinet(sys.argv[2:], sys.argv[1]) as cabinet:
    cabinet.configure(width=32, height=32)
    cabinet.start()
    cabinet.play_one_game()
    cabinet.stop()
