"""Seeded documents, the same in every run."""

import json
import random
from pathlib import Path

SEED = 1
# One byte in ten becomes a mine.
CELLS = bytes(ord("*") if byte < 26 else ord(".") for byte in range(256))


def boards(count: int, side: int) -> list[list[str]]:
    dice = random.Random(SEED)
    return [
        [dice.randbytes(side).translate(CELLS).decode() for _ in range(side)] for _ in range(count)
    ]


def write_judge_file(path: Path, cases: list[list[str]]) -> Path:
    lines = [len(cases)] + [line for rows in cases for line in (len(rows), *rows)]
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def write_document(path: Path, puzzles: list[dict[str, object]]) -> Path:
    path.write_text(json.dumps({"format": "popgrid", "version": 1, "puzzles": puzzles}))
    return path


def write_boards(path: Path, count: int, side: int) -> Path:
    return write_document(path, [{"kind": "mines", "rows": rows} for rows in boards(count, side)])


def write_collection(path: Path, count: int) -> Path:
    """Boards of 9 × 9, each with a title, an author and a tag."""
    dice = random.Random(SEED)
    words = "Stairs Sandwich Corner Éclair Tower Spiral Bridge Garden 계단 サンド".split()
    return write_document(path, [{
        "kind": "mines",
        "title": f"{dice.choice(words)} {dice.choice(words)} {number}",
        "author": dice.choice(["Kim", "Sato", "Müller"]),
        "tags": [f"week {dice.randint(1, 12)}"],
        "rows": rows,
    } for number, rows in enumerate(boards(count, 9), 1)])


def write_nazo(path: Path) -> Path:
    """Six pairs on a field that is nearly empty, which leaves much to search."""
    return write_document(path, [{
        "kind": "puyo",
        "rules": {"hidden_rows": 1, "fall_first": True},
        "rows": ["......"] * 11 + ["GRB...", "RGGBYY"],
        "pairs": [{"pair": pair} for pair in "RG BY RB GY RY BG".split()],
        "goal": {"kind": "chain", "n": 4, "op": "=="},
    }])
