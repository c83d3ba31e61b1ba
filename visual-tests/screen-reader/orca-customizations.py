# Orca loads this from its settings folder.
import sys

from orca import debug, settings

# With no synthesizer, Orca only logs what it would say, and does not wait for a voice to finish.
settings.speechServerFactory = ""

# Its own --debug-file is buffered, so a test could not wait on that.
sys.stdout.reconfigure(line_buffering=True)
debug.debugFile = sys.stdout
debug.debugLevel = debug.LEVEL_INFO
