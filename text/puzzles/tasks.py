"""What the courses' own small kinds of task say."""

from collections.abc import Sequence

from ruleskit.engine.panic_lab.cards import TRAITS, Amoeba
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.match import Tally
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.text.messages import Message, Sentence, all_of, any_of, either, joined, say, wordless
from ruleskit.text.panic_lab import names as ring_names
from ruleskit.text.panic_lab import verdicts
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names, reasons
from ruleskit.text.trampoline import score as scoring
from ruleskit.text.words import word

from .in_a_park import OURS, OWNER, closed, energy
from .lessons import idea
from .wording import Wording

NOBODY = say("nobody")
_A_TILE = say("Name the tile.")


def which_matches(ring: Ring, chase: Chase) -> Wording:
    amoeba = ring_names.amoeba(chase.roll.amoeba, ring.edition)
    return Wording(
        rules=[idea("dice", ring.rules)],
        question=[say("Which card is {amoeba}?", amoeba=amoeba)],
        how_to_answer=say("Give the card's number."),
        hints=[say("Look at the colour first, then the pattern, and then the shape.")],
        answer=say("card {card}", card=chase.card),
        explanation=[say("Card {card} is {amoeba}.", card=chase.card, amoeba=amoeba)],
    )


def unlike(ring: Ring, wanted: Amoeba, card: int) -> Message:
    if not isinstance(touched := ring.card(card), Amoeba):
        return say(
            "Card {card} is no amoeba: it is the {name}.", card=card, name=ring_names.card(touched, ring.edition)
        )
    traits = (word(trait) for trait, one, other in zip(TRAITS, touched, wanted, strict=True) if one != other)
    return say("Card {card} has another {traits}.", card=card, traits=all_of(traits))


def how_many_tokens(ring: Ring, tally: Tally, you: str, had: int) -> Wording:
    first, *later = (
        say("you touch card {card}", card=card) if name == you else say("a friend touches card {card}", card=card)
        for name, card in tally.round.touches.items()
    )
    touches = [Sentence(wordless("{touch}.", touch=first))]
    if later:
        touches = [Sentence(say("First {first}, and then {later}.", first=first, later=all_of(later)))]
    return Wording(
        rules=[idea("tokens", ring.rules)],
        question=[
            either(verdicts.dice(tally.round.roll, ring.edition), wordless("")),  # a page and a sheet draw them
            joined(" ", [say("Your tokens: {n}.", n=had), *touches, say("How many have you now?")]),
        ],
        how_to_answer=say("Give the number."),
        hints=[answer := say("The chase ends on card {card}.", card=tally.answer)],
        answer=wordless("{n}", n=tally.tokens[you]),
        explanation=[answer, what_it_brings(tally, you, had)],
    )


def what_it_brings(tally: Tally, you: str, had: int) -> Message:
    if tally.taker == you:
        return say("You were right, and first, so you take a token.")
    if you not in tally.wrong:
        return say("You were right, but not first, so nothing changes.")
    if had:
        return say("That was a wrong card, so you give back {n}.", n=had - tally.tokens[you])
    return say("That was a wrong card, but you have no token to give back.")


def which_is_yours(park: Park, cell: int) -> Wording:
    return Wording(
        rules=[OWNER],
        question=[say("You are {mover}. Which tile is yours?", mover=names.mover(park))],
        how_to_answer=_A_TILE,
        hints=[say("On each tile, add up the numbers of each colour.")],
        answer=names.cells([cell]),
        explanation=[whose(park, each) for each, pile in enumerate(park.piles) if pile],
    )


def whose(park: Park, cell: int) -> Message:
    if not (pile := park.piles[cell]):
        return say(
            "No piece stands on {cell}. It is the pieces that own a tile, and not its colour.", cell=names.Cell(cell)
        )
    weights = all_of(wordless("{colour} {n}", colour=word(colour), n=n) for colour, n in pile.weights.items())
    facts = {"cell": names.Cell(cell), "weights": weights, "owner": word(pile.owner) if pile.owner else NOBODY}
    return say("On {cell} the weights come to {weights}, so {owner} owns it.", **facts)


