"""Installs a wheel in a new environment, and uses it far from the checkout. Run by `make wheel`.

With --lowest, each library has the lowest version that pyproject.toml allows.
"""

import json
import re
import subprocess
import sys
import tomllib
import urllib.request
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

# For the new environment to run, since only it has a socket client.
A_ROUND = """
import json, sys
from websockets.sync.client import connect
with connect(sys.argv[1], proxy=None) as table:
    for message in ({"type": "hello", "key": sys.argv[2]}, {"type": "bot", "level": 3}, {"type": "start"}):
        table.send(json.dumps(message))
    while not (told := json.loads(table.recv(60))).get("last"):
        if told["type"] == "ping":
            table.send(json.dumps({"type": "pong", "id": told["id"]}))
"""

wheel, direct = Path(sys.argv[1]).resolve(), urllib.request.build_opener(urllib.request.ProxyHandler({}))

with TemporaryDirectory() as folder:
    venv.create(folder, with_pip=True)

    def run(program, *args):
        return subprocess.run(
            [Path(folder, "bin", program), *args], cwd=folder, check=True, stdout=subprocess.PIPE
        ).stdout

    declared = tomllib.loads(Path("pyproject.toml").read_text())["project"]["dependencies"]
    lowest = [each.replace(">=", "==") for each in declared if "--lowest" in sys.argv]
    run("pip", "install", "-q", "--disable-pip-version-check", wheel, *lowest)
    ring = "Lr rst Mc pst"
    assert json.loads(run("ruleskit", "solve", "--ring", ring, "--dice", "red clockwise rst", "--json"))["card"] == 2
    run("ruleskit", "verify", "--out", "report.html")
    run("ruleskit", "--help")
    run("python", "-c", "import ruleskit; assert ruleskit.verify('trampoline')")
    assert list(Path(folder).glob("lib/*/site-packages/pytest_ruleskit/collecting.py"))
    run("ruleskit", "new", "trampoline", "--out", "park.yaml")
    run("ruleskit", "show", "park.yaml", "--out", "park.png")
    run("ruleskit", "generate", "panic-lab", "--course", "--out", "course.yaml")
    run("ruleskit", "study", "trampoline", "--games", "2", "--workers", "2")
    run("ruleskit", "generate", "trampoline", "--count", "1", "--lang", "fa", "--out", "drill.html", "--key", "key.pdf")

    serve = [Path(folder, "bin", "ruleskit"), "serve", "--json", "--port", "0", "--data", "data"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["local"]
            pages = ("", "ask/trampoline", "practise/panic-lab?lang=fa", "learn/trampoline", "sprint", "teach")
            needed = [f"{url}/{page}" for page in pages]
            for address in needed:  # each page, and whatever it loads
                text = direct.open(address, timeout=60).read().decode(errors="replace")
                found = {urljoin(address, each) for each in re.findall(r'"([\w./-]+\.(?:js|css|ttf|svg))"', text)}
                # Only the pocket site loads pocket.js, and only it has the files which that names.
                needed += [each for each in found.difference(needed) if not each.endswith("/pocket.js")]
            assert any(address.endswith("park.js") for address in needed)
            asked = json.dumps({"game": "trampoline", "question": {"weight": 4, "distance": 2}}).encode()
            assert json.load(direct.open(f"{url}/api/solve", asked, timeout=60))["force"] == 3
            asked = json.dumps({"game": "panic-lab", "name": "Ava"}).encode()
            made = json.load(direct.open(f"{url}/api/tables", asked, timeout=60))
            run("python", "-c", A_ROUND, f"{url.replace('http', 'ws')}/api/tables/{made['table']}/live", made["key"])
            asked = json.dumps({"game": "trampoline", "lesson": "reach"}).encode()
            made = json.load(direct.open(f"{url}/api/classes", asked, timeout=60))
            direct.addheaders = [("Authorization", f"Bearer {made['key']}")]
            assert direct.open(f"{url}/api/classes/{made['class']}/results.xlsx", timeout=60).read(2) == b"PK"
        finally:
            server.terminate()
print(f"{wheel.name} works by itself, and serves {len(needed)} files.")
