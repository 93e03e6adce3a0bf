"""Checking uploaded records in a background process, since a long one takes seconds and 300 MB."""

from ardennes.formats.game_record import BadRecord
from ardennes.formats.hosted import HostedGame
from ardennes.hosting.declined import Declined
from ardennes.hosting.games import record_files
from ardennes.hosting.games.record_files import Replay
from ardennes.hosting.thinking.background import BackgroundProcess, ProcessLost
from ardennes.hosting.thinking.child import Overran, Tell
from ardennes.rules.model.board import Map
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.scenario import Scenario, Setup
from ardennes.store.archive import StoredGame
from ardennes.store.loading import in_loading_thread

CHECKING_SECONDS = 120
"""Of processor time: several times what the longest record that is allowed takes."""
LONG_UPLOAD_BYTES = 100_000
"""After a longer one the process is ended, which gives its memory back."""

_Content = tuple[Scenario, Map, Charts]


class RecordChecker:
    def __init__(self) -> None:
        self._process = BackgroundProcess(CHECKING_SECONDS)
        self.stop = self._process.stop

    async def prepare(self, data: bytes) -> Replay:
        """Call it in a turn of `queues.UPLOADS`. Raises `BadRecord`."""
        try:
            content, rest = await self._process.run(_prepare, lambda _: None, data)
        except Overran:
            raise BadRecord(f"The record takes over {CHECKING_SECONDS} seconds to check") from None
        except ProcessLost:
            raise Declined("Checking the record was cut short. Try again.") from None
        finally:
            if len(data) > LONG_UPLOAD_BYTES:
                await self.stop()
        return Replay(await in_loading_thread(Setup, *content), *rest)


def _prepare(_: Tell, data: bytes) -> tuple[_Content, tuple[HostedGame, StoredGame, int]]:
    setup, hosted, game, log_bytes = record_files.prepare(data)
    return (setup.scenario, setup.map, setup.charts), (hosted, game, log_bytes)
