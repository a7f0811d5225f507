"""A chase, step by step."""

from itertools import groupby

from ruleskit.engine.panic_lab.chase import Chase, skipped
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.text.messages import Message, say, say_n
from ruleskit.text.words import word

from . import names


def _run(cards: list[int]) -> Message:
    if len(cards) == 1:
        return say("card {card}", card=cards[0])
    return say("cards {first} to {last}", first=cards[0], last=cards[-1])


def steps(ring: Ring, chase: Chase, *, brief: bool = False) -> list[Message]:
    """A `brief` account leaves out the cards on which nothing happens."""
    told, mutations = [], 0
    for event, alike in groupby(chase.steps, lambda step: step.event):
        if event == "pass":
            told += [] if brief else [say("Walk past {cards}.", cards=_run([step.card for step in alike]))]
            continue
        for card, _, wanted in alike:
            facts = {
                "card": card,
                "name": names.card(ring.card(card), ring.edition),
                "wanted": wanted and names.amoeba(wanted, ring.edition),
            }
            if event == "start":
                way = word(chase.way)
                told.append(say("Start on card {card}, the {name}, and go {way} after {wanted}.", way=way, **facts))
            elif event == "vent-in":
                told.append(_through_vent(ring, chase.way, card))
            elif event == "mutate":
                mutations += 1
                told.append(
                    say("Card {card} is the {name}. Mutation {n}: now look for {wanted}.", n=mutations, **facts)
                )
            elif event == "vanish":
                told.append(
                    say("Card {card} is the {name}. Mutation {n}: the amoeba vanishes.", n=chase.mutations, **facts)
                )
            elif event == "found":
                told.append(say("Card {card} is {wanted}: found.", **facts))
    return told


def _through_vent(ring: Ring, way: str, card: int) -> Message:
    exit_, between = ring.routes[way][card][0], skipped(ring, way, card)
    if exit_ == card:
        return say("Card {card} is the only vent, so it is its own exit (our choice).", card=card)
    if not between:
        return say("Card {card} is a vent: come out of the next, card {exit}.", card=card, exit=exit_)
    return say_n(
        "Card {card} is a vent: skip {n} card, and come out of card {exit}.",
        "Card {card} is a vent: skip {n} cards, and come out of card {exit}.",
        card=card,
        n=len(between),
        exit=exit_,
    )


def answer(ring: Ring, chase: Chase) -> Message:
    """The card, named as one finds it on a table. To count from any lab but the rolled one would mislead."""
    if chase.card is None:
        return say("The amoeba is lost: the chase goes round for ever, and no card is right (our choice).")
    lab, past = ring.landmark(chase.card, chase.way)
    if lab != chase.roll.lab:
        return say("Touch card {card}: {name}.", card=chase.card, name=names.card(ring.card(chase.card), ring.edition))
    return say(
        "Touch card {card}: {name}, {nth} past the {lab}, going {way}.",
        card=chase.card,
        name=names.card(ring.card(chase.card), ring.edition),
        nth=names.ordinal(past),
        lab=names.lab(lab, ring.edition),
        way=word(chase.way),
    )
