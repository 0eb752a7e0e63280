"""Plays the first two levels with only what the accessibility bus offers a screen reader.

It prints, as JSON, what it read on the second level, and each level's picks and announcements.
"""

import json
import sys
import time
from collections import Counter

import pyatspi
from gi.repository import GLib

TIMEOUT_S = 30
spoken = []


def text_of(element):
    return element.queryText().getText(0, -1)


def hear(event):
    if "container-live:polite" in event.source.getAttributes():
        spoken.append(text_of(event.any_data))


def until(what, look):
    deadline = time.monotonic() + TIMEOUT_S
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if seen := look():
                return seen
        except GLib.Error:
            pass  # The page changed while it was being read.
        time.sleep(0.05)
    sys.exit(f"timed out waiting for {what}, having heard {spoken}")


def find(name, role=None):
    def matches(it):
        return it.name == name and role in (None, it.getRole())

    return until(name, lambda: pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), matches))


def free_tiles(board):
    return pyatspi.findAllDescendants(board, lambda it: it.getRole() == pyatspi.ROLE_PUSH_BUTTON)


def face(tile):
    return tile.name.split(",")[0]


def press(control):
    control.queryAction().doAction(0)


def play_level():
    """Takes whichever face is nearest to a triple."""
    board, tray, picks = find("Board"), Counter(), []
    spoken.clear()
    while not any("You won!" in words for words in spoken):
        tiles = until("a free tile", lambda: free_tiles(board))
        free = Counter(map(face, tiles))
        tile = max(tiles, key=lambda it: (min(tray[face(it)] + free[face(it)], 3), tray[face(it)]))
        picks.append(face(tile))
        tray[picks[-1]] = (tray[picks[-1]] + 1) % 3
        heard = len(spoken)
        press(tile)
        until("the pick to be read out", lambda: any(picks[-1] in words for words in spoken[heard:]))
    return {"picks": picks, "spoken": list(spoken)}


# A call has under a second by default, which a busy machine overruns.
pyatspi.setTimeout(TIMEOUT_S * 1000, TIMEOUT_S * 1000)
pyatspi.Registry.registerEventListener(hear, "object:children-changed:add")
first = play_level()
press(find("Next level", pyatspi.ROLE_PUSH_BUTTON))
covered = until("a covered tile", lambda: [text_of(it) for it in find("Covered tiles")])
header = find("Pause", pyatspi.ROLE_PUSH_BUTTON).parent
figures = [text_of(it) for it in header if "Text" in it.get_interfaces()]
print(json.dumps({"figures": figures, "covered": covered, "levels": [first, play_level()]}))
