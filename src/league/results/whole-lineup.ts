// What makes a team's lineup whole, and what to say of one that is not.
import type { Fault } from '../../errors.js';
import { range } from '../../lists.js';
import { placesInLineup, vacanciesAmong } from '../../match/lineup.js';
import { isGame, type Origin, type Played } from '../../read/players.js';
import { allOf } from '../../text.js';
import { badLineup } from '../faults.js';
import {
  type Entry,
  inLeagueFile,
  type League,
  type Match,
  rosterOf,
  type Team,
  type Week,
} from '../model.js';
import { type BowlerNight, type BowlerScores, isGap, isPlayed } from './bowler-nights.js';
import { nameOfNight } from './places.js';
import { linesToPaste } from './position.js';

type WithGames = Pick<BowlerNight, 'games'>;

export const absentAllNight = ({ games }: WithGames): boolean =>
  games.every((played) => played && !isGame(played) && played.kind === 'absent');

export const placesFilled = (lineup: readonly WithGames[], game: number): number =>
  lineup.filter(({ games }) => isPlayed(games[game])).length;

export const hasGaps = (lineup: readonly WithGames[]): boolean =>
  lineup.some(({ games }) => games.some(isGap));

/** The nights of which the files say something, and only that. */
export const enteredIn = (lineup: readonly BowlerNight[]): BowlerNight[] =>
  lineup
    .filter(({ games, isOpenPlace }) => !isOpenPlace && games.some(isPlayed))
    .map((night) => ({ ...night, games: night.games.map((turn) => (isGap(turn) ? undefined : turn)) }));

export const openPlaces = (league: League, team: Team, week: number): number =>
  Math.max(0, league.lineup - rosterOf(league, team, week).length);

export const matchOrWeekOf = (week: Week, team: Team): Entry =>
  week.matches.find(({ teams }) => teams.includes(team)) ?? week;

/** That of a place which a short roster leaves open. */
export function vacancyOf(team: Team, place: number, week: Week, origin: Origin): BowlerNight {
  const games = range(week.games).map((): Played => ({ kind: 'vacancy', ...origin }));
  return { team, place, games, origin, substitute: false, isOpenPlace: true };
}

/** For rows that state no places. Nothing unless each game has all its scores. */
export function wholeByOrder(league: League, week: Week, team: Team, scores: readonly BowlerScores[]) {
  const [filled = 0, ...others] = range(week.games).map((game) => placesFilled(scores, game));
  const vacant = vacanciesAmong(league.lineup, { open: openPlaces(league, team, week.number), filled });
  if (others.some((other) => other !== filled) || filled + vacant !== league.lineup) return undefined;
  const origin = inLeagueFile(league, matchOrWeekOf(week, team));
  const nights = [...scores, ...range(vacant).map(() => vacancyOf(team, 0, week, origin))];
  const places = placesInLineup(nights.map(({ games }) => games));
  return nights.map((night, at): BowlerNight => ({ ...night, place: places[at] ?? at }));
}

/** One team's part in a match, before any average is applied. */
export interface TeamLineup {
  readonly team: Team;
  readonly lineup: readonly BowlerNight[];
  /** It is not if it forfeits, or stays away from a match that is ruled on. */
  readonly fielded: boolean;
}

export function bowlerTooMany(league: League, week: Week, { team, lineup }: TeamLineup): Fault | undefined {
  const entered = enteredIn(lineup);
  const filled = range(week.games).map((game) => placesFilled(entered, game));
  const most = Math.max(...filled);
  const [first] = entered;
  if (!first || most <= league.lineup) return undefined;
  const names = entered
    .filter(({ games }) => games[filled.indexOf(most)])
    .map((each) => nameOfNight(each) + (absentAllNight(each) ? ' (absent)' : ''));
  return badLineup(
    first.origin,
    `${team.name}, week ${week.number}: ${most} bowlers for a lineup of ${league.lineup}: ${names.join(', ')}`,
    'Take out the one who did not count. A bowler whom a substitute replaces is not marked absent.',
  );
}

/** "Ann's game 2 and Bo's games". */
export function gapsInWords(lineup: readonly BowlerNight[]): string {
  const ofNights = lineup.flatMap((night) => {
    const games = night.games.flatMap((turn, game) => (isGap(turn) ? String(game + 1) : []));
    const noun = games.length > 1 ? 'games' : 'game';
    const which = games.length === night.games.length ? noun : `${noun} ${allOf(games)}`;
    return games.length > 0 ? `${nameOfNight(night)}'s ${which}` : [];
  });
  return allOf(ofNights);
}

/** For one who asks to count a match in which this team has gaps. */
export function gapsFault(league: League, week: Week, match: Match, { team, lineup }: TeamLineup): Fault {
  const entered = enteredIn(lineup);
  const begun = lineup.find((night) => hasGaps([night]) && night.games.some(isPlayed));
  const gap = lineup.flatMap(({ games }) => games).find(isGap);
  const inFile = gap?.file === league.file ? undefined : gap;
  const origin = begun?.origin ?? inFile ?? entered[0]?.origin ?? inLeagueFile(league, match);
  const isListed = !week.position || match.line !== week.line;
  const toListMatches = isListed ? '' : ` For that, first add to the week:\n${linesToPaste(week.matches)}`;
  const hint = begun
    ? 'Add the missing game. For a game missed, put A in its cell of a totals file.'
    : entered.length === 0
      ? `Add their scores. If they did not bowl, add "postponed: true" or "forfeit" to the match.${toListMatches}`
      : 'Add the scores, or put A for each game, or list the bowler under "absent". For one who joined later or has left, add "joined" or "left" to the roster.';
  const ofStandIns = week.substitutes
    .filter((each) => each.team === team && !lineup.some(({ bowler }) => bowler === each.bowler))
    .map(({ bowler }) => `, and the substitute ${bowler.name} has no scores`);
  const message = `${team.name}, week ${week.number}: there is no score for ${gapsInWords(lineup)}`;
  return badLineup(origin, message + ofStandIns.join(''), hint, { topic: 'missingScores' });
}
