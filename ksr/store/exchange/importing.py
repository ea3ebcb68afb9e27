"""Bringing other programs' plays into the log, each once.

Each file holds the ids that its play has elsewhere, and is written whole or not at all. So an import that is cut
short needs no undoing: the next one adds the rest.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.paths import Home
from ksr.files.reading import read_text
from ksr.files.writing import replace_file
from ksr.messages import exchange as msg
from ksr.sheets.plain import pad_id
from ksr.store.exchange.bgstats import read_export
from ksr.store.exchange.collection import keep_collection
from ksr.store.exchange.converting import Kept, converted
from ksr.store.exchange.foreign import BGG, SIZE_LIMIT_MB, ForeignLog, ForeignPlay
from ksr.store.exchange.identity import ids_of, modified_of
from ksr.store.exchange.naming import Naming, numbered
from ksr.store.exchange.scores import points_of
from ksr.store.exchange.twins import Likeness, paired
from ksr.store.exchange.updating import Update, updated
from ksr.store.glances import by_name, glances
from ksr.store.log.folder import PlayFolder
from ksr.store.log.kept_result import Background, Plain, record_of
from ksr.store.log.logbook import Logbook
from ksr.store.log.play import Play
from ksr.store.log.play_file import as_read, parts_of, play_text, with_parts


@dataclass(frozen=True, slots=True)
class Imported:
    added: int
    known: int
    """Plays of the files that the log had already, among them those below."""
    twins: int
    """Those that were recognised in a play from another program, or in one that ksr scored."""
    updated: tuple[str, ...]
    """The ids of the plays that took a change from the files."""
    differing: tuple[str, ...]
    """The ids of the plays that stay as they are in the log, although the files say otherwise."""
    deleted: int
    """Plays of the files that were deleted from the log, and stay so."""
    games: int
    """This and all down to `namesakes` are about the added plays."""
    players: int
    ignored: int
    incomplete: int
    """They are among the ignored."""
    text_scores: int
    on_shelf: tuple[str, ...]
    namesakes: tuple[str, ...]
    """The names that were given to second players or games of one name, such as `Alex (2)`."""
    owned: int
    """Games in the collection, without expansions."""
    records: int
    """How many of BoardGameGeek's records the files hold, and how many they say the whole log has."""
    total_records: int


