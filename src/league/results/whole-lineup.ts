// What makes a team's lineup whole.
import { range } from '../../lists.js';
import { placesInLineup, vacanciesAmong } from '../../match/lineup.js';
import { isGame, type Origin, type Played } from '../../read/players.js';
import { count, namesIn } from '../../text.js';
import { badLineup } from '../faults.js';
import { inLeagueFile, type League, type Match, rosterOf, type Team, type Week } from '../model.js';
import type { BowlerNight, BowlerScores } from './bowler-nights.js';
import { linesToPaste } from './position.js';

export const absentAllNight = ({ games }: BowlerScores): boolean =>
  games.every((played) => played && !isGame(played) && played.kind === 'absent');

export const placesFilled = (lineup: readonly BowlerScores[], game: number): number =>
  lineup.filter(({ games }) => games[game]).length;

export const openPlaces = (league: League, team: Team, week: number): number =>
  Math.max(0, league.lineup - rosterOf(league, team, week).length);

export interface TeamLineup {
  readonly team: Team;
  readonly lineup: readonly BowlerNight[];
  /** It is not if it forfeits, or stays away from a match that is ruled on. */
  readonly fielded: boolean;
}

export function vacancies(amount: number, team: Team, week: Week, origin: Origin): BowlerScores[] {
  const games = range(week.games).map((): Played => ({ kind: 'vacancy', ...origin }));
  return range(amount).map(() => ({ team, substitute: false, games, origin }));
}

interface GivenLineup extends Omit<TeamLineup, 'lineup'> {
  readonly lineup: readonly BowlerScores[];
}

/** With its vacancies, and each night in its place. */
export function wholeLineup(league: League, week: Week, match: Match, side: GivenLineup): TeamLineup {
  const { team, lineup, fielded } = side;
  const open = fielded ? openPlaces(league, team, week.number) : 0;
  const vacant = vacanciesAmong(league.lineup, { open, filled: placesFilled(lineup, 0) });
  const nights = [...lineup, ...vacancies(vacant, team, week, inLeagueFile(league, match))];
  const places = placesInLineup(nights.map(({ games }) => games));
  return { ...side, lineup: nights.map((night, at) => ({ ...night, place: places[at] ?? at })) };
}

export function lineupFault(league: League, week: Week, match: Match, { team, lineup }: GivenLineup) {
  const filled = range(week.games).map((game) => placesFilled(lineup, game));
  const fewest = Math.min(...filled);
  const most = Math.max(...filled);
  const origin = lineup[0]?.origin ?? inLeagueFile(league, match);
  const nameOf = ({ bowler }: BowlerScores) => bowler?.name ?? 'the vacancy';
  const where = `${team.name}, week ${week.number}`;
  if (most > league.lineup) {
    const names = lineup
      .filter(({ games }) => games[filled.indexOf(most)])
      .map((each) => nameOf(each) + (absentAllNight(each) ? ' (absent)' : ''));
    return badLineup(
      origin,
      `${where}: ${most} bowlers for a lineup of ${league.lineup}: ${names.join(', ')}`,
      'Take out the one who did not count. A bowler whom a substitute replaces is not marked absent.',
    );
  }
  const short = lineup.find(({ games }) => !games[filled.indexOf(fewest)]);
  if (fewest < most && short)
    return badLineup(
      short.origin,
      `${where}: ${nameOf(short)} has ${count(short.games.filter(Boolean).length, 'game')}, but a night has ${week.games}`,
      'Add the missing game. For a game missed, put A in its cell of a totals file.',
    );
  if (fewest + openPlaces(league, team, week.number) >= league.lineup) return undefined;
  const listed = lineup.map(({ bowler }) => bowler);
  const missing = rosterOf(league, team, week.number).filter((bowler) => !listed.includes(bowler));
  const message = `${where}: the lineup is too short, with no scores for ${namesIn(missing).join(', ')}`;
  const isListed = !week.position || match.line !== week.line;
  const toListMatches = isListed ? '' : ` For that, first add to the week:\n${linesToPaste(week.matches)}`;
  const hint =
    fewest === 0
      ? `Add their scores. If they did not bowl, add "postponed: true" or "forfeit" to the match.${toListMatches}`
      : 'Add the scores, or put A for each game, or list the bowler under "absent". For one who joined later or has left, add "joined" or "left" to the roster.';
  return badLineup(origin, message, hint);
}
