// One bowler's season.
import { isForPlaces, type League } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { type BowlerRecord, nightByNight } from '../../league/tables/records.js';
import { range } from '../../lists.js';
import { bowlerHandicapIn, hasBowlerPoints } from '../../match/rules.js';
import { isGame } from '../../read/players.js';
import { type Statistics, statisticsOf } from '../../scoring/statistics.js';
import { count } from '../../text.js';
import {
  type Chart,
  type Fact,
  factsNote,
  links,
  type Note,
  notes,
  type Report,
  strongNotes,
  textOf,
} from '../document.js';
import { keyTo, scoreCell, seriesCell } from '../scores.js';
import { figure, minorFigure, minorWord, tableOf, word } from '../table.js';
import { scoreData } from './matches.js';
import { linked, pageOf, weekCell } from './pages.js';
import { dataHead, kindOfWeek, masthead, pointsCell } from './parts.js';
import { averageNote } from './rules.js';
import { sinceJoiningNotes } from './since-joining.js';

type WeekRow = ReturnType<typeof nightByNight>[number];

const MOST_GAMES_ON_A_PHONE = 4;

function teamInWords({ team, left }: BowlerRecord, { singles }: League): string | false {
  if (singles) return left && 'Has left';
  return (team?.name ?? 'Substitute') + (left ? ' (left)' : '');
}

function headlineFigures(record: BowlerRecord, { nextRules, rulesSoFar }: Season): Note {
  const { bowler, games, pins, average, highGame, highSeries, nextHandicap, points } = record;
  const fact = (label: string, value: Fact['value'] | null | undefined) =>
    value !== null && value !== undefined && { label, value };
  return factsNote(
    fact('Average', average),
    fact('Next handicap', bowlerHandicapIn(nextRules) && nextHandicap),
    fact('Entering average', bowler.enteringAverage),
    fact('High game', highGame),
    fact('High series', highSeries),
    rulesSoFar.some(hasBowlerPoints) && fact('Points', textOf(pointsCell(points))),
    fact('Games', games),
    games > 0 && fact('Pins', pins),
  );
}

function statisticsNote(stats: Statistics): string {
  const share = (percent: number | null) => (percent === null ? '' : ` (${percent.toFixed(1)}%)`);
  const facts = [
    count(stats.strikes, 'strike') + share(stats.strikePercent),
    count(stats.spares, 'spare') + share(stats.sparePercent),
    count(stats.opens, 'open frame'),
    count(stats.cleanGames, 'clean game'),
  ];
  return `In ${count(stats.games, 'game')} with frames: ${facts.join(', ')}; first ball ${stats.firstBallAverage?.toFixed(2)}.`;
}

function averageChart(rows: readonly WeekRow[]): Chart | undefined {
  const bowled = rows.filter(({ nightAverage }) => nightAverage !== null);
  if (bowled.length < 2) return undefined;
  const lines = [
    { label: 'Season', values: bowled.map(({ averageAfter }) => averageAfter ?? 0) },
    { label: 'That night', values: bowled.map(({ nightAverage }) => nightAverage ?? 0) },
  ];
  const values = lines.flatMap((line) => line.values);
  const weeks = bowled.map(({ night }) => night.week.number);
  // After a make-up the weeks are out of order, so the nights are counted.
  const goesByWeek = weeks.every((week, index) => week > (weeks[index - 1] ?? 0));
  return {
    kind: 'chart',
    caption: goesByWeek ? 'Average by week' : 'Average, night by night',
    stepName: goesByWeek ? 'Week' : 'Night',
    steps: goesByWeek ? weeks : weeks.map((_, index) => index + 1),
    lines,
    apart: false,
    bottom: Math.min(...values),
    top: Math.max(...values),
  };
}

export function bowlerReport(season: Season, record: BowlerRecord): Report {
  const { league, number, week } = season;
  const { bowler, team, games, pins, average, highGame, highSeries, points } = record;
  const rows = nightByNight(season, record);
  const framed = record.nights.flatMap(({ games }) => games.filter(isGame)).filter(({ frames }) => frames[0]);
  const stats = framed.length > 0 ? statisticsOf(framed, league.scoring) : undefined;
  const mostGames = Math.max(0, ...rows.map(({ night }) => night.week.games));
  const gameField = mostGames > MOST_GAMES_ON_A_PHONE ? minorFigure : figure;
  const hasMakeUp = rows.some(({ match }) => match?.bowled);
  const hasGamesForPlaces = rows.some(({ night }) => isForPlaces(night.week));
  const table = tableOf<WeekRow>(rows, [
    { ...figure('Week', ({ night, match }) => weekCell(night.week.number, match)), namesRows: true },
    rows.some(({ date }) => date) && (hasMakeUp ? word : minorWord)('Date', ({ date }) => date),
    !league.singles && minorWord('Team', ({ night }) => linked(night.team, night.substitute ? ' (sub)' : '')),
    ...range(mostGames).map((at) =>
      gameField<WeekRow>(`G${at + 1}`, ({ night }) => scoreCell(night.scores[at])),
    ),
    figure('Series', ({ night }) => seriesCell(night.scores)),
    minorFigure('Avg used', ({ night }) => night.average),
    season.rulesSoFar.some(bowlerHandicapIn) && minorFigure('Hdcp', ({ night }) => night.handicap),
    figure('New avg', ({ averageAfter }) => averageAfter),
    hasGamesForPlaces && word('For places', ({ night }) => kindOfWeek(night.week)),
  ]);
  const blocks = [
    ...strongNotes(teamInWords(record, league)),
    headlineFigures(record, season),
    ...notes(stats && statisticsNote(stats)),
    team ? links({ text: league.singles ? 'Matches' : "The team's page", link: pageOf(team) }) : [],
    rows.length > 0 ? table : [],
    ...notes(keyTo(record.nights.flatMap(({ scores }) => scores))),
    ...notes(hasGamesForPlaces && 'Games for places count in the average, but not for highs or points.'),
    ...sinceJoiningNotes(season),
    ...notes(...new Set(record.nights.map((night) => averageNote(night, league)))),
    averageChart(rows) ?? [],
  ].flat();
  return {
    ...masthead(league, week ? `${bowler.name}, after week ${number}` : bowler.name),
    sections: [{ name: 'Bowler', heading: bowler.name, blocks }],
    data: {
      ...dataHead(league, number, week?.date),
      name: bowler.name,
      team: team?.name ?? null,
      games,
      pins,
      average,
      highGame,
      highSeries,
      points,
      stats: stats ?? null,
      weeks: rows
        .toSorted((a, b) => a.night.week.number - b.night.week.number)
        .map(({ night, date, series, averageAfter }) => ({
          week: night.week.number,
          date: date ?? null,
          team: night.team.name,
          games: night.scores.map(scoreData),
          series,
          average: night.average,
          handicap: night.handicap,
          newAverage: averageAfter,
        })),
    },
  };
}
