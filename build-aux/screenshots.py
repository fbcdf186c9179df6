"""Stages each picture of docs/images in the real window. build-aux/screenshots runs this."""

import io
import json
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from harness import ROOT, Desktop, Popgrid, wait_for
from harness.accessible import State
from harness.desktop import Point
from harness.popgrid import BUILD
from PIL import Image, ImageDraw, ImageFilter

IMAGES = ROOT / "docs/images"
CLI = BUILD / "src/cli/popgrid-cli"

# GNOME's font and title bar, and no caret that blinks while a picture is taken.
GTK_SETTINGS = """\
[Settings]
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
gtk-cursor-blink=false
gtk-xft-rgba=none
gtk-xft-hintstyle=hintslight
"""
GTR = "R..... RGBY.. RRGBB. GGBYYY"
CORNER, MARGIN = 12, 24
ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]

Puzzle = dict[str, object]
Frame = tuple[Image.Image, int]  # With its time in milliseconds.


def generate(title: str, request: str) -> Puzzle:
    document = json.loads(subprocess.check_output([CLI, "generate", *request.split()]))
    return document["puzzles"][0] | {"title": title}


def field(title: str, rows: str) -> Puzzle:
    """A classic field. `rows` are its lowest, parted by spaces."""
    return {"kind": "puyo", "title": title, "rows": (["......"] * 12 + rows.split())[-12:]}


def save(desktop: Desktop, title: str, *puzzles: Puzzle) -> Path:
    path = desktop.home / f"{title}.popgrid"
    document = {"format": "popgrid", "version": 1, "title": title, "puzzles": puzzles}
    path.write_text(json.dumps(document))
    return path


def start(
    desktop: Desktop, document: Path, size: tuple[int, int] = (1000, 680), dark: bool = False
) -> Popgrid:
    settings = desktop.home / ".config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(GTK_SETTINGS)
    app = Popgrid(desktop, document, dark=dark)
    app.resize(*size)
    return app


def grab(app: Popgrid) -> Image.Image:
    app.wait_until_still()
    return Image.open(io.BytesIO(app.picture())).convert("RGB")


def move_pointer_away(app: Popgrid) -> None:
    app.desktop.xdotool("mousemove", app.desktop.screen.width - 1, app.desktop.screen.height - 1)


def shoot(app: Popgrid, path: Path) -> None:
    """Adds the round corners and the shadow that a compositor would."""
    move_pointer_away(app)
    window = grab(app)
    fine = Image.new("L", (window.width * 4, window.height * 4))
    ImageDraw.Draw(fine).rounded_rectangle((0, 0, *fine.size), CORNER * 4, fill=255)
    outline = fine.reduce(4)

    size = (window.width + 2 * MARGIN, window.height + 2 * MARGIN)
    picture = Image.new("RGBA", size)
    for blur, drop, opacity in (8, 4, 70), (1, 0, 110):
        shade = Image.new("L", size)
        shade.paste(opacity, (MARGIN, MARGIN + drop), outline)
        picture.paste("black", mask=shade.filter(ImageFilter.GaussianBlur(blur)))
    window.putalpha(outline)
    picture.alpha_composite(window, (MARGIN, MARGIN))
    picture.save(path, optimize=True)


def film(app: Popgrid, milliseconds: int, pointer: Point | None = None) -> Frame:
    """The screen has no pointer of its own, so one is drawn."""
    picture = grab(app)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 0, picture.width - 1, picture.height - 1), outline="#c0c0c0")
    if pointer:
        window = app.box(app.frame)
        x, y = pointer[0] - window.x + 4, pointer[1] - window.y + 4
        draw.polygon([(x + dx, y + dy) for dx, dy in ARROW], fill="black", outline="white")
    return picture, milliseconds


def save_animation(frames: list[Frame], path: Path) -> None:
    """The frames share a palette, so that what stands still does not flicker."""
    pictures, times = zip(*frames)
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width, height * len(pictures)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (0, index * height))
    sheet = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (sheet.crop((0, y, width, y + height)) for y in range(0, sheet.height, height))
    first.save(path, save_all=True, append_images=rest, duration=list(times), loop=0)


def window(desktop: Desktop, path: Path) -> None:
    document = save(
        desktop, "Week 3",
        generate("Lakes", "mines --size 13x12 --mines 14 --clicks 8 --seed 104"),
        field("Stairs", "G..... RYBR.. RGYBR. RGYBR. RGYBR."),
        generate("Expert", "mines --size 30x16 --mines 99 --no-guess --seed 1"),
        generate("Full field", "puyo --chains 19 --rules tsu --colors 5 --seed 1"),
        field("GTR", GTR),
    )
    app = start(desktop, document, (1120, 700))
    app.wait_for_answer("8 clicks")
    shoot(app, path)


def drawing(desktop: Desktop, path: Path) -> None:
    """Each puyo that is drawn adds a link to the stairs. Then the chain is stepped through."""
    document = save(desktop, "Stairs", field("Stairs", ".GYBP. .GYBP. RGYBP."))
    app = start(desktop, document, (800, 600))
    frames = [film(app, 900)]
    red, green, blue, yellow, purple = "12345"
    for key, row, column, milliseconds in [
        (red, 11, 1, 350), (red, 10, 1, 350), (red, 9, 1, 800), (green, 8, 1, 800),
        (yellow, 9, 2, 800), (blue, 9, 3, 800), (purple, 9, 4, 1500),
    ]:
        app.press(key)
        app.click_cell(row, column)
        frames.append(film(app, milliseconds, app.cell(row, column)))
    app.wait_for_answer("5 chains")

    button = app.box(app.find("Next Step", "button")).centre
    for step in range(1, 6):
        app.click(button)
        app.wait_for_step(step, 5)
        frames.append(film(app, 1800 if step == 5 else 800, button))
    save_animation(frames, path)


