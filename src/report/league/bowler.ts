// One bowler's season.
import { isFault } from '../../errors.js';
import { Directory } from '../../league/file/directory.js';
import type { League } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { type BowlerRecord, nightByNight, recordsOf } from '../../league/tables/records.js';
import { bowlerHandicapIn, hasBowlerPoints } from '../../match/rules.js';
import { range } from '../../numbers.js';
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
import { linked, pageOf, weekCell } from './pages.js';
import { dataHead, masthead, noSuch, pointsCell, seasonAsked, type Sheet } from './parts.js';
import { averageNote } from './rules.js';

type BowlerNight = ReturnType<typeof nightByNight>[number];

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

function statisticsNote({
  games,
  strikes,
  strikePercent,
  spares,
  sparePercent,
  opens,
  cleanGames,
  firstBallAverage,
}: Statistics): string {
  const share = (percent: number | null) => (percent === null ? '' : ` (${percent.toFixed(1)}%)`);
  const facts = [
    count(strikes, 'strike') + share(strikePercent),
    count(spares, 'spare') + share(sparePercent),
    count(opens, 'open frame'),
    count(cleanGames, 'clean game'),
  ];
  return `In ${count(games, 'game')} with frames: ${facts.join(', ')}; first ball ${firstBallAverage?.toFixed(2)}.`;
}

function averageChart(nights: readonly BowlerNight[]): Chart[] {
  const bowled = nights.filter(({ nightAverage }) => nightAverage !== null);
  if (bowled.length < 2) return [];
  const lines = [
    { label: 'Season', values: bowled.map(({ averageAfter }) => averageAfter ?? 0) },
    { label: 'That night', values: bowled.map(({ nightAverage }) => nightAverage ?? 0) },
  ];
  const values = lines.flatMap((line) => line.values);
  const weeks = bowled.map(({ outing }) => outing.week.number);
  // After a make-up the weeks are out of order, so the nights are counted.
  const goesByWeek = weeks.every((week, index) => week > (weeks[index - 1] ?? 0));
  return [
    {
      kind: 'chart',
      caption: goesByWeek ? 'Average by week' : 'Average, night by night',
      stepName: goesByWeek ? 'Week' : 'Night',
      steps: goesByWeek ? weeks : weeks.map((_, index) => index + 1),
      lines,
      apart: false,
      bottom: Math.min(...values),
      top: Math.max(...values),
    },
  ];
}

export function bowlerReport(season: Season, record: BowlerRecord): Report {
  const { league, number, week } = season;
  const { bowler, team, games, pins, average, highGame, highSeries, points } = record;
  const nights = nightByNight(season, record);
  const framed = record.outings.flatMap((outing) =>
    outing.games.flatMap((game) => (game && game.frames.length > 0 ? game : [])),
  );
  const stats = framed.length > 0 ? statisticsOf(framed, league.scoring) : undefined;
  const mostGames = Math.max(0, ...nights.map(({ outing }) => outing.week.games));
  const hasMakeUp = nights.some(({ match }) => match?.bowled);
  const table = tableOf<BowlerNight>(nights, [
    {
      ...figure<BowlerNight>('Week', ({ outing, match }) => weekCell(outing.week.number, match)),
      namesRows: true,
    },
    nights.some(({ date }) => date) && (hasMakeUp ? word : minorWord)('Date', ({ date }) => date),
    !league.singles &&
      minorWord('Team', ({ outing }) => linked(outing.team, outing.substitute ? ' (sub)' : '')),
    ...range(mostGames).map((game) =>
      (mostGames > MOST_GAMES_ON_A_PHONE ? minorFigure : figure)<BowlerNight>(`G${game + 1}`, ({ outing }) =>
        scoreCell(outing.scores[game]),
      ),
    ),
    figure('Series', ({ outing }) => seriesCell(outing.scores)),
    minorFigure('Avg used', ({ outing }) => outing.average),
    season.rulesSoFar.some(bowlerHandicapIn) && minorFigure('Hdcp', ({ outing }) => outing.handicap),
    figure('New avg', ({ averageAfter }) => averageAfter),
  ]);
  const blocks = [
    ...strongNotes(teamInWords(record, league)),
    headlineFigures(record, season),
    ...notes(stats && statisticsNote(stats)),
    ...(team ? [links({ text: league.singles ? 'Matches' : "The team's page", link: pageOf(team) })] : []),
    ...(nights.length > 0 ? [table] : []),
    ...notes(keyTo(record.outings.flatMap(({ scores }) => scores))),
    ...notes(...new Set(record.outings.map((outing) => averageNote(outing, league)))),
    ...averageChart(nights),
  ];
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
      weeks: nights
        .toSorted((a, b) => a.outing.week.number - b.outing.week.number)
        .map(({ outing, date, series, averageAfter }) => ({
          week: outing.week.number,
          date: date ?? null,
          team: outing.team.name,
          games: outing.scores.map((score) => (score ? { pins: score.pins, kind: score.kind } : null)),
          series,
          average: outing.average,
          handicap: outing.handicap,
          newAverage: averageAfter,
        })),
    },
  };
}

export const sheet: Sheet = (history, request) => {
  const season = seasonAsked(history, request);
  if (isFault(season)) return season;
  const { name = '' } = request;
  const bowlers = new Directory('bowler', history.league.bowlers);
  const record = recordsOf(season, true).find(({ bowler }) => bowler === bowlers.find(name));
  if (record) return bowlerReport(season, record);
  const miss = bowlers.miss(name);
  return noSuch([miss?.message, miss?.guess].filter(Boolean).join('. '));
};
