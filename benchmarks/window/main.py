"""Usage: main.py NAME...
Measures the real window on a desktop of its own. For popgrid-bench it prints a row a line, with
tabs between: WORK SECONDS PEER ITS_SECONDS TARGET, or WORK FIGURE."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import inputs
from harness import MIDDLE, Desktop, Popgrid, wait_for, wait_until_equal
from harness.accessible import State
from harness.popgrid import ANSWER, BUILD
from harness.window import BASE_VARIABLES
from probe import USES_CPU_CLOCK, Note, Probe, duration, turns

FRAME_SECONDS = 1 / 60
STALL_SECONDS = 0.05
IDLE_SECONDS = 2
WINDOW_SIZE = "1100", "720"  # Popgrid's own, until the user changes it.


def print_row(*columns: object) -> None:
    print(*columns, sep="\t", flush=True)


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) - 1) * percent // 100]


def frame_with_answer(notes: list[Note]) -> Note | None:
    answered = False
    for note in notes:
        answered |= note.what == "label" and bool(ANSWER.fullmatch(note.text))
        if answered and note.what == "frame":
            return note
    return None


@contextmanager
def popgrid(desktop: Desktop, *files: Path) -> Iterator[tuple[Popgrid, Probe]]:
    probe = Probe(desktop.home)
    app = Popgrid(desktop, *files, **probe.variables, GSETTINGS_BACKEND="memory",
                  XDG_STATE_HOME=str(desktop.home / f"state-{time.monotonic_ns()}"))
    probe.take_until_quiet()
    yield app, probe
    app.assert_healthy()
    app.kill()


# Starting


def time_start(desktop: Desktop, command: list[str | Path], has_answer: bool) -> list[float]:
    """To the first frame, and to the first with an answer."""
    probe = Probe(desktop.home)
    variables = desktop.environment | BASE_VARIABLES | probe.variables
    variables |= {"GSETTINGS_SCHEMA_DIR": str(BUILD / "data"), "GSETTINGS_BACKEND": "memory"}
    began = 0 if USES_CPU_CLOCK else time.monotonic()
    process = desktop.start(command, env=variables)
    notes = probe.take_until("frame")
    first = next(note for note in notes if note.what == "frame")
    # The first frame has the header bar alone.
    notes.remove(first)
    while has_answer and not frame_with_answer(notes):
        notes += probe.take_until("frame")
    process.kill()
    process.wait()
    return [frame.seconds - began for frame in (first, frame_with_answer(notes) or first)]


def start(desktop: Desktop) -> None:
    rounds = [
        time_start(desktop, [BUILD / "src/ui/popgrid"], True)
        + time_start(desktop, [BUILD / "benchmarks/empty-window", *WINDOW_SIZE], False)
        for _ in range(9)
    ]
    first, answered, empty, _ = map(min, zip(*rounds))
    print_row("Start to first frame, with the header bar", first, "An empty libadwaita window",
              empty, 0.67)
    print_row("Start to the examples with their answer", answered, "The same", empty, 0)


# Frames


def stroke(desktop: Desktop) -> None:
    with popgrid(desktop, inputs.write_boards(desktop.home / "one.popgrid", 1, 300)) as session:
        app, probe = session
        x, y = app.box(app.board).centre
        time.sleep(1)
        probe.take_until_quiet()
        for index in range(40):
            desktop.xdotool("mousemove", x - 200 + index * 7, y - 150 + index * 5, "sleep", 0.1,
                            "mousedown", 1, "sleep", 0.07, "mouseup", 1)
        notes = probe.take_until_quiet()
        presses = [index for index, note in enumerate(notes) if note.text == "press"]
        delays = [
            frame.seconds - notes[press].seconds
            for press, end in zip(presses, presses[1:])
            # Not every mine changes the answer.
            if (frame := frame_with_answer(notes[press:end]))
        ]
        for name, percent in ("median", 50), ("95th percentile", 95):
            print_row(f"Stroke to the frame with its answer, 300 × 300, {name}",
                      percentile(delays, percent), "One 60 Hz frame", FRAME_SECONDS, 1)


def report_motion(work: str, probe: Probe) -> None:
    notes = probe.take_until_quiet()
    moments = [index for index, note in enumerate(notes) if note.what == "input"]
    frames = [note for note in notes[moments[0]:moments[-1]] if note.what == "frame"]
    costs = [duration(turn) for turn in turns(notes) if any(n.what == "frame" for n in turn)]
    print_row(f"{work}, a frame's work, 95th percentile", percentile(costs, 95),
              "One 60 Hz frame", FRAME_SECONDS, 1)
    if not USES_CPU_CLOCK:
        print_row(f"{work}, frames a second", f"{(len(frames) - 1) / duration(frames):.0f}")


def navigate(desktop: Desktop) -> None:
    with popgrid(desktop, inputs.write_boards(desktop.home / "huge.popgrid", 1, 4096)) as session:
        app, probe = session
        x, y = app.box(app.board).centre
        desktop.xdotool("mousemove", x, y)
        probe.take_until_quiet()
        # From the whole board to large cells and back, with a notch in every frame.
        sweep = [w for wheel in (4, 5) for w in ("click", "--repeat", 22, "--delay", 10, wheel)]
        desktop.xdotool("keydown", "ctrl", *sweep * 4, "keyup", "ctrl")
        report_motion("Zooming 4,096 × 4,096", probe)

        for cells, zooms in ("under a pixel", 3), ("with art", 9):
            app.action("win.zoom-fit")
            for _ in range(zooms):
                app.action("win.zoom-in")
            probe.take_until_quiet()
            offsets = [*range(0, 300, 6), *range(300, -300, -6), *range(-300, 0, 6)] * 2
            moves = [w for d in offsets for w in ("mousemove", x + d, y + d // 2, "sleep", 0.004)]
            desktop.xdotool("mousedown", MIDDLE, *moves, "mouseup", MIDDLE)
            report_motion(f"Panning 4,096 × 4,096, cells {cells}", probe)


def collection(desktop: Desktop) -> None:
    path = inputs.write_collection(desktop.home / "collection.popgrid", 10_000)
    with popgrid(desktop, path) as (app, probe):
        for view in "list", "grid":
            if view == "grid":
                app.action("win.show-grid")
            app.action("win.search")
            probe.take_until_quiet()
            for query in ["stairs kim", "12 clicks", "week 3 ecl", "4321"] * 2:
                desktop.xdotool("type", "--delay", 250, query)
                desktop.xdotool("key", "--delay", 250, *["BackSpace"] * len(query))
            notes = probe.take_until_quiet()
            delays = [
                next(note for note in notes[index:] if note.what == "frame").seconds - key.seconds
                for index, key in enumerate(notes) if key.what == "key"
            ]
            for name, percent in ("median", 50), ("95th percentile", 95):
                print_row(f"Key to the frame with its matches, {view} of 10,000, {name}",
                          percentile(delays, percent), "One 60 Hz frame", FRAME_SECONDS, 1)


# Stalls, memory and rest


def report_stall(work: str, notes: list[Note]) -> None:
    print_row(f"Longest stall: {work}", max(map(duration, turns(notes))), "The limit",
              STALL_SECONDS, 1)


def report_memory(name: str, app: Popgrid) -> None:
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    kibibytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1])
    print_row(f"The window's peak memory, {name}", f"{kibibytes / 1024:.0f} MiB")


def report_rest(name: str, app: Popgrid, probe: Probe) -> None:
    def ticks() -> int:
        fields = Path(f"/proc/{app.process.pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])

    time.sleep(1)  # Lists catch up after a pause.
    probe.take_until_quiet()
    before = ticks()
    time.sleep(IDLE_SECONDS)
    print_row(f"Idle for {IDLE_SECONDS} s, {name}",
              f"{len(list(turns(probe.take())))} wake-ups, {ticks() - before} CPU ticks")


def load(app: Popgrid, probe: Probe, path: Path, limit: float = 20) -> list[Note]:
    app.action("win.open-recent", repr(path.as_uri()))
    wait_until_equal(lambda: Path(app.title()).stem, path.stem)
    return probe.take_until_quiet(limit)


def save(app: Popgrid, probe: Probe, path: Path) -> list[Note]:
    before = path.stat().st_mtime_ns
    app.action("win.focus-board")
    app.press("Return", "ctrl+s")
    wait_for(lambda: path.stat().st_mtime_ns != before, "the file to be saved")
    return probe.take_until_quiet()


def export(app: Popgrid, probe: Probe, path: Path) -> list[Note]:
    """Leaves out the file chooser, which is GTK's, and on most desktops another process."""
    app.action("win.export")
    button = app.find("Export…", "button", app.dialog())
    wait_for(lambda: button.has(State.SENSITIVE), "the preview")
    notes = probe.take_until_quiet()
    button.activate()
    wait_until_equal(app.active_title, "Export As")
    app.choose_file(path)
    wait_for(path.exists, "the export")
    app.wait_for_focus()
    later = probe.take_until_quiet()
    return notes + later[[note.what for note in later].index("chosen"):]


