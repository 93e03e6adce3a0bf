"""The server's log: a few plain lines for a person, or JSON lines for a collector."""

import json
import logging
import os
import sys
from datetime import UTC, datetime
from enum import StrEnum

import typer

VARIABLE = "ARDENNES_LOG_FORMAT"
FIELDS = ("event", "game", "scenario")
"""What a call may add with `extra`. Nothing else is written, so no token can slip in."""

log = logging.getLogger("ardennes")


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage().strip(),
            **{name: getattr(record, name) for name in FIELDS if hasattr(record, name)},
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def is_json() -> bool:
    return os.environ.get(VARIABLE) == LogFormat.JSON


def configure() -> None:
    """In each process. Libraries stay at warnings: their lesser lines may quote a private link."""
    if is_json():
        handler = logging.StreamHandler(sys.stdout)
        handler.setFormatter(JsonLines())
        logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
        logging.captureWarnings(True)
        log.setLevel(logging.INFO)


def say(text: str, level: int = logging.INFO) -> None:
    """Tell whoever runs the server."""
    if is_json():
        log.log(level, text)
    elif level == logging.INFO:
        typer.echo(text)
    else:
        typer.echo(f"{logging.getLevelName(level).title()}: {text}", err=True)
