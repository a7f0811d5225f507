"""The pages. Each carries its words and its art, in the reader's language. They know no request."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ruleskit.engine.panic_lab.cards import DECK, LABS, card_name
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Ring
from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline.board import BLANK_TILES, Board
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.engine.trampoline.setup import STACKS
from ruleskit.pictures import tokens
from ruleskit.pictures.art import park_art, ring_art
from ruleskit.pictures.covers import covers
from ruleskit.pictures.scenes import ParkScene
from ruleskit.puzzles.kinds import KINDS
from ruleskit.referee.scene_data import scene_data
from ruleskit.referee.trampoline import readings
from ruleskit.schemas.boxes import box_data, laid_data
from ruleskit.schemas.document import GAMES, Defaults, Json, rulings_data
from ruleskit.schemas.reading.schema import expanded
from ruleskit.text import house_rules
from ruleskit.text.coverage import TOPICS, meaning
from ruleskit.text.language import SCRIPTS, Translation
from ruleskit.text.pages import LANGUAGES, panic_lab, trampoline, words_for
from ruleskit.text.puzzles import lessons
from ruleskit.text.puzzles.wording import KINDS as NAMES
from ruleskit.text.puzzles.wording import LESSONS, THEMES
from ruleskit.text.trampoline.readings import QUESTIONS

from . import limits

# What is served as it is. Each lies under its path in the source, so that the scripts import one another as they lie.
STATIC = [
    *(("browser", folder) for folder in ("board", "quiz", "shared", "home", "ask", "table", "class", "learn")),
    ("pictures", "fonts"),
]
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; connect-src 'self'"
)
_TEMPLATES = Environment(
    loader=PackageLoader("ruleskit.browser", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Pages:
    """Renders the pages for one address. In a `pocket` there is no server, and Python runs in the browser."""

    language: Translation
    defaults: Defaults
    base: str  # of the pages' addresses
    root: str  # of the files'
    link: str  # to this page, for others
    in_language: Callable[[str], str]  # this page's address in another
    pocket: bool = False

    def render(self, template: str, game: str | None = None, **facts: object) -> str:
        language, (sheet, art) = self.language, ring_art(self.language)
        words = {name: language.template(message) for name, message in words_for(game).items()}
        data: Json = {"lang": language.code, "game": game, "words": words, "art": art, "park": park_art(language)}
        data |= {"base": self.base, "root": self.root, "link": self.link, "pocket": self.pocket, **facts}
        return _TEMPLATES.get_template(template).render(
            data,
            data=data,
            direction="rtl" if language.right_to_left else "ltr",
            other_languages=[
                (code, LANGUAGES[code], self.in_language(code)) for code in SCRIPTS if code != language.code
            ],
            files=f"{self.root}/files/browser",
            sheet=Markup(sheet),
            policy=POLICY,
            longest_name=limits.NAME,
        )

    def home(self) -> str:
        return self.render("home/home.html", rulings=_readings(self.language), covers=covers(self.language))

    def box(self) -> str:
        return self.render("ask/box.html", **self._for_a_box())

    def ask(self, game: str) -> str:
        arrows = {way: Ring((), (way,) * len(LABS)).ways_of_arrows() for way in DIRECTIONS}  # by where black points
        facts: Json = {"cards": list(map(card_name, DECK)), "arrows": arrows}
        if game == "trampoline":  # to tap on before the referee has answered
            facts["empty"] = scene_data(ParkScene(Park(Board(BLANK_TILES))))
        return self.render(f"ask/{game}.html", game, **facts, **self._for_a_box())

    def learn(self, game: str) -> str:
        return self.render("learn/learn.html", game)

    def practise(self, game: str) -> str:
        return self.render("learn/practise.html", game, kinds=_kinds(self.language)[game])

    def sprint(self) -> str:
        return self.render("learn/sprint.html", "panic-lab")

    def table(self, id_: str, game: str, rules: Rules | RingRules) -> str:
        steps = panic_lab.how_to_play(rules) if isinstance(rules, RingRules) else trampoline.how_to_play(rules)
        return self.render(
            f"table/{game}.html",
            game,
            table=id_,
            rulings=_readings(self.language),
            how={name: self.language(step) for name, step in steps.items()},
            house_rules=list(map(self.language, house_rules.of(rules))),
        )

    def for_a_teacher(self, template: str, **facts: object) -> str:
        """A teacher's page, with what a set can be made of in each game."""
        language, themes = self.language, {game: Json() for game in GAMES}
        for kind in KINDS.values():
            themes[kind.game] |= {key: language.sentence(THEMES[key]) for key in kind.themes}
        named = {game: {key: language(lessons.heading(game, key)) for key in LESSONS[game]} for game in GAMES}
        choices = {"kinds": _kinds(language), "themes": themes, "courses": named}
        return self.render(template, None, longest_title=limits.TITLE, **choices, **facts)

    def _for_a_box(self) -> Json:
        shapes, language = tokens.outlines(Park(round=Round(stacks=STACKS))), self.language
        return {
            "box": _box(self.defaults),
            "laid": laid_data(self.defaults),
            "largest_file": limits.FILE,
            "rulings": _readings(language),
            "numbers": _numbers(language),
            "shapes": shapes,
        }


def _readings(language: Translation) -> Json:
    """Each ruling's question, and its readings with the values that a file gives them."""
    return {
        ruling: {
            "question": language(QUESTIONS[ruling]),
            "readings": [
                {"value": rulings_data(reading.rule)[ruling], "meaning": language.sentence(meaning(*reading))}
                for reading in each
            ],
        }
        for ruling, each in readings.ALL.items()
    }


def _box(defaults: Defaults) -> Json:
    """This server's box, which a family's own starts from."""
    box = defaults.box()
    ours = replace(
        defaults,
        tiles=dict(enumerate(box.tiles)),
        tile_set=(),
        stacks=box.stacks,
        house_rules=box.rules.house_rules() | defaults.ring_box().rules.house_rules(),
    )
    return box_data(ours)


def _numbers(language: Translation) -> Json:
    """Each house rule's game, name, range, and the book's value."""
    books = RingRules()._asdict() | Rules()._asdict()
    return {
        name: {
            "game": game,
            "name": language.sentence(TOPICS[name]),
            "least": each["minimum"],
            "most": each["maximum"],
            "book": books[name],
        }
        for game in GAMES
        for name, each in expanded(game, "house_rules")["properties"].items()
    }


def _kinds(language: Translation) -> Json:
    return {game: {key: language(NAMES[key]) for key, kind in KINDS.items() if kind.game == game} for game in GAMES}
