"""Installs a wheel in a new environment, and uses it far from the checkout. Run by `make wheel`."""

import json
import re
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

wheel, direct = Path(sys.argv[1]).resolve(), urllib.request.build_opener(urllib.request.ProxyHandler({}))

with TemporaryDirectory() as folder:
    venv.create(folder, with_pip=True)

    def run(program, *args):
        return subprocess.run(
            [Path(folder, "bin", program), *args], cwd=folder, check=True, stdout=subprocess.PIPE
        ).stdout

    run("pip", "install", "-q", "--disable-pip-version-check", wheel)
    ring = "Lr rst Mc pst"
    assert json.loads(run("ruleskit", "solve", "--ring", ring, "--dice", "red clockwise rst", "--json"))["card"] == 2
    run("ruleskit", "verify", "--out", "report.html")
    run("ruleskit", "generate", "trampoline", "--count", "1", "--lang", "fa", "--out", "drill.html", "--key", "key.pdf")

    serve = [Path(folder, "bin", "ruleskit"), "serve", "--json", "--port", "0", "--data", "data"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["local"]
            needed = [f"{url}/", f"{url}/ask/trampoline", f"{url}/practise/panic-lab?lang=fa"]
            for address in needed:  # each page, and whatever it loads
                text = direct.open(address, timeout=60).read().decode(errors="replace")
                found = {urljoin(address, each) for each in re.findall(r'"([\w./-]+\.(?:js|css|ttf|svg))"', text)}
                needed += found.difference(needed)
            assert any(address.endswith("park.js") for address in needed)
            asked = json.dumps({"game": "trampoline", "question": {"weight": 4, "distance": 2}}).encode()
            assert json.load(direct.open(f"{url}/api/solve", asked, timeout=60))["force"] == 3
        finally:
            server.terminate()
print(f"{wheel.name} works by itself, and serves {len(needed)} files.")
