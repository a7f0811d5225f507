"""Nothing that people made is deleted by a clock, unless whoever runs the server has asked for that."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from support import ROOT, run

from ruleskit.web import storage
from ruleskit.web.classes import stored as classes

DAY = 24 * 3600


def counts(folder):
    with closing(sqlite3.connect(folder / storage.FILE)) as db:
        return [db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ("classes", "tables", "answers")]


def age(server, days):
    """As if so long had passed, and it were started again."""
    assert server.kill() == ""
    with closing(sqlite3.connect(server.folder / storage.FILE)) as db, db:
        for name in ("classes", "tables"):
            db.execute(f"UPDATE {name} SET used = used - ?", (days * DAY,))
    server.start()


def a_class(server, **more):
    made = server.request("/api/classes", {"game": "panic-lab", "count": 1, **more}).json
    return f"/api/classes/{made['class']}", made


@pytest.mark.slow
def test_by_default_only_a_table_that_never_started_goes(own_server):
    server = own_server()
    (path, made), (unstarted, _), (played, keys) = a_class(server), server.table("A"), server.table("A", bot=1)
    host = server.client(played, keys[0])
    host.send("start")
    host.until(lambda state: state["match"])
    age(server, 10_000)
    assert [server.request(f"/t/{table}").status for table in (unstarted, played)] == [404, 200]
    results = server.request(f"{path}/results", Authorization=f"Bearer {made['key']}").json
    assert (results["forget_after"], results["kept_until"]) == (None, None)
    assert server.kill() == "Deleted as unused: tables 1, classes 0.\n"
    server.start()


@pytest.mark.slow
def test_forget_after_counts_from_the_last_use_and_the_teacher_is_told(own_server):
    server = own_server("--forget-after", "30")
    (used, made), (idle, _) = a_class(server), a_class(server)
    pupil = server.request(f"{used}/pupils", {"name": "Ava"}).json
    age(server, 29)
    answer = {"puzzle": pupil["puzzles"][0]["puzzle"]["id"], "answer": "skip"}
    assert server.request(f"{used}/answers", answer, Authorization=f"Bearer {pupil['key']}").status == 200
    age(server, 29)
    assert server.request(f"{idle}/pupils", {"name": "Ben"}).status == 404
    results = server.request(f"{used}/results", Authorization=f"Bearer {made['key']}").json
    until = datetime.fromisoformat(results["kept_until"]).replace(tzinfo=UTC) - datetime.now(UTC)
    assert results["forget_after"] == 30 and timedelta(28) < until <= timedelta(30)
    assert all("for 30 days" in server.request(page).text for page in ("/teach", f"/c/{made['class']}/results"))
    assert server.kill() == "Deleted as unused: tables 0, classes 1.\n"
    server.start()


def test_use_under_a_slow_clock_moves_no_date_back(tmp_path, monkeypatch):
    first, second = (
        classes.NewSet("", [each], ()) for each in run("generate panic-lab --count 2 --json").json["puzzles"]
    )
    with closing(storage.Storage(tmp_path)) as stored:
        made, _ = classes.Class.new(stored.db, "", first)
        monkeypatch.setattr(classes, "time", lambda: time.time() - 400 * DAY)
        (class_ := classes.Class(stored.db, made.id)).note_use()
        class_.add_set(second)
        stored.forget_the_unused(30, but=())
    assert counts(tmp_path)[0] == 1


@pytest.mark.parametrize("version", [2, 5])
def test_a_stored_database_that_was_long_overdue_comes_through_whole(tmp_path, version):
    shutil.copy(ROOT / f"tests/promises/database-{version}" / storage.FILE, tmp_path)
    with closing(sqlite3.connect(tmp_path / storage.FILE)) as db, db:
        db.executescript("UPDATE classes SET expires = 1; UPDATE tables SET expires = 1")
    before = counts(tmp_path)
    with closing(storage.Storage(tmp_path)) as stored:
        stored.forget_the_unused(1, but=())
    assert counts(tmp_path) == before and all(before)
    assert len(run("classes --json --data", tmp_path).json["classes"]) == before[0]


@pytest.mark.slow
def test_a_teacher_gets_a_new_link_while_the_server_runs(own_server):
    server = own_server()
    path, made = a_class(server, name="Year 4")
    server.request(f"{path}/pupils", {"name": "Ava"})
    [listed] = run("classes --json --data", server.folder).json["classes"]
    assert (listed["class"], listed["name"], listed["pupils"], listed["url"]) == (
        made["class"],
        "Year 4",
        1,
        made["url"],
    )
    assert "Year 4" in run("classes --data", server.folder).out
    keys = [made["key"]]
    for named in (made["class"], "year 4", made["url"]):
        page, _, key = run("classes --new-key", named, "--data", server.folder).out.strip().partition("#key=")
        keys.append(key)
        assert page == f"{made['url']}/results"
    assert [server.request(f"{path}/results", Authorization=f"Bearer {key}").status for key in keys] == [403] * 3 + [
        200
    ]
    assert "no class" in run("classes --new-key 5A --data", server.folder).err


def test_classes_makes_no_database_in_a_wrong_folder(tmp_path):
    done = run("classes --data", tmp_path / "typo")
    assert done.code == 2 and "there is no" in done.err and not (tmp_path / "typo").exists()