def which_wins(park: Park, cell: int, after: Park) -> Wording:
    assert park.mover
    return Wording(
        rules=[idea("goal", park.board.rules)],
        question=[say("You are {mover}. Which tile do you need, to win?", mover=names.mover(park))],
        how_to_answer=_A_TILE,
        hints=[say("You own {cells}. What do they share?", cells=names.cells(sorted(park.owned_by(park.mover))))],
        answer=names.cells([cell]),
        explanation=[scoring.triple(after, park.mover)],
    )


def wins_nothing(park: Park, cell: int) -> Message:
    facts = {"cell": names.Cell(cell), "n": park.board.rules.to_win}
    return say("With {cell}, no {n} of your tiles share a colour or a letter.", **facts)


def which_is_allowed(park: Park, jumps: Sequence[Jump], right: Jump, *, tells_savings: bool) -> Wording:
    rules, price = park.board.rules, park.cost(right)
    assert price
    cells = any_of(names.Cell(jump.cell) for jump in jumps)
    asks = say("Where can {piece} jump: onto {cells}?", piece=names.jumper(park, right), cells=cells)
    barred = [why_barred(park, jump) for jump in jumps if jump != right]
    return Wording(
        rules=[energy(rules), closed(rules), OURS],
        question=[say("You have {n} saved.", n=park.movers_savings), asks] if tells_savings else [asks],
        how_to_answer=_A_TILE,
        hints=[barred[0]],
        answer=names.cells([right.cell]),
        explanation=[jumping.energy(price), *barred] if tells_savings else barred,
    )


def why_barred(park: Park, jump: Jump) -> Message:
    rule, cell = park.broken_rules(jump)[0], names.Cell(jump.cell)
    if rule == "reach":
        return say("{cell} is out of reach of point {point}.", cell=cell, point=jump.point)
    why = reasons.reason(Foul(rule, park, Move(jump)))
    return why if rule == "own-colour" else wordless("{cell}: {why}", cell=cell, why=why)


def not_among(cells: Sequence[int]) -> Message:
    return say("Choose {cells}.", cells=any_of(map(names.Cell, cells)))


def how_much_energy(park: Park, jump: Jump) -> Wording:
    price = park.cost(jump)
    assert price
    return Wording(
        rules=[energy(park.board.rules), OURS],
        question=[
            say("You have {n} saved.", n=park.movers_savings),
            say("You play {move}.", move=names.move(park, Move(jump))),
            say("What energy does it take, and what are your savings after it?"),
        ],
        how_to_answer=say("Give two numbers: energy, savings."),
        hints=[jumping.energy(price)],
        answer=say("energy {energy}, savings {savings}", energy=price.energy, savings=price.savings),
        explanation=[jumping.energy(price), jumping.savings(price)],
    )


def who_wins(park: Park, move: Move, after: Park) -> Wording:
    winners = after.with_triple()
    return Wording(
        rules=[idea("secret", park.board.rules)],
        question=[
            say("The players' secret colours are {colours}.", colours=all_of(map(word, park.players))),
            say("{mover} plays {move}. Who wins?", mover=names.mover(park), move=names.move(park, move)),
        ],
        how_to_answer=say("Name the colour, or say: nobody."),
        hints=[say("Which colour has matching tiles after the jump, and does a player hold it?")],
        answer=word(winners[0]) if winners else NOBODY,
        explanation=[*(scoring.triple(after, colour) for colour in after.triples()), why_they_win(after)],
    )


def why_they_win(after: Park) -> Message:
    if after.with_triple():
        return say("The colour that owns the tiles wins, whoever moved.")
    return say("No player holds that colour, so play goes on. (The book is silent; this is our choice.)")
