"""Whatever a client sends, a real server answers in its own words and logs nothing."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES, ROOT, RULE_7

SCHEMAS = json.loads((ROOT / "web/messages.schema.json").read_text())["$defs"]
ROUTES = [name.removeprefix("POST ") for name in SCHEMAS if name.startswith("POST")]
TYPES = [name for name in SCHEMAS if "/" not in name]
LIKELY = {
    "game": ["panic-lab", "trampoline"],
    "name": ["Ava", "\ud800", " "],
    "document": [
        RULE_7,
        (EXAMPLES / "ring.yaml").read_text("utf-8"),
        {"ring": "Lr rst"},
        {"pieces": {"b2": ["red 2"]}},
    ],
    "question": [{}, {"jump": "2-b2"}, {"jump": "pass"}, {"dice": "red black rst"}, {"all": True}, {"win-in": 1}],
    "rulings": [{"reach": "across"}, {"reach": {"a2": 1}}, {"groups": "apart"}],
    "house_rules": [{"energy": 9}, {"vanish_at": 1}],
    "file": ["THIgcnN0", "/w=="],
    "ring": ["Lr rst pst", ["lab red"]],
    "kind": ["chase", ["cost"]],
    "past": [[{"kind": "cost", "level": 2, "themes": ["savings"], "right": False}] * 3],
    "answer": ["3", "skip", "1 2 3", "2.1-b2"],
    "move": ["pass", "1.1-a2", "2.1-b4 red-a1 / blue-c3", "red 2 to a1", "1.9-a2", "9.9-c3"],
    **{key: [0, 1, 2] for key in ("ply", "round", "card", "ms", "seat", "level", "version", "id", "seed", "claim")},
    **{key: [True, False] for key in ("on", "keep_seats")},
    **{key: [] for key in ("key", "lang", "cards", "black", "theme", "puzzle", "set_name", "code", "bot")},
    "lesson": ["vents", 2],
}
WORDS = [*LIKELY, "jump", "dice", "savings", "touched", "ruling", "weight", "distance", "pieces", "queues", "tiles"]

scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-2, 30),
    st.sampled_from([2**63, 10**400, -(10**30), 1e308, 1.5, 2.0, "\ud800", "\0", "۲", "9" * 5000]),
    st.text(max_size=12),
    st.sampled_from(WORDS),
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3),
    max_leaves=6,
)


@st.composite
def objects(draw, name):
    """With the keys that it needs and a few more, most of them with likely values."""
    keys = [*SCHEMAS[name].get("properties", ()), *draw(st.lists(st.sampled_from(list(LIKELY)), max_size=2))]
    keys += ["document", "question"] * ("required" not in SCHEMAS[name] and "/" in name)
    is_likely = st.integers(0, 3).map(bool)
    return {key: draw(st.sampled_from(LIKELY[key]) if LIKELY[key] and draw(is_likely) else values) for key in keys}


@pytest.fixture(scope="module")
def class_(server):
    made = server.request("/api/classes", {"game": "trampoline", "level": 3, "count": 4}).json
    pupil = server.request(f"/api/classes/{made['class']}/pupils", {"name": "Ava"}).json
    return made, pupil


@given(st.data(), st.sampled_from(ROUTES))
@pytest.mark.slow
def test_any_body(server, class_, data, route):
    (made, pupil), body = class_, data.draw(objects(f"POST {route}")) | {"count": 1}
    if "answers" in route and data.draw(st.booleans()):
        body["puzzle"] = data.draw(st.sampled_from([each["puzzle"]["id"] for each in pupil["puzzles"]]))
    sent = json.dumps(body).encode()
    sent = data.draw(st.sampled_from([sent] * 8 + [sent[:-1], sent.decode().encode("utf-16"), b"[" * 5000]))
    path = route.format_map({"class": made["class"], "table": "{table}" in route and server.table("A")[0]})
    answer = server.request(path, sent, Authorization=f"Bearer {(pupil if 'answers' in route else made)['key']}")
    assert answer.status in (200, 201) or (400 <= answer.status < 500 and answer.json["errors"][0]["message"])


@given(st.data(), st.sampled_from(["panic-lab", "trampoline"]), st.booleans())
@pytest.mark.slow
def test_any_messages(server, data, game, has_started):
    table, keys = server.table("A", "B", game=game)
    client = server.client(table, keys[0])
    for kind in ("start", "pause", "roll") * has_started:
        client.send(kind)
    for kind in data.draw(st.lists(st.sampled_from(TYPES), min_size=1, max_size=8)):
        text = json.dumps({"type": kind} | data.draw(objects(kind)))
        client.send_raw(
            data.draw(st.sampled_from([text] * 8 + [text[1:], text.encode(), json.dumps({"type": [kind]})]))
        )
    client.send("bot", level="last")
    client.wait(lambda: client.close_code or any(error["reason"].startswith("level must") for error in client.errors))
    assert client.close_code in (None, 1009) and all(error["rule"] and error["reason"] for error in client.errors)
    server.clients.pop().close()
    assert server.request(f"/t/{table}").status == 200
