import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from support import ROOT


def test_a_clone_without_symbolic_links_imports_from_its_own_root():
    Path("ruleskit").mkdir()
    for entry in (ROOT / "ruleskit").iterdir():
        if (ROOT / entry.name).is_dir() and entry.name != "__pycache__":
            Path("ruleskit", entry.name).write_text(f"../{entry.name}")  # what git leaves in a link's place
            shutil.copytree(ROOT / entry.name, entry.name, ignore=shutil.ignore_patterns("node_modules"))
        elif entry.is_file():
            shutil.copy(entry, "ruleskit")
    code = "import ruleskit, inspect; print(inspect.getfile(type(ruleskit.new('panic-lab'))))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert Path(done.stdout.strip()) == Path("engine/panic_lab/ring.py").resolve()


def test_the_wheel_lists_every_package_but_the_pocket_sites_builder():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]
    folders = [folder for folder in settings["package-dir"].values() if "ruleskit" not in folder]
    found = [file.parent.relative_to(ROOT) for folder in folders for file in (ROOT / folder).rglob("__init__.py")]
    ours = {".".join(["ruleskit", *each.parts]) for each in found if "node_modules" not in each.parts}
    assert set(settings["packages"]) == {"pytest_ruleskit", "ruleskit", *ours} - {"ruleskit.browser.pocket"}
