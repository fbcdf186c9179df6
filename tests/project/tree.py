"""Where the sources and the built files are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("POPGRID_BUILD_DIR", ROOT / "build")).resolve()
