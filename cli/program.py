"""Somebody else's referee, which is asked a line at a time."""

import json
import os
import shlex
import signal
import subprocess
from contextlib import suppress
from threading import Thread

from ruleskit.referee import environment
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.text.messages import Message, Setting, clipped, say

SECONDS = 10

_LONGEST_LINE = 64 << 20
_TO_END = 1  # seconds, once its input or its output is closed


class Program:
    """It is started when first asked, and again after any trouble, since it may then be out of step."""

    def __init__(self, command: str, seconds: int = SECONDS) -> None:
        self._command, self._seconds = _words(command), seconds
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, asked: Json) -> Json | Message:
        """Its result, or what went wrong."""
        process, heard = self._process or self._start(), list[bytes]()
        talking = Thread(target=_exchange, args=(process, json.dumps(asked).encode(), heard), daemon=True)
        talking.start()
        talking.join(self._seconds)
        if talking.is_alive():
            result: Json | Message = say(
                "The program gave no answer in {n} seconds. Does it flush each line?", n=self._seconds
            )
        elif any(heard):
            result = _read(heard[0])
        else:
            self.close()
            return say("The program ended with exit code {code}, and gave no answer.", code=str(process.returncode))
        if isinstance(result, Message):
            self._kill()
        return result

    def _start(self) -> "subprocess.Popen[bytes]":
        try:
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment.of_the_user(),
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", None) or error
            problem = say("{program} cannot be started: {why}", program=self._command[0], why=why)
            raise refuse(problem, about=Setting("program")) from None
        return self._process

    def close(self) -> None:
        """It may end by itself when its input does."""
        if process := self._process:
            Thread(target=_end_the_input, args=(process,), daemon=True).start()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_TO_END)
            self._kill()

    def _kill(self) -> None:
        """Kills the program with its children, since `go run` or a script may be only a wrapper."""
        process, self._process = self._process, None
        assert process
        with suppress(OSError, AttributeError):  # Windows has no process groups
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        raise refuse(say("this quotation mark is not closed"), about=Setting("program")) from None
    if not words:
        raise refuse(say("a value is needed"), about=Setting("program"))
    return words


def _exchange(process: "subprocess.Popen[bytes]", line: bytes, heard: list[bytes]) -> None:
    """Sends a line and reads the reply. It runs in a thread, since a program that does not read would block it."""
    assert process.stdin and process.stdout
    with suppress(OSError, ValueError):
        process.stdin.write(line + b"\n")
        process.stdin.flush()
        heard.append(process.stdout.readline(_LONGEST_LINE))


def _end_the_input(process: "subprocess.Popen[bytes]") -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()


def _read(line: bytes) -> Json | Message:
    with suppress(ValueError, RecursionError):
        result = json.loads(line)
        json.dumps(result, allow_nan=False, ensure_ascii=False).encode()  # Python reads more than JSON allows
        if isinstance(result, dict):
            return result
    text = clipped(line[:1024].decode(errors="replace").strip())
    return say('The program wrote "{text}", which is not a JSON object on one line.', text=text)