def algorithm(desktop: Desktop, path: Path) -> None:
    board = generate("Lakes", "mines --size 10x9 --mines 8 --clicks 4-8 --seed 2")
    show = {"steps": "algorithm", "code": "python", "first": 33, "last": 45}
    app = start(desktop, save(desktop, "Flood fill", board | {"show": show}), (1060, 700))
    app.find(re.compile("Queue: .*"))
    shoot(app, path)


def slide(desktop: Desktop, path: Path) -> None:
    board = {
        "kind": "mines",
        "title": "Round the corner",
        "question": "Why will this flood miss the circled cell?",
        "show": {"steps": "flood-4", "in_code": True, "code": "python", "first": 6},
        "marks": [{"shape": "circle", "at": [2, 2]}],
        "rows": ["...*.", ".....", ".....", "*...."],
    }
    app = start(desktop, save(desktop, "Flood fill", board))
    app.press("F5")
    app.find(re.compile("Queue: .*"))
    wait_for(lambda: app.frame.box.width == desktop.screen.width, "the full screen")
    app.press("Page_Down")
    desktop.xdotool("mousemove", 0, 0)
    time.sleep(4)  # The presenter's buttons show for a moment at the start.
    screen = grab(app)
    margin = (screen.height - screen.width * 9 // 16) // 2
    picture = screen.crop((0, margin, screen.width, screen.height - margin))
    picture = picture.resize((1024, 576), Image.Resampling.LANCZOS)
    ImageDraw.Draw(picture).rectangle((0, 0, 1023, 575), outline="#c0c0c0")
    picture.save(path, optimize=True)


def check(desktop: Desktop, path: Path) -> None:
    sample = field("Sample", ".Y.... .YG... RRYG.. RRYGG.")
    app = start(desktop, save(desktop, "Baekjoon 11559", sample), (1060, 740))
    app.action("win.show-check")
    button = app.find(re.compile("Program File.*"), "button")
    wait_for(lambda: button.has(State.FOCUSED), "the form to get the focus")
    app.press("Return")
    app.choose_file(ROOT / "docs/examples/puyo.py")
    app.wait_for_focus()
    app.press("F6")
    app.find(re.compile("Behaves like: .*"))
    shoot(app, path)


def count_graded(app: Popgrid) -> int:
    headline = next(app.matches(re.compile(r"\d+ of \d+ accepted")), None)
    return int(headline.name.split()[2]) if headline else 0


def grade(desktop: Desktop, path: Path) -> None:
    groups = (ROOT / "docs/examples/puyo.py").read_text()
    right = groups.replace("            chains += 1\n", "")
    right = right.replace("break\n", "break\n    chains += 1\n")
    four, five = right.replace(">= 4", "== 4"), right.replace(">= 4", "> 4")
    local = right.replace("import sys\n", 'import sys\nsys.stdin = open("input.txt")\n')
    broken = right.replace("while True:", "while True")
    folder = desktop.home / "Week 3"
    folder.mkdir()
    programs = right, groups, four, right, groups, broken, five, local, groups, four, right
    for number, program in enumerate(programs, 20301):
        (folder / f"{number}.py").write_text(program)
    (folder / "20312.zip").touch()
    app = start(desktop, save(desktop, "GTR", field("GTR", GTR)))
    app.action("app.grade-files", repr([folder.as_uri()]))
    app.turn_to("Grade a Class")
    app.resize(1000, 620)
    app.click(app.find("Run", "button"))
    for done in range(1, len(programs) + 1):
        wait_for(lambda: count_graded(app) >= done, "the next verdict")
    app.find("Run Again", "button")
    shoot(app, path)


def mines_design(desktop: Desktop, path: Path) -> None:
    board = generate("No guessing", "mines --size 12x11 --mines 20 --no-guess --seed 3")
    app = start(desktop, save(desktop, "Boards", board), (1140, 860))
    app.action("win.show-page", "'design'")
    app.action("win.overlay", "'heat-map'")
    app.find(re.compile("No guessing needed.*"))
    shoot(app, path)


def position_design(desktop: Desktop, path: Path) -> None:
    puzzle = generate("One safe cell", "position --size 9x9 --mines 16 --level 3 --seed 2")
    app = start(desktop, save(desktop, "Positions", puzzle))
    app.action("win.show-page", "'design'")
    app.find("Exactly one safe cell")
    app.find(re.compile(".* needed.*"), "label")
    shoot(app, path)


def puyo_design(desktop: Desktop, path: Path) -> None:
    puzzle = generate("Three pairs", "puyo --chains 9 --pairs 3 --seed 1")
    app = start(desktop, save(desktop, "Nazo", puzzle), dark=True)
    app.find("One solution")
    shoot(app, path)


def exported(desktop: Desktop, path: Path) -> None:
    document = save(desktop, "GTR", field("GTR", GTR))
    subprocess.run([CLI, "export", document, "--steps", "--cell-size=24", "-o", path], check=True)


SCENES: dict[str, Callable[[Desktop, Path], None]] = {
    "window.png": window,
    "drawing.gif": drawing,
    "algorithm.png": algorithm,
    "slide.png": slide,
    "check.png": check,
    "grade.png": grade,
    "mines-design.png": mines_design,
    "position-design.png": position_design,
    "puyo-design.png": puyo_design,
    "exported.png": exported,
}


def main(names: list[str]) -> None:
    if not set(names) <= set(SCENES):
        sys.exit(f"The pictures are: {' '.join(SCENES)}")
    for name in names or SCENES:
        with Desktop() as desktop:
            SCENES[name](desktop, IMAGES / name)
        print(f"docs/images/{name}")


if __name__ == "__main__":
    main(sys.argv[1:])
