"""The user's assistant, and preparing games with one."""

from __future__ import annotations

import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ksr.errors import KsrError
from ksr.files.writing import make_folder, turn_at, unique_name, writing
from ksr.games.folder import PREPARED_FILE, GameFolder, supplement_folders
from ksr.library.games import Games
from ksr.library.questions import Progress
from ksr.store import assistant_setting

if TYPE_CHECKING:
    from ksr.assistant import Assistant
    from ksr.assistant.command import AssistantCommand
    from ksr.assistant.preparing import Preparation, Preparer
    from ksr.assistant.proposal import Proposal
    from ksr.assistant.trial import Trial


class Assisting:
    def __init__(self, games: Games) -> None:
        self._games = games

    def assistant(self, command: str | None, seconds: float | None) -> AssistantCommand | None:
        found = assistant_setting.assistant_set(self._games.home) if command is None else (command, None)
        if found is None:
            return None
        from ksr.assistant.command import AssistantCommand

        assistant = AssistantCommand(found[0], seconds or found[1])
        return assistant if command is None else assistant.anchored()

    def set(self, command: str, seconds: float | None, progress: Progress) -> Trial:
        from ksr.assistant.command import AssistantCommand
        from ksr.assistant.trial import passed_trial

        assistant = AssistantCommand(command, seconds).anchored()
        trial = passed_trial(assistant, progress)
        assistant_setting.set_assistant(self._games.home, assistant.line, seconds)
        return trial

    def remove(self) -> bool:
        return assistant_setting.remove_assistant(self._games.home)

    def preparation(self, game: str, size: int | None) -> Preparation:
        return self._preparer(game, size).state()

    def prepare(
        self, game: str, assistant: Assistant, size: int | None, seconds: float | None, progress: Progress
    ) -> Preparation:
        from ksr.assistant.command import PREPARING_SECONDS, AssistantCommand

        if isinstance(assistant, AssistantCommand):  # Writing takes far longer than pointing at a sentence.
            assistant = replace(assistant, seconds=seconds or PREPARING_SECONDS)
        self._preparer(game, size).run(assistant, progress)
        return self.preparation(game, size)  # Anew, because the book may have changed during so long a job.

    def write_request(self, game: str, path: Path, size: int | None, force: bool) -> bool:
        from ksr.store.outputs import write_output

        requests = self.preparation(game, size).requests
        if requests:
            write_output(self._games.home, path, requests[0].encode(), force=force)
        return bool(requests)

    def take_reply(self, game: str, reply: str, size: int | None) -> Preparation:
        from ksr.assistant.command import REPLY_LIMIT
        from ksr.messages import assistant as msg

        if len(reply) > REPLY_LIMIT:
            raise KsrError(msg.REPLY_TOO_LONG(limit=REPLY_LIMIT), field="reply")
        preparer = self._preparer(game, size)
        if not preparer.take(reply):
            text = msg.NOTHING_IN_REPLY if preparer.requests() else msg.NO_OPEN_REQUEST
            raise KsrError(text(game=preparer.game.id), field="reply")
        return preparer.state()

    def settle(self, proposal: Proposal, accepted: bool) -> None:
        self._preparer(proposal.game, None).settle(proposal, accepted=accepted)

    def undo(self, game: str) -> Path | None:
        """The files are kept, because making them again takes time and may cost money."""
        folder = self._folder(game)
        files = [path / PREPARED_FILE for path in (folder.path, *folder.layers) if (path / PREPARED_FILE).is_file()]
        kept = self._games.home.games / ".removed" / f"{time.strftime('%Y-%m-%d')}-{unique_name()[:6]}" / "prepared"
        for file in files:
            place = kept / folder.id / ("" if file.parent == folder.path else file.parent.name)
            make_folder(place)
            with turn_at(file.parent), writing(file):
                file.rename(place / PREPARED_FILE)
        return kept / folder.id if files else None

    def _folder(self, game: str) -> GameFolder:
        """With every supplement, so that one that is off today is prepared when it is switched on."""
        folder = self._games.shelf.named(game)
        names = [path.name for path in supplement_folders(self._games.home.supplements / folder.id)]
        return self._games.layered(folder, names)

    def _preparer(self, game: str, size: int | None) -> Preparer:
        from ksr.assistant.preparing import Preparer

        preparer = Preparer(self._folder(game), size, self._games.warn)
        self._games.warn(*preparer.game.warnings)
        return preparer
