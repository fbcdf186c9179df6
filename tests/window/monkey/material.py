"""What the monkey presses, types, pastes and opens."""

import json
import re
from random import Random

from harness import ROOT
from samples import EIGHT_CLICKS, THREE_CHAINS, TWO_CLICKS, judge_input

FILES = sorted([*ROOT.glob("tests/fuzz/kept/*"), *ROOT.glob("data/**/*.popgrid")])
WORDS = ["0", "1", "3", "12", "40", "-1", "9999", "2,3", "a", "Ab", "<b>&", "%s%n", "x.py", "RG"]
QUERIES = ["a", "week", "week 1", "chain", "3", "no such puzzle", "<b>&", ":"]
FOCUS_KEYS = ["Tab", "Tab", "shift+Tab", "Up", "Down", "Left", "Right", "space", "BackSpace"]


def _read_keys() -> list[list[str]]:
    """The program's own table, in xdotool's words, with a list for each heading."""
    groups = []
    for section in (ROOT / "src/ui/keys.c").read_text().split("{PG_KEY_HEADING")[1:]:
        keys = "|".join(re.findall(r'\{PG_KEY_\w+, N_\("[^"]*"\),\s+"([^"]+)"', section))
        keys = keys.replace("1...9", "1|2|3|4|5|9").replace("<Control>", "ctrl+")
        keys = keys.replace("<Shift>", "shift+").replace("<Alt>", "alt+")
        groups.append([key for key in keys.split("|") if key])
    return groups


_KEYS = _read_keys()
_WINDOW_KEYS = next(group for group in _KEYS if "ctrl+q" in group)
WINDOW_KEYS = [key for key in _WINDOW_KEYS if key != "ctrl+q"]
EDITING_KEYS = [key for group in _KEYS if group is not _WINDOW_KEYS for key in group]


def _mines(random: Random, width: int, height: int) -> list[str]:
    density = random.choice([0, 0.05, 0.12, 0.2, 0.2, 0.5, 1])
    return ["".join(random.choices("*.", [density, 1 - density], k=width)) for _ in range(height)]


def _field(random: Random, width: int, height: int, pieces: str) -> list[str]:
    tops = [random.randint(height // 3, height) for _ in range(width)]
    return [
        "".join(random.choice(pieces) if row >= top else "." for top in tops)
        for row in range(height)
    ]


def _nazo(random: Random, n_pairs: int) -> dict:
    return {
        "kind": "puyo",
        "rules": {"pop": 4, "hidden_rows": 1, "fall_first": True},
        "rows": _field(random, 6, 13, random.choice(["RGB", "RGBY#", "RGBY#%"])),
        "pairs": [{"pair": "".join(random.choices("RGB", k=2))} for _ in range(n_pairs)],
        "goal": {"kind": "chain", "n": random.randint(1, 4), "op": random.choice(["==", ">="])},
    }


def _document(*puzzles: dict) -> bytes:
    return json.dumps({"format": "popgrid", "version": 1, "puzzles": puzzles}).encode()


def _collection(random: Random) -> bytes:
    """Some of its puzzles are duplicates."""
    puzzles = [{"kind": "mines", "rows": _mines(random, 5, 5)} for _ in range(3)]
    puzzles.append(_nazo(random, 2))
    return _document(*(
        random.choice(puzzles) | {"title": random.choice(WORDS), "tags": [f"week {number % 3}"]}
        for number in range(random.choice([5, 60]))
    ))


def slow_to_export(random: Random) -> bytes:
    return _document({"kind": "mines", "rows": _mines(random, 50, 50)})


def slow_to_search(random: Random) -> bytes:
    return random.choice([slow_to_export(random), _document(_nazo(random, 8))])


def clipping(random: Random) -> bytes:
    width, height = random.choice([(1, 1), (1, 9), (5, 5), (9, 9), (16, 16), (30, 16), (120, 90)])
    return random.choice([
        lambda: random.choice(FILES).read_bytes(),
        lambda: random.choice(FILES).read_bytes()[:random.randrange(80)],
        lambda: judge_input(TWO_CLICKS, EIGHT_CLICKS).encode(),
        lambda: "\n".join(THREE_CHAINS).encode(),
        lambda: "\n".join(_mines(random, width, height)).encode(),
        lambda: "\n".join(_mines(random, 9, 9)).encode(),
        lambda: "\n".join(_field(random, width, height, "RRGGBY6#%=!+$")).encode(),
        lambda: _document(_nazo(random, random.randint(0, 3))),
        lambda: _document(*(_nazo(random, n_pairs) for n_pairs in (2, 1, 3))),
        lambda: _collection(random),
    ])()
