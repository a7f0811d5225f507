"""Real processes, stopped from outside."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
import yaml
from support import COMMAND

PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
needs_proc = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="finds the workers in /proc")


def workers_of(process):
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            parent = int((folder / "stat").read_text().rpartition(")")[2].split()[1])
            if parent == process.pid and b"spawn_main" in (folder / "cmdline").read_bytes():
                found.append(int(folder.name))
        except OSError:
            continue
    return found


@pytest.fixture
def long_run():
    command = [
        *COMMAND,
        *[
            "generate",
            "trampoline",
            "--kind",
            "win",
            "--level",
            "5",
            "--count",
            "1000",
            "--workers",
            "2",
            "--out",
            "set.yaml",
        ],
    ]
    with subprocess.Popen(command, start_new_session=True, **PIPES) as process:
        while len(workers_of(process)) < 2:
            assert process.poll() is None
            time.sleep(0.05)
        time.sleep(0.5)
        yield process
        process.kill()


@needs_proc
@pytest.mark.parametrize(("leaving", "code"), [(signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGKILL, -9)])
@pytest.mark.slow
def test_no_worker_outlives_the_command(long_run, leaving, code):
    long_run.send_signal(leaving)
    _, err = long_run.communicate(timeout=60)  # it returns once every process has let go of the pipes
    assert (long_run.returncode, list(Path().iterdir())) == (code, [])
    assert err == b"" or leaving == signal.SIGKILL


@needs_proc
def test_ctrl_c_reaches_the_workers_too_and_all_are_quiet(long_run):
    os.killpg(long_run.pid, signal.SIGINT)
    assert (long_run.communicate(timeout=60)[1], long_run.returncode) == (b"", 130)


@needs_proc
def test_a_killed_worker_is_one_line_and_exit_70(long_run):
    os.kill(workers_of(long_run)[0], signal.SIGKILL)
    [line] = long_run.communicate(timeout=60)[1].splitlines()
    assert long_run.returncode == 70 and b"a worker was lost" in line


@pytest.mark.parametrize("leaving", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.slow
def test_practice_saves_the_mistakes_however_it_is_stopped(leaving):
    with subprocess.Popen([*COMMAND, "practice", "panic-lab", "--mistakes", "missed.yaml"], **PIPES) as process:
        process.stdin.write(b"skip\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"Puzzle 2 of" in line)
        process.send_signal(leaving)
        assert process.wait() == 128 + leaving
    assert yaml.safe_load(Path("missed.yaml").read_text())["puzzle"]["level"] == 1
