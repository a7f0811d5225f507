import gettext
import io
import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.pofile import read_po
from support import EXAMPLES, ROOT, RULE_7, run

from ruleskit.text.language import CATALOGUES, SCRIPTS, language
from ruleskit.text.locale import sentences
from ruleskit.text.messages import say


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("code", sorted(set(SCRIPTS) - {"en"}))
def test_every_message_is_translated_and_compiled_with_the_same_facts(code):
    with (CATALOGUES / "babel.cfg").open() as file:
        methods, _ = parse_mapping_cfg(file)
    messages = {found[2] for found in extract_from_dir(ROOT, methods, keywords={"say": None, "say_n": (1, 2)})}
    with (CATALOGUES / code / "LC_MESSAGES/ruleskit.po").open("rb") as file:
        written = {entry.id: entry.string for entry in read_po(file) if entry.id}
    compiled = gettext.translation("ruleskit", CATALOGUES, [code])
    assert messages == set(written), "run `make messages`"
    for message, translation in written.items():
        if isinstance(message, tuple):
            assert compiled.ngettext(*message, 5) == translation[-1], "run `make messages`"
            message, translation = message[-1], translation[-1]
        else:
            assert compiled.gettext(message) == translation, "run `make messages`"
        assert translation and translation != message
        assert fields(translation) == fields(message)


@pytest.mark.parametrize("source", ['screen.say(next(hints, say("Hi")))', """f'{say("Hi")}'""", 'say(\n"H"\n"i"\n)'])
def test_a_sentence_is_found_wherever_it_stands(source):
    assert [found[2] for found in sentences(io.BytesIO(source.encode()))] == [("Hi",)]


# What a Persian screen may show in Latin letters: notation, and words that are there to be typed.
NOTATION = r"[a-z]+\d*-[a-e]\d|--[a-z-]+|\w+=[\w-]+|\S*\.[a-z]{3,5}\b|ruleskit[^\u202c]*|\w+:\s+\{[^}]*\}"
KEYS = "book rulings stacks savings"
TYPED = "pass hint rules skip quit jumps board why undo save"


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("solve panic-lab --dice yellow black red spotted crawler --touched 4", ""),
        ("solve panic-lab --all", ""),
        ("solve panic-lab --ring Lr rst rst rst --dice red white pst", "rst"),
        ("solve trampoline park.yaml --jump 2-b2", ""),
        ("solve trampoline park.yaml --jump 2-b2 blue-a1", ""),
        ("solve trampoline park.yaml --jump 2-b2 green-a1", ""),
        ("solve trampoline park.yaml --jump 2-e1", ""),
        ("solve trampoline park.yaml --win-in 2", ""),
        ("solve trampoline park.yaml", ""),
        ("solve trampoline --weight 4 --distance 2 --onto red 2, blue 2", ""),
        ("solve park.yaml --jump 2-yellow A blue-a1", ""),
        ("solve panic-lab --ring Lr rst Ly rst --dice red white rst --touched 2,3", ""),
        ("solve panic-lab --ring Lr rst Ly rst --all", ""),
        ("show panic-lab", "rst rsc rdt rdc pst psc pdt pdc"),
        ("replay match.yaml", ""),
        ("replay park.yaml", ""),
        ("review match.yaml", "black anticlockwise"),
        ("review match.yaml --ruling black=clockwise", ""),
        (f"review {EXAMPLES}/lost.yaml", "Ava Ben"),
        ("study trampoline --games 3 --seed 1 --against reach=across", ""),
        ("play trampoline park.yaml --seed 1", TYPED),
        ("practice trampoline --kind cost --level 3 --seed 1", f"{TYPED} queue savings"),
        ("generate trampoline --count 20 --seed 1", ""),
        ("generate panic-lab --count 10 --seed 1", ""),
        ("verify", "steps wanted mutations outcome card legal energy force"),
    ],
)
@pytest.mark.slow
def test_no_english_word_is_left_on_a_persian_screen(command, typed):
    Path("park.yaml").write_text(RULE_7)
    Path("match.yaml").write_text("game: panic-lab\nring: Lr rst\nplayers: [A, B]\nrounds: [red black rst]")
    done = run(f"{command} --lang fa", stdin="hint\n" * 6 + "rules\njumps\nboard\nwhy\nskip\n2-b4\n")
    shown = re.sub(r"> \w+|«[^»]*»", "", done.out + done.err)  # the user's own words
    assert set(re.findall("[A-Za-z]{3,}", re.sub(NOTATION, "", shown))) - set(f"{KEYS} {typed}".split()) == set()
    assert re.search("[\u0600-\u06ff]", done.out)


def test_the_locale_chooses_and_the_option_overrides(monkeypatch):
    monkeypatch.setenv("LC_ALL", "fa_IR.UTF-8")
    assert "خطا" in run("replay gone.yaml").err and "خطا" in run("replay --nonsense").err
    assert "error" in run("--lang en --json replay gone.yaml").err


@pytest.mark.parametrize(("listed", "says"), [("de:fa", "خطا"), ("en_GB:fa", "error"), ("de", "error")])
def test_the_first_of_the_listed_languages_that_we_have_is_used(monkeypatch, listed, says):
    monkeypatch.setenv("LANGUAGE", listed)
    assert says in run("replay gone.yaml").err


def test_json_is_english_whatever_the_language():
    for command in (f"solve trampoline {EXAMPLES / 'park.yaml'} --jump 2-e1", "replay gone.yaml"):
        assert run(f"{command} --json --lang fa").out == run(f"{command} --json").out


def test_notation_keeps_its_direction_among_persian_words():
    assert "\u202a2.1-b2 blue-c3\u202c" in language("fa")(say("{move} is legal.", move="2.1-b2 blue-c3"))
