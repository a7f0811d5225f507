"""The report on the book's open questions."""

from ruleskit.cli.screen import Screen
from ruleskit.referee.rulings import ALL, Finding, Study
from ruleskit.referee.trampoline.answers import Illegal, Jumped
from ruleskit.referee.trampoline.asking import ask
from ruleskit.text.messages import Message, any_of, form, say
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline.readings import MEANINGS, QUESTIONS

from .park import draw
from .trampoline import tree


def _share(screen: Screen, finding: Finding, study: Study) -> Message:
    if finding.differs is None:
        return say("ours")
    percent = form(screen.language.number(f"{100 * finding.differs / max(study.positions, 1):.1f}"))
    return say("{percent}% ({n})", percent=percent, n=finding.differs)


def _settled(study: Study, ruling: str) -> Message:
    surviving = study.surviving(ruling)
    if len(surviving) > 1:
        return say("The checks do not settle it: they allow {readings}.", readings=any_of(surviving))
    return (
        say("The checks settle it: {reading}.", reading=surviving)
        if surviving
        else say("No reading fits all the checks.")
    )


def report(screen: Screen, study: Study) -> None:
    facts = {"n": study.positions, "games": study.games, "seed": str(study.seed)}
    screen.say(
        say(
            "The sample: {n} positions from {games} random games, seed {seed}. A reading differs in a position if "
            "some jump has other legal outcomes than under ours.",
            **facts,
        )
    )
    for ruling, findings in study.findings.items():
        screen.gap()
        screen.say(ruling, style="bold reverse")
        screen.say(QUESTIONS[ruling])
        screen.gap()
        rows = [
            [
                str(each.reading.name).lower(),
                MEANINGS[each.reading],
                form("{n}/{total}", n=each.holds, total=each.holds + len(each.fails)),
                _share(screen, each, study),
            ]
            for each in findings
        ]
        screen.table([say("Reading"), say("Meaning"), say("Checks"), say("Differs")], rows, numbers=(2, 3))
        screen.gap()
        for finding in findings:
            screen.say(
                *(
                    say("Fails under {reading}: {check}", reading=finding.reading, check=screen.language.title(title))
                    for title in finding.fails
                )
            )
        screen.say(_settled(study, ruling), style="bold")
        for finding in findings[1:]:
            _example(screen, finding)


def _example(screen: Screen, finding: Finding) -> None:
    screen.gap()
    if not (document := finding.example):
        screen.say(say("No position in the sample tells {reading} from ours.", reading=finding.reading))
        return
    facts = {"reading": finding.reading, "jump": document.checks[0].question.jump, "n": document.park.movers_savings}
    screen.say(say("Here {jump}, with {n} saved, tells {reading} from ours:", **facts))
    draw(screen, document.park, bare=True)
    for reading, check in zip((ALL[finding.reading.ruling][0], finding.reading), document.checks, strict=True):
        screen.gap()
        screen.say(str(reading), style="bold")
        answer = ask(document, check.question)
        if isinstance(answer, Jumped):
            screen.say(jumping.energy(answer.cost))
            tree(screen, jumping.cascade(answer.park, answer.outcomes))
        elif isinstance(answer, Illegal):
            screen.say(answer.reason)
