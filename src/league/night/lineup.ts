// What makes a team's lineup whole.
import type { Fault } from '../../errors.js';
import { range } from '../../numbers.js';
import type { Origin, RecordedGame } from '../../read/players.js';
import { count } from '../../text.js';
import {
  type Bowler,
  type League,
  type Match,
  rosterOf,
  type Rules,
  type Team,
  type Week,
} from '../model.js';

/** A bowler's night: for each game, the game bowled, an absence, or nothing. */
export interface Attendance {
  readonly bowler: Bowler;
  readonly substitute: boolean;
  readonly games: readonly (RecordedGame | 'absent' | undefined)[];
  readonly origin: Origin;
}

export const gap = (origin: Pick<Fault, 'file' | 'line'>, message: string, hint: string): Fault => ({
  code: 'bad-lineup',
  file: origin.file,
  line: origin.line,
  message,
  hint,
});

export const absentAllNight = ({ games }: Attendance): boolean => games.every((game) => game === 'absent');

export const placesFilled = (lineup: readonly Attendance[], game: number): number =>
  lineup.filter(({ games }) => games[game]).length;

export const openPlaces = (team: Team, week: number, rules: Rules): number =>
  Math.max(0, rules.lineup - rosterOf(team, week).length);

/** A team that forfeits, or that stays away from a match decided by the league, fields no lineup. */
export const fieldsLineup = (team: Team, match: Match, lineup: readonly Attendance[]): boolean =>
  team !== match.forfeit && !(match.points && lineup.length === 0);

export function lineupFault(
  league: League,
  week: Week,
  team: Team,
  match: Match,
  lineup: readonly Attendance[],
): Fault | undefined {
  const filled = range(league.games).map((game) => placesFilled(lineup, game));
  const [fewest, most] = [Math.min(...filled), Math.max(...filled)];
  const origin = { file: league.file, line: match.line };
  const named = (each: Attendance) => each.bowler.name + (absentAllNight(each) ? ' (absent)' : '');
  const where = `${team.name}, week ${week.number}`;
  if (most > league.lineup) {
    const names = lineup
      .filter(({ games }) => games[filled.indexOf(most)])
      .map(named)
      .join(', ');
    const hint =
      'Take out the one who did not count. A bowler whom a substitute replaces is not listed as absent.';
    return gap(origin, `${where}: ${most} bowlers for a lineup of ${league.lineup}: ${names}`, hint);
  }
  const short = lineup.find(({ games }) => !games[filled.indexOf(fewest)]);
  if (fewest < most && short) {
    const message = `${where}: ${short.bowler.name} has ${count(short.games.filter(Boolean).length, 'game')}, but a night has ${league.games}`;
    return gap(
      short.origin,
      message,
      'Add the missing game. For a game missed, put A in its cell of a totals file.',
    );
  }
  if (fewest + openPlaces(team, week.number, league) >= league.lineup) return undefined;
  const missing = rosterOf(team, week.number).filter(
    (bowler) => !lineup.some((each) => each.bowler === bowler),
  );
  const message = `${where}: the lineup is too short, with no scores for ${missing.map(({ name }) => name).join(', ')}`;
  const hint =
    fewest === 0
      ? 'Add their scores, or add "forfeit" to the match, or take the match out if it was not bowled.'
      : 'Add the scores, or list the bowler under "absent". For one who joined later or has left, add "joined" or "left" to the roster.';
  return gap(origin, message, hint);
}