def files(desktop: Desktop) -> None:
    home = desktop.home
    documents = {
        "20 boards of 300 × 300": inputs.write_judge_file(home / "a.txt", inputs.boards(20, 300)),
        "200,000 puzzles": inputs.write_boards(home / "many.popgrid", 200_000, 4),
        "4,096 × 4,096": inputs.write_boards(home / "largest.popgrid", 1, 4096),
    }
    small = inputs.write_boards(home / "small.popgrid", 1, 9)
    for name, path in documents.items():
        with popgrid(desktop) as (app, probe):
            report_stall(f"load, {name}", load(app, probe, path))
            report_memory(name, app)
            report_stall(f"edit and save, {name}", save(app, probe, path))
            report_stall(f"export, {name}", export(app, probe, home / f"{path.stem}.png"))
            report_stall(f"close, {name}", load(app, probe, small))


def searches(desktop: Desktop) -> None:
    home = desktop.home
    with popgrid(desktop) as (app, probe):
        report_rest("the examples", app, probe)
        app.action("win.show-page", "'design'")
        report_rest("the Design page", app, probe)
        for side in 300, 4096:
            path = inputs.write_boards(home / f"search-{side}.popgrid", 1, side)
            notes = load(app, probe, path, limit=3)
            app.action("win.overlay", "'heat-map'")
            report_stall(f"chords, no-guess and heat map, {side:,} × {side:,}",
                         notes + probe.take_until_quiet(limit=3))
        notes = load(app, probe, inputs.write_nazo(home / "nazo.popgrid"), limit=1)
        app.action("win.focus-board")
        app.press("1", *["Down"] * 10, "Return")
        report_stall("Nazo solutions, 6 pairs", notes + probe.take_until_quiet(limit=3))

        app.action("win.generate")
        app.find("How Many", "spin button", app.dialog()).set_text("20")
        app.press("alt+g")
        app.wait_for_focus()
        report_stall("generating 20 puzzles", probe.take_until_quiet())


if __name__ == "__main__":
    runs = start, stroke, navigate, collection, files, searches
    benchmarks = {run.__name__: run for run in runs}
    with Desktop() as own_desktop:
        for wanted in sys.argv[1:] or benchmarks:
            benchmarks[wanted](own_desktop)
