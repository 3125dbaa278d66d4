"""Where the real networks are. They are other people's, so the project does not hold them."""

import os
from pathlib import Path

DATA = Path(os.environ.get("SOCIALSIM_DATA", Path(__file__).parents[2] / "shared" / "data"))
