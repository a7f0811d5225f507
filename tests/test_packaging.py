import shutil
import subprocess
import sys
from pathlib import Path

from support import ROOT


def test_a_clone_without_symbolic_links_imports_from_its_own_root():
    Path("ruleskit").mkdir()
    for entry in (ROOT / "ruleskit").iterdir():
        if (ROOT / entry.name).is_dir() and entry.name != "__pycache__":
            Path("ruleskit", entry.name).write_text(f"../{entry.name}")  # what git leaves in a link's place
            shutil.copytree(ROOT / entry.name, entry.name)
        elif entry.is_file():
            shutil.copy(entry, "ruleskit")
    code = "import ruleskit, inspect; print(inspect.getfile(type(ruleskit.new('panic-lab'))))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert Path(done.stdout.strip()) == Path("engine/panic_lab/ring.py").resolve()
