// The bowlers' part of the standings sheet and of a team's page.
import type { Season } from '../../league/season.js';
import type { BowlerRecord } from '../../league/tables/records.js';
import { bowlerHandicapIn, hasBowlerPoints } from '../../match/rules.js';
import { range } from '../../numbers.js';
import { type Block, notes } from '../document.js';
import { keyTo, scoreCell, seriesCell } from '../scores.js';
import { figure, group, minorFigure, tableOf, word } from '../table.js';
import { linked } from './pages.js';
import { pointsCell } from './parts.js';

/** More of the last night's games would leave no room for the season. */
const MOST_GAMES_SHOWN = 4;

/** The table, and the key to its marked scores. */
export function bowlersBlocks(
  { week, nextRules, rulesSoFar }: Season,
  records: readonly BowlerRecord[],
  byTeam: boolean,
): Block[] {
  const lastNight = ({ nights }: BowlerRecord) => {
    const ofWeek = nights.filter((night) => night.week === week);
    return (ofWeek.find(({ games }) => games.some(Boolean)) ?? ofWeek[0])?.scores ?? [];
  };
  const games = week && week.games <= MOST_GAMES_SHOWN ? range(week.games) : [];
  const stillEntering = records.some(
    ({ average, nextAverage }) => average !== nextAverage && (average !== null || !week),
  );
  const table = tableOf<BowlerRecord>(records, [
    byTeam && group('Team', ({ team }) => (team ? linked(team) : 'Substitutes')),
    word('Bowler', ({ bowler, left }) => linked(bowler, left ? ' (left)' : '')),
    ...games.map((game) =>
      minorFigure<BowlerRecord>(`G${game + 1}`, (record) => scoreCell(lastNight(record)[game])),
    ),
    week && figure('Series', (record) => seriesCell(lastNight(record))),
    minorFigure('Games', ({ games }) => games),
    minorFigure('Pins', ({ pins }) => pins),
    figure('Avg', ({ average }) => average),
    stillEntering && (week ? minorFigure : figure)('Next avg', ({ nextAverage }) => nextAverage),
    bowlerHandicapIn(nextRules) && figure('Next hdcp', ({ nextHandicap }) => nextHandicap),
    minorFigure('Ent. avg', ({ bowler }) => bowler.enteringAverage),
    minorFigure('High game', ({ highGame }) => highGame),
    minorFigure('High series', ({ highSeries }) => highSeries),
    rulesSoFar.some(hasBowlerPoints) && figure('Points', ({ points }) => pointsCell(points)),
  ]);
  return [table, ...notes(keyTo(records.flatMap(lastNight)))];
}
