"""The commands, code, YAML, links and figures in the manual are true."""

import doctest
import re
import shutil
from pathlib import Path

import pytest
from support import EXAMPLES, ROOT, run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def run_console(block):
    """What follows a command is part of its output, in order. `...` stands for more."""
    for transcript in re.split(r"^\$ ruleskit ", block, flags=re.MULTILINE)[1:]:
        line, *shown = transcript.splitlines()
        command, _, code = line.partition("  # exits ")
        done = run(command)
        assert done.code == int(code or "--touched" in command), (command, done.err)
        printed = iter((done.out + done.err).splitlines())
        assert [each for each in shown if each != "..." and each not in printed] == [], command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.slow
def test_a_page(page):
    shutil.copytree(EXAMPLES, "examples")
    text, names = page.read_text("utf-8"), {}
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", text, flags=re.MULTILINE | re.DOTALL):
        if kind == "console":
            run_console(block)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
            names = test.globs
        elif kind == "python" and (named := re.match(r"# (\w+\.py)", block)):
            Path(named[1]).write_text(block)
        elif kind == "yaml":
            assert (
                run(
                    "verify -" if "checks:" in block else "replay -" if "players:" in block else "validate -",
                    stdin=block,
                ).code
                == 0
            )
    for target, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', text):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", linked.read_text("utf-8"), flags=re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def cell(parting):
    return (
        " {share:.0%} ({0:.0f} to {1:.0f}) |".format(100 * parting["low"], 100 * parting["high"], **parting)
        if parting
        else " |"
    )


def test_what_the_examples_prove_is_todays():
    page, found = (ROOT / "docs/rules.md").read_text("utf-8"), run("verify --coverage --json").json["coverage"]
    for game in ("panic-lab", "trampoline"):
        fits = {f"`{each['name']}`": len(each["fits"]) for each in found if each["game"] == game}
        pinned, left = (", ".join(name for name, n in fits.items() if min(n, 2) == count) for count in (1, 2))
        assert f"| {pinned} | {left}" in page


@pytest.mark.slow
def test_the_figures_on_rulings_are_todays():
    result, page = run("rulings --workers 1 --json").json, (ROOT / "docs/rules.md").read_text("utf-8")
    assert f"({result['positions']:,} positions)" in page and f"({result['bots']['positions']:,} positions)" in page
    for ruling in result["rulings"]:
        for each in ruling["readings"]:
            [row] = [
                line
                for line in page.splitlines()
                if line.startswith(f"| `{ruling['ruling']}` | `{str(each['reading']).lower()}`")
            ]
            shares = "".join(map(cell, (each["random"], each["bots"])))
            assert row.endswith(f"| {each['holds']} of {each['holds'] + len(each['fails'])} |{shares}")
