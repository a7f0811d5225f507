import pytest
from support import run


@pytest.mark.parametrize(
    ("cards", "touched", "says"),
    [
        ("Lr v rst v rst v", 3, "miss the vent at 2"),
        ("Lr Mc rst pst", 3, "miss the colour room at 2"),
        ("Lr Mc Mp rdt pst rst pdt", 6, "walk past every room"),
        ("Lr rst pdc rst", 4, "go anticlockwise"),
        ("Lr rst rsc", 3, "mistake the amoeba's shape"),
        ("Lr rst Ly rst rst", 4, "start from the yellow lab"),
        ("Lr rst rst rst", 3, "twin"),
        ("Lr pdc rst", 2, "the amoeba is red striped tentacled when it passes"),
        ("Lr v pdc v rst", 3, "the vent at 2 skips it"),
        ("Lr rst pdc", 3, "before it comes to card 3"),
        ("Lr Ly rst", 2, "no amoeba"),
        ("Lr Mc pdc", 3, "vanishes at mutation 4"),
        ("Lr pdc", 2, "for ever"),
    ],
)
def test_the_slip_that_leads_to_the_card(cards, touched, says):
    done = run(f"solve panic-lab --ring {cards} --dice red clockwise rst --touched {touched} --json")
    assert (done.code, done.json["touched"]["right"]) == (1, False)
    assert says in done.json["touched"]["reason"]
