"""Statistics on the screen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import dropwhile

from ksr.cli.views.charts import ChartRow, chart
from ksr.cli.views.layout import QUIET, TITLE, View, message, plain
from ksr.formula.values import Points
from ksr.library.statistics import GameStats, HeadToHead, PlayerStats, Stats, Tally
from ksr.messages import log
from ksr.messages import stats as msg
from ksr.phrases import Lang, Phrase, joined, listed
from ksr.sheets.typed import written_points

_MOST_ROWS = 10
_MOST_MONTHS = 12
_MOST_HOLDERS = 4
_COLUMNS = msg.PLAYS, msg.LAST_PLAYED, msg.BEST, msg.AVERAGE, msg.SOLO, msg.COOPERATIVE, msg.WINS, msg.WIN_RATE


def stats_view(stats: Stats, lang: Lang, width: int, *, is_whole: bool, everything: bool) -> View:
    """`is_whole` says that no plays were filtered out, and `everything` that long tables are not cut short."""
    if not stats.plays:
        return [message((msg.NOTHING_COUNTS if stats.ignored else log.NO_HISTORY if is_whole else log.NONE_FITS)[lang])]
    return _StatsView(stats, lang, width, everything).view()


class _StatsView:
    def __init__(self, stats: Stats, lang: Lang, width: int, everything: bool) -> None:
        self._stats, self._lang, self._width, self._everything = stats, lang, width, everything
        self._game = stats.games[0] if len(stats.games) == 1 else None
        self._is_cut = False

    def view(self) -> View:
        stats = self._stats
        sections = [
            self._headline(),
            *map(self._meetings, stats.head_to_head),
            self._players() if stats.players and not stats.player else [],
            self._categories() if self._game else self._games(),
            *self._calendar(),
            self._footnotes(),
        ]
        return [line for section in sections if section for line in ("", *section)][1:]

    def _headline(self) -> View:
        stats, game, lang = self._stats, self._game, self._lang
        subject = game.title if game else "" if stats.people else msg.ALL_GAMES
        title = joined([listed(stats.people), subject, msg.SINCE(date=stats.since) if stats.since else ""], " · ")
        counts = [_counted(msg.PLAY_COUNT, stats.plays), "" if game else _counted(msg.GAME_COUNT, len(stats.games))]
        counts += [] if stats.people else [_counted(msg.PLAYER_COUNT, len(stats.players))]
        facts = [joined(counts, " · "), *(self._wins(stats.players[0]) if stats.player else ())]
        facts += self._facts(game) if game else ()
        return [plain(title[lang], TITLE), *(plain(fact[lang]) for fact in facts)]

    def _wins(self, player: PlayerStats) -> list[Phrase]:
        kinds = (
            (msg.WON_AGAINST, player.competitive),
            (msg.WON_ALONE, player.solo),
            (msg.WON_TOGETHER, player.cooperative),
        )
        return [
            text(wins=each.wins, plays=each.plays, rate=self._percent(each.wins / each.plays))
            for text, each in kinds
            if each.plays
        ]

    def _meetings(self, pair: HeadToHead) -> View:
        if not pair.plays:
            return [plain(msg.NEVER_OPPONENTS(names=listed(pair.players))[self._lang])]
        rows = [
            ChartRow(name, (str(ahead), str(wins)), ahead / pair.plays)
            for name, ahead, wins in zip(pair.players, pair.ahead, pair.wins, strict=True)
        ]
        title = joined([msg.HEAD_TO_HEAD, _counted(msg.PLAY_COUNT, pair.plays)], ", ")
        return chart(self._heading(title, msg.AHEAD, msg.WINS), rows, self._width)

    def _facts(self, game: GameStats) -> list[Phrase]:
        facts = [msg.LAST_PLAYED_ON(date=game.last_played)] if game.last_played else []
        if game.won_together is not None and not self._stats.player:
            rate = self._percent(game.won_together / game.plays)
            facts.append(msg.WON_TOGETHER(wins=game.won_together, plays=game.plays, rate=rate))
        if game.best is not None:
            names = ", ".join(game.best_by[:_MOST_HOLDERS]) + (", …" if game.best_by[_MOST_HOLDERS:] else "")
            facts.append(msg.BEST_SCORE(best=self._points(game.best), names=names))
            facts.append(msg.AVERAGE_SCORE(average=self._average(game.average)))
            if game.winning_average is not None:
                facts.append(msg.WINNING_AVERAGE(average=self._average(game.winning_average)))
            facts += [msg.LOWEST_WINS] if game.lowest_wins else []
        return facts

    def _players(self) -> View:
        heading = self._heading(msg.PLAYER, *_COLUMNS)
        return self._top(heading, [self._row(player.name, player) for player in self._stats.players])

    def _games(self) -> View:
        games = self._stats.games
        if self._stats.player:
            rows = [self._row(game.title, game.players[0], game.last_played or "") for game in games]
            return self._top(self._heading(msg.GAME, *_COLUMNS), rows)
        heading = self._heading(msg.GAME, msg.PLAYS, msg.LAST_PLAYED, msg.BEST, msg.AVERAGE)
        rows = [
            ChartRow(
                game.title,
                (str(game.plays), game.last_played or "", self._points(game.best), self._average(game.average)),
                remark=self._most_wins(game),
            )
            for game in games
        ]
        return self._top(heading._replace(remark=(msg.MOST_WINS[self._lang], "")), rows)

    def _most_wins(self, game: GameStats) -> tuple[str, str]:
        if game.won_together is not None:
            name, wins, plays = msg.TOGETHER[self._lang], game.won_together, game.plays
        elif game.players and (first := game.players[0].competitive).wins:
            level = sum(player.competitive.wins == first.wins for player in game.players)
            if level > 1:
                return msg.LEVEL(count=level)[self._lang], f": {first.wins}"
            name, wins, plays = game.players[0].name, first.wins, first.plays
        else:
            return "–", ""
        return name, f": {wins} ({self._percent(wins / plays)})"

    def _categories(self) -> View:
        stats = self._stats
        if len(stats.categories) < 2:  # One would only repeat the totals.
            return []
        leads = [
            None if each.winners is None or each.others is None else each.winners - each.others
            for each in stats.categories
        ]
        widest = max(abs(lead or 0) for lead in leads) or 1
        rows = [
            ChartRow(
                each.label,
                (self._average(each.winners), self._average(each.others), self._average(lead, "+")),
                (lead or 0) / widest,
            )
            for each, lead in zip(stats.categories, leads, strict=True)
        ]
        sides = (msg.WHEN_WINNING, msg.OTHERWISE) if stats.player else (msg.WINNERS, msg.OTHERS)
        return chart(self._heading(msg.CATEGORY, *sides, msg.LEAD), rows, self._width)

    def _calendar(self) -> list[View]:
        """The months up to the last play, and all years if there are more months than are shown."""
        counts = self._stats.months
        if not counts:
            return []
        years: Counter[str] = Counter()
        for month, count in counts.items():
            years[month[:4]] += count
        first, last = min(counts), max(counts)
        months = [month for year in years for n in range(1, 13) if first <= (month := f"{year}-{n:02}") <= last]
        shown = months if self._everything else [*dropwhile(lambda month: month not in counts, months[-_MOST_MONTHS:])]
        self._is_cut |= shown != months
        by_month = self._bars(msg.MONTH, {month: counts.get(month, 0) for month in shown})
        return [self._bars(msg.YEAR, years) if months[_MOST_MONTHS:] else [], by_month]

    def _footnotes(self) -> View:
        stats = self._stats
        notes = (
            (stats.ignored, msg.LEFT_OUT(count=stats.ignored)),
            (any(each.solo.plays or each.cooperative.plays for each in stats.players) and not stats.player, msg.APART),
            (stats.undecided, msg.UNDECIDED(count=stats.undecided)),
            (stats.anonymous, msg.ANONYMOUS),
            (self._is_cut, msg.SEE_ALL),
        )
        return [message(note[self._lang], QUIET) for applies, note in notes if applies]

    def _bars(self, unit: Phrase, counts: Mapping[str, int]) -> View:
        most = max(counts.values())
        rows = [ChartRow(name, (str(count),), count / most) for name, count in counts.items()]
        return chart(self._heading(unit, msg.PLAYS), rows, self._width)

    def _top(self, heading: ChartRow, rows: Sequence[ChartRow]) -> View:
        if self._everything or len(rows) <= _MOST_ROWS + 2:
            return chart(heading, rows, self._width)
        self._is_cut = True
        more = plain(msg.MORE(count=len(rows) - _MOST_ROWS)[self._lang], QUIET)
        return [*chart(heading, rows[:_MOST_ROWS], self._width), more]

    def _heading(self, name: Phrase, *figures: Phrase) -> ChartRow:
        return ChartRow(name[self._lang], [figure[self._lang] for figure in figures])

    def _row(self, name: str, player: PlayerStats, last: str = "") -> ChartRow:
        scores = self._points(player.best), self._average(player.average)
        solo, together, against = map(_won, (player.solo, player.cooperative, player.competitive))
        rate = "" if player.win_rate is None else self._percent(player.win_rate)
        return ChartRow(name, (str(player.plays), last, *scores, solo, together, against, rate), player.win_rate or 0)

    def _points(self, points: Points | None) -> str:
        return "" if points is None else written_points(points, self._lang)

    def _average(self, average: float | None, sign: str = "") -> str:
        text = "" if average is None else f"{average:{sign}z.1f}"
        return text.replace(".", ",") if self._lang == "de" else text

    def _percent(self, share: float) -> str:
        return msg.PERCENT(number=round(100 * share))[self._lang]


def _won(tally: Tally) -> str:
    return f"{tally.wins}/{tally.plays}" if tally.plays else ""


def _counted(forms: tuple[Phrase, Phrase], count: int) -> Phrase:
    return forms[count != 1](count=count)