def import_plays(home: Home, paths: Sequence[Path], progress: Callable[[int, int], None]) -> Imported:
    logs = sorted(map(_read, paths), key=lambda log: log.pages is not None)  # BG Stats knows more about a play.
    folder, steps = PlayFolder(home), 3 * sum(len(log.plays) for log in logs)
    importer = _Importer(folder, lambda done: progress(2 * done, steps))
    with folder.turn():
        for log in logs:
            importer.take(log)
        folder.remember_ids()
    Logbook(
        folder, lambda done, total: progress(steps - steps * (total - done) // (3 * total), steps)
    )  # For the cache.
    return importer.summary(logs)


def _read(path: Path) -> ForeignLog:
    text = read_text(path, SIZE_LIMIT_MB)
    if text.lstrip().startswith("{"):
        log = read_export(text, str(path))
        return log._replace(collection=None) if path.suffix.lower() == ".bgsplay" else log
    if "<plays" not in text:
        raise KsrError(Fault(msg.NOT_AN_EXPORT, str(path)))
    from ksr.store.exchange.bgg import read_plays

    return read_plays(text, str(path))


class _Importer:
    def __init__(self, folder: PlayFolder, progress: Callable[[int], None]) -> None:
        self._folder, self._progress, self._cards = folder, progress, by_name(glances(folder.home))
        self._counts = Counter[str]()
        self._found: dict[str, set[str]] = {
            name: set() for name in ("updated", "differing", "games", "players", "namesakes")
        }

    def take(self, log: ForeignLog) -> None:
        folder = self._folder
        self._logbook, self._naming = Logbook(folder), Naming(folder, log)
        self._naming.keep()
        self._resaved = set(folder.resaved_ids())
        self._plays = {play.id: play for play in self._logbook.plays("en") if play.game}
        self._ways = {play.counts_as: play for play in self._plays.values() if not play.source.startswith(BGG)}
        known = {name: play.id for play in self._plays.values() for name in ids_of(play.id, play.background)}
        unread = _ids_in(Path(folder.file(id)) for id in self._logbook.faults)
        deleted = _ids_in(folder.deleted()) - known.keys()
        new = [play for play in log.plays if play.source not in known and play.twin not in known]
        absent = unread | deleted
        twins = self._twins([play for play in new if not {play.source, play.twin} & absent], log, known)
        ids = folder.new_ids()
        for play in log.plays:
            self._progress(self._counts["read"])
            self._counts["read"] += 1
            if id := known.get(play.source) or known.get(play.twin) or twins.get(play.source):
                self._meet(self._plays[id], play, is_known=play.source in known)
            elif {play.source, play.twin} & absent:
                self._counts["known" if play.source in unread else "deleted"] += 1
            else:
                folder.create(play_text(self._converted(play).parts), ids)
                self._note_added(play)
        if log.pages is None:
            self._absorb_expansions()
        if log.collection:
            boxes = {self._naming.games[game]: box for game, box in log.collection.boxes.items()}
            if keep_collection(folder, log.owner.ids[0] if log.owner else "", log.collection.modified, boxes):
                self._counts["owned"] += sum(box.owned for box in boxes.values())

    def summary(self, logs: Iterable[ForeignLog]) -> Imported:
        found, counts = self._found, self._counts
        pages = [log.pages for log in logs if log.pages]
        totals = {each.user: each.total for each in sorted(pages, key=lambda each: each.total)}
        records = len({record for each in pages for record in each.records})
        numbers = ("added", "known", "twins", "deleted", "ignored", "incomplete", "text_scores", "owned")
        return Imported(
            **{name: counts[name] for name in numbers},
            updated=tuple(sorted(found["updated"], key=lambda id: (len(id), id))),
            differing=tuple(sorted(found["differing"], key=lambda id: (len(id), id))),
            games=len(found["games"]),
            players=len(found["players"]),
            on_shelf=tuple(sorted({self._cards[game].id for game in found["games"] if game in self._cards})),
            namesakes=tuple(sorted(found["namesakes"])),
            records=records,
            total_records=max(sum(totals.values()), records),
        )

    def _game_of(self, title: str) -> str:
        card = self._cards.get(pad_id(title))
        return self._logbook.titles.counted(card.id if card else title)

    def _converted(self, play: ForeignPlay) -> Kept:
        """BoardGameGeek does not say how a game is won, but the game's other plays may."""
        title = self._naming.games[play.game]
        if play.source.startswith(BGG) and (usual := self._ways.get(self._game_of(title))):
            together = bool(usual.outcome) and any(seat.won for seat in play.seats)
            play = play._replace(lowest_wins=usual.lowest_wins, cooperative=together)
        return converted(play, self._naming.players, self._naming.games, self._cards.get(pad_id(title)))

    def _likeness(self, play: ForeignPlay) -> Likeness:
        seats = [
            (None if seat.player.anonymous else self._person(self._naming.players[seat.player]), seat)
            for seat in play.seats
        ]
        standings = [(person, points_of(seat.score), seat.won) for person, seat in seats]
        return Likeness.of(play.date, self._game_of(self._naming.games[play.game]), standings, play.comment)

    def _person(self, name: str) -> str:
        return self._logbook.roster("players").final(name)

    def _twins(self, new: Sequence[ForeignPlay], log: ForeignLog, known: Mapping[str, str]) -> dict[str, str]:
        """For each new play that the log has from elsewhere, the id that it has there."""
        is_bgg = log.pages is not None
        met = {known.get(id) for play in log.plays for id in (play.source, play.twin)}
        others, expansions = {}, {}
        for play in self._plays.values() if new else ():
            ids = {play.source: "", **play.background.twins} if play.source else play.background.twins
            parts = {part for id, part in ids.items() if id.startswith(BGG) == is_bgg}
            if "" not in parts and play.id not in met:
                others[play.id] = _likeness_of(play, play.counts_as)
            for game in self._expansions_of(play) - parts if is_bgg else ():
                expansions[f"{play.id}/{game}"] = _likeness_of(play, game)
        if not (others or expansions):
            return {}
        pairs = paired({play.source: self._likeness(play) for play in new}, others | expansions)
        return {source: key.partition("/")[0] for source, key in pairs.items()}

    def _expansions_of(self, play: Play) -> set[str]:
        return {self._game_of(each.title.en) for each in play.background.supplements}

    def _meet(self, play: Play, arrived: ForeignPlay, *, is_known: bool) -> None:
        """A play follows BG Stats if that has it, and else BoardGameGeek. One that ksr scored follows neither."""
        self._counts.update(known=1, twins=not is_known)
        old, new = Kept.read(self._logbook.parts[play.id]), self._converted(arrived)
        game = self._game_of(self._naming.games[arrived.game])
        part = game if game != play.counts_as and game in self._expansions_of(play) else ""
        is_better = play.source.startswith(BGG) and not arrived.source.startswith(BGG)
        update = Update(old)
        if arrived.source == play.source or is_better:
            is_numbered = bool(numbered(self._naming.games, [arrived.game]))
            update = updated(old, new, modified_of(play), is_numbered=is_numbered, is_resaved=play.id in self._resaved)
        elif not (play.source or part):
            update = Update(old, differs=_likeness_of(play, game).contradicts(self._likeness(arrived)))
        source = arrived.source if is_better and update.is_changed else play.source
        twins = {play.source: "", arrived.twin: "", arrived.source: part, **play.background.twins}
        made_up = list(ids_of(play.id, replace(play.background, source=source)))[-1]
        twins = {id: each for id, each in twins.items() if id not in ("", source, made_up)}
        kept = update.kept._replace(background=replace(update.kept.background, source=source, twins=twins))
        if kept != old:
            self._rewrite(play, kept, keep_copy=update.is_changed and not old.background.origin)
        self._found["updated"] |= {play.id} if update.is_changed and is_known else set()
        self._found["differing"] |= {play.id} if update.differs else set()

    def _rewrite(self, play: Play, kept: Kept, *, keep_copy: bool = False) -> None:
        text = self._folder.text(play.id)
        old = parts_of(text, play.file)
        parts = kept.parts if play.source else {"result": kept.parts["result"]}
        changes = {name: part for name, part in parts.items() if as_read(part) != old.get(name, "")}
        if keep_copy:
            replace_file(self._folder.place_for_copy(play.id), text.encode())
        self._folder.replace(play.id, with_parts(text, play.file, changes))
        self._plays[play.id] = self._logbook.reread(play.id)

    def _absorb_expansions(self) -> None:
        """An expansion's record from BoardGameGeek gives way to the play that BG Stats lists the expansion in."""
        if not any(play.source.startswith(BGG) for play in self._plays.values()):
            return
        self._logbook = Logbook(self._folder)
        self._plays = plays = {play.id: play for play in self._logbook.plays("en") if play.game}
        hosts = {
            f"{play.id}/{game}": _likeness_of(play, game)
            for play in plays.values()
            for game in self._expansions_of(play) - set(play.background.twins.values())
        }
        games = {each.game for each in hosts.values()}
        records = {
            play.id: _likeness_of(play, play.counts_as)
            for play in plays.values()
            if play.counts_as in games and play.source.startswith(BGG) and not play.background.twins
            if Kept.read(self._logbook.parts[play.id]).checksums.items() <= play.background.origin.items()
        }
        for id, key in paired(records, hosts).items():
            host, _, game = key.partition("/")
            kept = Kept.read(self._logbook.parts[host])
            twins = {**kept.background.twins, plays[id].source: game}
            self._folder.put_away(id)
            self._rewrite(plays[host], kept._replace(background=replace(kept.background, twins=twins)))

    def _note_added(self, play: ForeignPlay) -> None:
        naming, players = self._naming, [seat.player for seat in play.seats if not seat.player.anonymous]
        texts = sum(points_of(seat.score) is None for seat in play.seats if seat.score)
        self._counts.update(added=1, ignored=play.ignored, incomplete=play.incomplete, text_scores=texts)
        self._found["games"].add(pad_id(naming.games[play.game]))
        self._found["players"] |= {naming.players[each].casefold() for each in players}
        self._found["namesakes"] |= numbered(naming.players, players) | numbered(naming.games, [play.game])


def _likeness_of(play: Play, game: str) -> Likeness:
    return Likeness.of(play.moment, game, [(seat.person, seat.total, seat.won) for seat in play.seats], play.comment)


def _ids_in(paths: Iterable[Path]) -> set[str]:
    """Of the plays in files that the log does not show."""
    ids: set[str] = set()
    for path in paths:
        with suppress(KsrError, KeyError, TypeError, AttributeError, ValueError):
            result: Plain = parts_of(read_text(path, SIZE_LIMIT_MB), str(path))["result"]
            ids |= ids_of(path.stem.partition("-")[0], record_of(Background, result)).keys()
    return ids
