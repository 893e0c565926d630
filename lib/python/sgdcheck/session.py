"""Starts the program, carries out its plans, and brings back its verdicts."""

import faulthandler
import json
import os
import shutil
import signal
import socket
import struct
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

from sgdcheck.errors import Error
from sgdcheck.subject import Subject

# lib/sgdcheck/cli/serve.cpp has the same number.
PROTOCOL = 1
LENGTH = struct.Struct("=Q")
LONGEST_MESSAGE = 1 << 28


def find_program() -> str:
    """The one that SGDCHECK_PROGRAM names, or that of the checkout, or the one on the PATH."""
    if named := os.environ.get("SGDCHECK_PROGRAM"):
        return named
    clients = [Path(__file__).resolve().parents[1]]
    for installed in metadata.distributions(name="sgdcheck"):
        origin = json.loads(installed.read_text("direct_url.json") or "{}").get("url", "")
        clients.append(Path(unquote(urlparse(origin).path)))
    for candidate in [
        *(str(one / "../../build/sgdcheck") for one in clients if one.name),
        "sgdcheck",
    ]:
        if found := shutil.which(candidate):
            return found
    raise Error("the program sgdcheck was not found: run ./verify, or set SGDCHECK_PROGRAM")


class Hang(KeyboardInterrupt):
    """Of a kind that the optimiser's own handlers let through."""


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """A signal ends a hang in Python. For any other, the process ends with a traceback."""

    def on_alarm(*_: object) -> None:
        raise Hang

    has_signals = threading.current_thread() is threading.main_thread()
    if has_signals:
        handler = signal.signal(signal.SIGALRM, on_alarm)
        timer = signal.setitimer(signal.ITIMER_REAL, seconds)
    faulthandler.dump_traceback_later(2 * seconds, exit=True, file=2)
    try:
        yield
    except Hang as hang:
        raise Error(f"the optimiser did not end a run within {seconds:g} s") from hang
    finally:
        faulthandler.cancel_dump_traceback_later()
        if has_signals:
            signal.setitimer(signal.ITIMER_REAL, *timer)
            signal.signal(signal.SIGALRM, handler or signal.SIG_DFL)


def send(channel: socket.socket, *messages: bytes) -> None:
    channel.sendall(b"".join(LENGTH.pack(len(message)) + message for message in messages))


def receive_bytes(channel: socket.socket, count: int) -> bytes:
    data = b""
    while len(data) < count:
        if count > LONGEST_MESSAGE or not (more := channel.recv(count - len(data))):
            raise ConnectionError
        data += more
    return data


def receive(channel: socket.socket) -> Any:
    [length] = LENGTH.unpack(receive_bytes(channel, LENGTH.size))
    return json.loads(receive_bytes(channel, length))


def converse(channel: socket.socket, request: bytes, subject: Subject, seconds: float) -> Any:
    if (protocol := receive(channel).get("protocol")) != PROTOCOL:
        raise Error(
            f"the program speaks protocol {protocol} and this client {PROTOCOL}: "
            "build and install both from one checkout"
        )
    send(channel, request)
    while "run" in (message := receive(channel)):
        with deadline(seconds):
            ending, numbers = subject.run(message["run"])
        send(channel, json.dumps(ending).encode(), numbers)
    return message["verdicts"]


def verdicts_on(request: dict[str, Any], subject: Subject, seconds: float) -> Any:
    program = find_program()
    ours, theirs = socket.socketpair()
    with ours, theirs, tempfile.TemporaryFile() as said:
        ours.settimeout(seconds)
        try:
            process = subprocess.Popen(
                [program, "serve"], stdin=theirs.fileno(), stdout=said, stderr=said
            )
        except OSError as error:
            raise Error(f"the program {program} cannot be started: {error.strerror}") from error
        theirs.close()
        try:
            return converse(ours, json.dumps(request, default=float).encode(), subject, seconds)
        except TimeoutError as error:
            raise Error(f"the program {program} gave no answer within {seconds:g} s") from error
        except (ConnectionError, json.JSONDecodeError, UnicodeDecodeError):
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
            said.seek(0)
            words = said.read().decode(errors="replace").strip()
            raise Error(
                f"the program {program} ended with status {process.poll()} and no verdict\n{words}"
            ) from None
        finally:
            process.kill()
            process.wait()
