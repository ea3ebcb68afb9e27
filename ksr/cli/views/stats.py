"""Statistics on the screen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import dropwhile

from ksr.cli.views.charts import ChartRow, chart
from ksr.cli.views.layout import QUIET, TITLE, View, message, plain
from ksr.formula.values import Points
from ksr.library.statistics import GameStats, PlayerStats, Stats
from ksr.messages import log
from ksr.messages import stats as msg
from ksr.phrases import Lang, Phrase, joined
from ksr.sheets.typed import written_points

_MOST_ROWS = 10
_MOST_MONTHS = 12
_MOST_HOLDERS = 4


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
            self._players() if stats.players and not stats.player else [],
            self._categories() if self._game else self._games(),
            *self._calendar(),
            self._footnotes(),
        ]
        return [line for section in sections if section for line in ("", *section)][1:]

    def _headline(self) -> View:
        stats, game, lang = self._stats, self._game, self._lang
        subject = game.title if game else "" if stats.player else msg.ALL_GAMES
        title = joined([stats.player or "", subject, msg.SINCE(date=stats.since) if stats.since else ""], " · ")
        counts = [_counted(msg.PLAY_COUNT, stats.plays), "" if game else _counted(msg.GAME_COUNT, len(stats.games))]
        if stats.player:
            (player,) = stats.players
            counts.append(joined([_counted(msg.WIN_COUNT, player.wins), f"({self._percent(player.win_rate)})"]))
        else:
            counts.append(_counted(msg.PLAYER_COUNT, len(stats.players)))
        facts = [joined(counts, " · "), *(self._facts(game) if game else ())]
        return [plain(title[lang], TITLE), *(plain(fact[lang]) for fact in facts)]

    def _facts(self, game: GameStats) -> list[Phrase]:
        facts = []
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
        heading = self._heading(msg.PLAYER, msg.PLAYS, msg.WINS, msg.BEST, msg.AVERAGE, msg.WIN_RATE)
        return self._top(heading, [self._row(player.name, player) for player in self._stats.players])

    def _games(self) -> View:
        if self._stats.player:
            heading = self._heading(msg.GAME, msg.PLAYS, msg.WINS, msg.BEST, msg.AVERAGE, msg.WIN_RATE)
            return self._top(heading, [self._row(game.title, game.players[0]) for game in self._stats.games])
        heading = self._heading(msg.GAME, msg.PLAYS, msg.BEST, msg.AVERAGE)
        rows = [
            ChartRow(
                game.title,
                (str(game.plays), self._points(game.best), self._average(game.average)),
                remark=self._most_wins(game),
            )
            for game in self._stats.games
        ]
        return self._top(heading._replace(remark=(msg.MOST_WINS[self._lang], "")), rows)

    def _most_wins(self, game: GameStats) -> tuple[str, str]:
        if game.won_together is not None:
            name, wins, plays = msg.TOGETHER[self._lang], game.won_together, game.plays
        elif game.players and (first := game.players[0]).wins:
            level = sum(player.wins == first.wins for player in game.players)
            if level > 1:
                return msg.LEVEL(count=level)[self._lang], f": {first.wins}"
            name, wins, plays = first.name, first.wins, first.plays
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

    def _row(self, name: str, player: PlayerStats) -> ChartRow:
        scores = self._points(player.best), self._average(player.average)
        return ChartRow(
            name, (str(player.plays), str(player.wins), *scores, self._percent(player.win_rate)), player.win_rate
        )

    def _points(self, points: Points | None) -> str:
        return "" if points is None else written_points(points, self._lang)

    def _average(self, average: float | None, sign: str = "") -> str:
        text = "" if average is None else f"{average:{sign}z.1f}"
        return text.replace(".", ",") if self._lang == "de" else text

    def _percent(self, share: float) -> str:
        return msg.PERCENT(number=round(100 * share))[self._lang]


def _counted(forms: tuple[Phrase, Phrase], count: int) -> Phrase:
    return forms[count != 1](count=count)
