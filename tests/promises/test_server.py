"""What a client of the web app may rely on, and a database that every later release must open whole."""

import json
import shutil
from pathlib import Path

import pytest
from serving import Server
from support import is_kept, recordings, unworded

from ruleskit.web import messages

pytestmark = pytest.mark.slow

STORED = Path(__file__).with_name("database-2")
# What the release that made the database answered about it. Add to these; never change one.
RECORDED = json.loads((STORED / "answers.json").read_text("utf-8"))

SENT = {
    "hello": {"key": "k", "lang": "fa"},
    "pong": {"id": 1},
    "bot": {"level": 3, "seat": 1, "version": 1},
    **{kind: {"seat": 1} for kind in ("remove", "revoke")},
    "cards": {"cards": 19},
    "touch": {"round": 1, "card": 2, "ms": 2.5},
    "move": {"ply": 0, "move": "pass"},
    "landings": {"ply": 0, "move": "1.1-a2"},
    **{kind: {"ply": 0} for kind in ("hint", "undo")},
    **{kind: {"claim": 1} for kind in ("agree", "decline")},
    "hold": {"on": True},
    **{kind: {} for kind in ("start", "end", "leave", "roll", "pause")},
}
SOLVE = {"game": "trampoline", "document": "queues: {1: [red 2]}", "question": {"jump": "1-a2"}}
# In this order, on the stored database: the method, the path, whose key, the body, the status, and the answer's keys.
ROUTES = [
    ("GET", "/healthz", "", None, 200, ""),
    *(("GET", page, "", None, 200, "") for page in ("/", "/t/{over}", "/ask/panic-lab", "/ask/trampoline", "/teach")),
    *(("GET", page, "", None, 200, "") for page in ("/practise/trampoline", "/c/{class}", "/c/{class}/results")),
    ("POST", "/api/tables", "", {"game": "panic-lab", "name": "A", "cards": 22}, 201, "table url seat key"),
    (
        "POST",
        "/api/tables",
        "",
        {"game": "panic-lab", "name": "A", "ring": "Lr rst pst", "black": "clockwise"},
        201,
        "",
    ),
    ("POST", "/api/tables", "", {"game": "trampoline", "name": "A", "rulings": {"throws": "choice"}}, 201, ""),
    ("POST", "/api/tables/{over}/seats", "", {"name": "A"}, 201, "seat key"),
    ("POST", "/api/tables/{park}/seats", "", {"name": "A"}, 409, "errors"),
    ("POST", "/api/tables/{park}/seats", "", {"name": "A", "queue": True}, 202, "seat key"),
    ("POST", "/api/tables/{over}/claims", "", {"seat": 9}, 409, "errors"),
    ("GET", "/api/tables/{park}/record", "", None, 409, "errors"),
    ("GET", "/api/tables/{over}/review", "", None, 200, "moves turning_point complete"),
    ("GET", "/api/tables/{over}/frames?match=1", "", None, 200, "players frames"),
    ("POST", "/api/solve", "", SOLVE, 200, "legal energy force savings outcomes depends_on"),
    ("POST", "/api/report", "", SOLVE, 200, "yes sections scene"),
    ("POST", "/api/landings", "", SOLVE, 200, "landings"),
    ("POST", "/api/documents", "", SOLVE, 200, "document yaml warnings"),
    ("POST", "/api/puzzles", "", {"game": "panic-lab", "kind": "chase", "past": []}, 200, "puzzle question solution"),
    ("POST", "/api/classes", "", {"game": "panic-lab", "kind": "chase", "level": 1, "count": 1}, 201, "class url key"),
    ("POST", "/api/classes/{class}/pupils", "", {"name": "A"}, 201, "key name puzzles answers"),
    ("GET", "/api/classes/{class}/puzzles/{puzzle}", "pupil", None, 200, "name question rules scene"),
    ("POST", "/api/classes/{class}/answers", "pupil", {"answer": "1"}, 200, "right reason mistake counted solution"),
    ("GET", "/api/classes/{class}/results.csv", "pupil", None, 403, "errors"),
    ("POST", "/api/classes/{class}/sets", "teacher", {"game": "panic-lab", "count": 1}, 201, "set"),
    ("GET", "/api/classes/{class}/sets/1.pdf?paper=letter", "teacher", None, 200, ""),
    ("GET", "/api/classes/{class}/results?set=last", "teacher", None, 200, "sets puzzles pupils mistakes"),
    ("GET", "/api/classes/{class}/results.csv?link", "teacher", None, 200, "link"),
    ("GET", "/api/classes/{class}/results", "teacher", None, 200, "name sets puzzles pupils mistakes"),
    ("GET", "/api/classes/{class}/results.xlsx", "teacher", None, 200, ""),
    ("GET", "/api/classes/{class}/sets/1.pdf?part=key", "teacher", None, 200, ""),
    ("GET", "/api/classes/{class}/pupils", "pupil", None, 200, "code class_name sets"),
    ("POST", "/api/classes/{class}/pupils", "", {"code": "0"}, 403, "errors"),
    ("POST", "/api/classes", "", {"game": "panic-lab", "lesson": "vents", "name": "4B", "set_name": "A"}, 201, "name"),
    ("POST", "/api/sprints", "", {"cards": 19}, 200, "document scene rolls"),
    ("GET", "/api/courses/trampoline", "", None, 200, "lessons"),
    *(("GET", page, "", None, 200, "") for page in ("/learn/panic-lab", "/sprint")),
    ("PATCH", "/api/classes/{class}", "teacher", {"name": "5B"}, 200, "name"),
    ("GET", "/api/classes/{class}/results", "teacher", None, 200, "forget_after kept_until"),
    ("DELETE", "/api/classes/{class}/sets/2", "teacher", None, 200, "deleted"),
    ("DELETE", "/api/classes/{class}/pupils/1", "teacher", None, 200, "deleted"),
    ("DELETE", "/api/classes/{class}", "teacher", None, 200, "deleted"),
]


