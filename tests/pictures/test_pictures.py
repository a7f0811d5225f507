import io
from itertools import combinations
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import oracle
import pytest
from PIL import Image, ImageStat
from support import EXAMPLES, RULE_7, park, ring, run

from ruleskit.engine.panic_lab.cards import AMOEBAS
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.pictures import cards, svg
from ruleskit.pictures import ring as ring_picture
from ruleskit.pictures.drawing import draw
from ruleskit.pictures.scenes import ParkScene
from ruleskit.pictures.shapes import Group, Label, Picture
from ruleskit.text.language import language

SVG = "{http://www.w3.org/2000/svg}"


def drawn(options, text=RULE_7):
    assert run(f"show - --out out.svg --overwrite {options}", stdin=text).code == 0
    return ElementTree.parse("out.svg").getroot()


def words(root):
    return " ".join("".join(text.itertext()) for text in root.iter(SVG + "text"))


def stamps(shapes, prefix, x=0, y=0):
    for shape in shapes:
        if isinstance(shape, Group) and shape.name.startswith(prefix):
            yield x + shape.x, y + shape.y
        elif isinstance(shape, Group):
            yield from stamps(shape.shapes, prefix, x + shape.x, y + shape.y)


def test_a_users_text_stays_text():
    title = "<script>alert(1)</script> & <b>"
    root = drawn("", RULE_7.replace("savings: 0", 'savings: 0, name: "</text><x>"') + f'title: "{title}\\e\\0"')
    assert title in words(root) and "</text><x>" in words(root)
    assert {element.tag.removeprefix(SVG) for element in root.iter()} <= {
        "svg",
        "defs",
        "style",
        "rect",
        "g",
        "use",
        "path",
        "circle",
        "text",
    }


def test_dice_draw_the_path_and_a_jump_its_forces():
    cards_text = (EXAMPLES / "ring.yaml").read_text()
    assert "Touch card 20" in words(drawn("--dice yellow black rst", cards_text))
    assert len(list(drawn("--dice yellow black rst", cards_text).iter())) > len(list(drawn("", cards_text).iter()))
    assert "strikes the centre with force 4" in words(drawn("--jump 2-b2"))


def test_an_illegal_jump_draws_nothing():
    assert run("show - --jump 2-e1 --out out.svg", stdin=RULE_7).code == 1
    assert not Path("out.svg").exists()


def test_a_png_has_its_words_and_warns_of_letters_that_the_font_lacks():
    def ink(title):
        done = run("show - --out out.png --overwrite --lang fa", stdin=f"{RULE_7}title: {title}")
        image = Image.open("out.png").convert("L")
        return 255 - ImageStat.Stat(image.crop((0, 0, image.width, 100))).mean[0], done.err

    assert ink("ترامپولین پارک در خانه")[0] > 2 * ink("ت")[0] > 0
    assert "漢" in ink("漢")[1]


@pytest.mark.parametrize("edition", [Edition(), Edition("orange", "blue")])
def test_in_grey_every_amoeba_of_one_colour_is_lighter_than_any_of_the_other(edition):
    def lightness(amoeba):
        picture = Picture(
            44, 22, [cards.amoeba(amoeba, edition)._replace(x=22, y=0 if amoeba.shape == "crawler" else 12)]
        )
        return ImageStat.Stat(Image.open(io.BytesIO(svg.as_png(picture))).convert("L")).median[0]

    assert min(map(lightness, AMOEBAS[:4])) > max(map(lightness, AMOEBAS[4:])) + 60


@pytest.mark.parametrize("size", [1, 5, 25, 200])
def test_no_card_overlaps_another_or_the_edge(size):
    picture = ring_picture.draw(ring("Lr" + " v" * (size - 1)), language("en"))
    centres = list(stamps(picture.shapes, "card"))
    assert len(centres) == size and all(dist(*pair) >= 100 for pair in combinations(centres, 2))
    assert all(50 <= at <= picture.width - 50 for centre in centres for at in centre)


def test_no_piece_overlaps_another_or_the_edge_on_a_crowded_board():
    pieces = ", ".join(f"{cell}: red 2 blue 3 black 4 green 5 yellow 2 orange 5" for cell in CELLS)
    queues = ", ".join(f"{point}: " + "red 2 " * 14 for point in range(1, 7))
    picture = draw(ParkScene(park(f"pieces: {{{pieces}}}\nqueues: {{{queues}}}"), bare=True), language("en"))
    centres = list(stamps(picture.shapes, "piece"))
    assert len(centres) == 19 * 6 + 6 * 14 + 6  # and the legend
    assert all(dist(*pair) >= 30 for pair in combinations(centres, 2))
    assert all(15 < x < picture.width - 15 and 15 < y < picture.height - 15 for x, y in centres)


@pytest.mark.parametrize("code", ["en", "fa"])
def test_each_piece_stands_on_its_own_tile_and_each_tile_in_its_place(code):
    weights = {cell: number for number, cell in enumerate(oracle.AT, 1)}
    position = park("pieces: " + str({cell: [f"red {n}", f"blue {n}"] for cell, n in weights.items()}))
    shapes = draw(ParkScene(position, bare=True), language(code)).shapes[0].shapes
    tiles = sorted(
        stamps(shapes, "tile-"), key=lambda at: (round(at[1]), at[0])
    )  # in reading order, as cells are named
    labels = {
        label.text: (label.x + shapes[0].x, label.y + shapes[0].y)
        for label in shapes[0].shapes
        if isinstance(label, Label)
    }
    for tile, (cell, n) in zip(tiles, weights.items(), strict=True):
        for at in (*stamps(shapes, f"piece-red-{n}-"), *stamps(shapes, f"piece-blue-{n}-"), labels[cell]):
            assert min(tiles, key=lambda other: dist(other, at)) == tile
        assert len(list(stamps(shapes, f"piece-red-{n}-"))) == 1
