"""Plays with the window at random, and reports crashes, warnings, hangs and leaks."""

import argparse
import sys
from collections import Counter
from random import Random

from harness.leaks import OUR_FRAME

from . import material
from .cage import Cage, CagedPopgrid, give_up_root
from .hands import Hands
from .session import Session

EVENTS_PER_START = 1000
# GTK 4.8 says the first of a popup for a widget that is off the screen, and the next four when
# its own file chooser or text view gets input while it comes or goes.
COMPLAINTS_OF_GTK = [
    "gdk_monitor_get_geometry: assertion",
    "gtk_editable_get_text: assertion",
    "gtk_tree_sortable_get_sort_column_id: assertion",
    "gtk_widget_compute_bounds: assertion",
    "gtk_widget_is_ancestor: assertion",
    "Error launching preview",  # The print dialog's, since the cage lets it start no viewer.
]


def is_known_in_gtk(failure: str) -> bool:
    has_stack = "in g_log" in failure
    is_known = any(complaint in failure for complaint in COMPLAINTS_OF_GTK)
    return has_stack and is_known and not OUR_FRAME.search(failure)


def play_once(seed: int, n_events: int, counts: Counter[str], reached: Counter[str]) -> bool:
    """Starts the program on a new desktop. Returns whether all went well."""
    random = Random(seed)
    with Cage() as cage:
        cage.furnish(material.FILES, animations=seed % 5 == 0)
        (cage.home / "first.txt").write_bytes(material.clipping(random))
        hands = Hands(cage)
        files = random.choice([[], ["first.txt"]])
        try:
            app = CagedPopgrid(cage, *files, dark=seed % 2 == 0)
            Session(app, hands, random, reached).play(n_events)
        except AssertionError as failure:
            if is_known_in_gtk(str(failure)):
                print(f"Seed {seed} met a known complaint of GTK: {failure}")
                return True
            print(f"Seed {seed} failed. The latest events:", *hands.latest, sep="\n  ")
            print(f"Seed {seed}: {failure}")
            return False
        except KeyboardInterrupt:
            print(f"Seed {seed} was interrupted. The latest events:", *hands.latest, sep="\n  ")
            raise
        finally:
            counts.update(hands.counts)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=20000, help="how many (default: 20000)")
    parser.add_argument("--seed", type=int, default=1, help="each new start takes the next seed")
    parser.add_argument("--reached", action="store_true", help="list the controls that were used")
    options = parser.parse_args()
    try:
        give_up_root()
    except (OSError, KeyError) as error:
        parser.error(f"it will not run as root, and cannot become nobody: {error}")

    counts: Counter[str] = Counter()
    reached: Counter[str] = Counter()
    failures = 0
    seed = options.seed
    while (left := options.events - counts.total()) > 0:
        before = counts.total()
        failures += not play_once(seed, min(left, EVENTS_PER_START), counts, reached)
        print(f"Seed {seed} is done: {counts.total()} events so far", flush=True)
        if counts.total() == before:
            break  # It does not even start.
        seed += 1
    if options.reached:
        print(*(f"{count:6} {label}" for label, count in sorted(reached.items())), sep="\n")
    print(*(f"{count} {kind}," for kind, count in sorted(counts.items())), f"{failures} failures")
    return 1 if failures else 0


sys.exit(main())