@pytest.mark.parametrize("kind", SENT)
def test_the_messages_that_a_client_may_send(kind):
    assert messages.message(json.dumps({"type": kind, **SENT[kind]}))["type"] == kind


def test_the_stored_tables_and_classes_open_whole_with_every_key_of_their_states(server):
    for seat in RECORDED["seats"]:
        client = server.client(seat["table"], seat["key"])
        assert is_kept(seat["state"], client.state), client.state
        client.send("hello")
        assert client.refusal().keys() >= {"type", "rule", "reason"}
    for asked in RECORDED["requests"]:
        answer = server.request(asked["path"], Authorization=f"Bearer {asked['key']}")
        assert is_kept(asked["answer"], answer.json or answer.text), asked["path"]


def test_the_routes(server):
    names = RECORDED["names"]
    for method, path, who, body, status, keys in ROUTES:
        sent = body and {"puzzle": names["puzzle"], **body}
        answer = server.request(path.format_map(names), sent, method, Authorization=f"Bearer {names.get(who)}")
        assert answer.status == status and set(answer.json or ()) >= set(keys.split()), path


def test_requests_are_answered_as_they_were(server):
    for asked in recordings("requests"):
        answer = server.request(asked["path"], asked["body"])
        assert answer.status == asked["status"] and is_kept(asked["answer"], unworded(answer.json)), asked["body"]


def test_a_pupil_who_joined_before_there_were_codes_has_one(server):
    names = RECORDED["names"]
    path = f"/api/classes/{names['class']}/pupils"
    pupil = server.request(path, Authorization=f"Bearer {names['pupil']}").json
    assert server.request(path, {"code": pupil["code"]}).json["answers"] == pupil["answers"]


def test_a_database_with_names_codes_lessons_and_notes_opens_whole(tmp_path):
    folder = STORED.with_name("database-5")
    shutil.copy(folder / "ruleskit.sqlite3", tmp_path)
    recorded, server = json.loads((folder / "answers.json").read_text("utf-8")), Server(tmp_path)
    answers = [
        server.request(each["path"], Authorization=f"Bearer {each['key']}").json for each in recorded["requests"]
    ]
    record = server.request(f"/api/tables/{recorded['table']}/record").text
    assert server.stop() == "" and "Ava had a hint" in record
    assert is_kept([each["answer"] for each in recorded["requests"]], answers)
