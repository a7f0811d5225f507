"""Plays in real browser pages, and saves four screens side by side as table.png. Run by `make pictures`."""

import json
import shutil
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import sync_playwright
from serving import Server, answer, move_by_socket, wrong

import ruleskit

WIDTH, HEIGHT, GAP, SCALE = 360, 640, 16, 1.5
RING = "Lb rsc pst rdt psc pdc rst pdt v Ly pdc Mp rdc rsc Mc v rdc Lr pst rdt pdt rst Ms psc v"


def is_eventful(state):
    chase = ruleskit.chase(ruleskit.loads(f"game: panic-lab\nblack: anticlockwise\nring: {RING}"), state["dice"])
    return chase.mutations == 2 and [step.event for step in chase.steps].count("vent-in") == 1


def phone(browser, url, locale="en"):
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE, locale=locale)
    page.goto(url)
    return page


def in_a_park(server, browser):
    table, keys = server.table("Ava", "Nima", "Sara", game="trampoline")
    clients, rng = [server.client(table, key) for key in keys], Random(1)
    clients[0].send("start")
    for ply in range(15):
        turn = clients[0].until(lambda state, ply=ply: state["phase"] == "playing" and state["ply"] == ply)["turn"]
        clients[turn].until(lambda state, ply=ply: state["ply"] == ply)
        move_by_socket(clients[turn], rng)
    turn = clients[0].until(lambda state: state["ply"] == 15)["turn"]
    page = phone(browser, f"{server.url}/t/{table}#key={keys[turn]}")
    page.wait_for_selector("#park .token")
    page.click('[data-spot="1"]')
    yield page.screenshot()

    pieces = {"b2": ["blue 5"], "c3": ["green 2", "yellow 2"]}
    position = {"tiles": "sample", "pieces": pieces, "queues": {"2": ["black 5", "red 3"]}}
    question = {"mode": "jump", "savings": 2, "call": "2.1-b2 blue-c3 / green-d2 yellow-d3"}
    link = urlencode({"position": json.dumps(position), "question": json.dumps(question)})
    page = phone(browser, f"{server.url}/ask/trampoline#{link}")
    page.wait_for_timeout(5000)
    yield page.screenshot()


def on_a_ring(server, browser):
    table, keys = server.table("Ava", "Nima", "Sara", ring=RING)
    clients, pages = [server.client(table, key) for key in keys], []
    for key, locale in zip(keys, ("en", "fa"), strict=False):
        pages.append(phone(browser, f"{server.url}/t/{table}#key={key}", locale))
    ava, nima = pages
    ava.click("#start")
    while not is_eventful(state := clients[0].until(lambda state: state["dice"])):
        for client in clients:
            client.send("touch", round=state["round"], card=wrong(state), ms=0)
        clients[0].until(lambda state: not state["dice"])
        ava.click("#roll")
    yield phone(browser, server.url).screenshot()
    nima.click(f'[data-card="{wrong(state)}"]')
    ava.click(f'[data-card="{answer(state)}"]')
    ava.wait_for_timeout(4000)  # for the path to be played out
    yield nima.screenshot()


with TemporaryDirectory() as folder, sync_playwright() as playwright:
    running = Server(folder)
    try:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        shots = [*on_a_ring(running, browser), *in_a_park(running, browser)]
    finally:
        running.stop()

picture = Image.new("RGB", (round((4 * WIDTH + 3 * GAP) * SCALE), round(HEIGHT * SCALE)), "white")
for place, shot in enumerate(shots):
    picture.paste(Image.open(BytesIO(shot)), (round(place * (WIDTH + GAP) * SCALE), 0))
picture.quantize(dither=Image.Dither.NONE).save(Path(__file__).with_suffix(".png"), optimize=True)
