"""Plays a round in real browser pages, and saves three screens side by side as table.png. Run by `make pictures`."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright
from serving import Server, answer, wrong

import ruleskit

WIDTH, HEIGHT, GAP, SCALE = 360, 640, 16, 1.5
RING = "Lb rsc pst rdt psc pdc rst pdt v Ly pdc Mp rdc rsc Mc v rdc Lr pst rdt pdt rst Ms psc v"


def is_eventful(state):
    chase = ruleskit.chase(ruleskit.loads(f"game: panic-lab\nblack: anticlockwise\nring: {RING}"), state["dice"])
    return chase.mutations == 2 and [step.event for step in chase.steps].count("vent-in") == 1


def screens(server, browser):
    table, keys = server.table("Ava", "Nima", "Sara", ring=RING)
    clients, pages = [server.client(table, key) for key in keys], []
    for key, locale in zip(keys, ("en", "fa"), strict=False):
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE, locale=locale)
        page.goto(f"{server.url}/t/{table}#key={key}")
        pages.append(page)
    ava, nima = pages
    ava.click("#start")
    while not is_eventful(state := clients[0].until(lambda state: state["dice"])):
        for client in clients:
            client.send("touch", round=state["round"], card=wrong(state), ms=0)
        clients[0].until(lambda state: not state["dice"])
        ava.click("#roll")
    ava.wait_for_timeout(3000)
    yield ava.screenshot()
    nima.click(f'[data-card="{wrong(state)}"]')
    ava.click(f'[data-card="{answer(state)}"]')
    ava.wait_for_timeout(4000)  # for the path to be played out
    yield from (page.screenshot() for page in pages)


with TemporaryDirectory() as folder, sync_playwright() as playwright:
    running = Server(folder)
    try:
        shots = list(screens(running, playwright.chromium.launch(executable_path=shutil.which("chromium"))))
    finally:
        running.stop()

picture = Image.new("RGB", (round((3 * WIDTH + 2 * GAP) * SCALE), round(HEIGHT * SCALE)), "white")
for place, shot in enumerate(shots):
    picture.paste(Image.open(BytesIO(shot)), (round(place * (WIDTH + GAP) * SCALE), 0))
picture.quantize(dither=Image.Dither.NONE).save(Path(__file__).with_suffix(".png"), optimize=True)
