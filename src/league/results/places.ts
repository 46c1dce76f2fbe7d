// Which place each of a team's nights has, where it has scores. gaps.ts fills what is left.
import { range } from '../../lists.js';
import { isGame, type Origin, originOnly, type Played } from '../../read/players.js';
import { allOf } from '../../text.js';
import { badLineup } from '../faults.js';
import { type Bowler, rosterOf, type Team } from '../model.js';
import { type BowlerScores, isPlayed, refuse, type WeekInHand } from './bowler-nights.js';
import type { ListedRow } from './listed-rows.js';

/** All that a week's files give of one team. */
export interface TeamEntries {
  readonly team: Team;
  /** In the order of the results. */
  readonly scores: readonly BowlerScores[];
  readonly rows: readonly ListedRow[];
}

/** The nights with scores in each place. Any past the lineup's last has a bowler too many. */
export type TakenPlaces = BowlerScores[][];

export const nameOfNight = ({ bowler }: Pick<BowlerScores, 'bowler'>): string =>
  bowler?.name ?? 'the vacancy';

const playedOnTheNight = ({ isOfTheNight }: WeekInHand, scores: readonly BowlerScores[]): Played[] =>
  scores.flatMap(({ games }) => games.filter(isPlayed).filter(isOfTheNight));

function placeStatedBeside({ record }: Played): number | undefined {
  const place = record?.facts?.lineupPlace;
  return place === undefined ? undefined : place - 1;
}

/** Games that come with no places, as from a file of balls, have their own order, whatever an empty form beside them says. */
export function statesPlaces(inHand: WeekInHand, { scores, rows }: TeamEntries): boolean {
  const played = playedOnTheNight(inHand, scores);
  if (played.some((each) => placeStatedBeside(each) !== undefined)) return true;
  return !played.some(isGame) && rows.some(({ place }) => place !== undefined);
}

const firstSharedGame = (one: BowlerScores, other: BowlerScores): number =>
  one.games.findIndex((played, game) => played && other.games[game]);

const rivalOf = (night: BowlerScores, holders: readonly BowlerScores[] = []) =>
  holders.find((other) => firstSharedGame(night, other) >= 0);

/**
 * A night with no place of its own takes over in a place that is partly bowled. Or else it takes that of an empty row, and
 * then one that has no row. An absentee's comes last.
 */
function freePlaceFor(
  night: BowlerScores,
  taken: TakenPlaces,
  inHand: WeekInHand,
  rows: readonly ListedRow[],
) {
  const { league, week } = inHand;
  const free = range(league.lineup).filter((place) => !rivalOf(night, taken[place]));
  const rowsIn = (place: number) => rows.filter((row) => row.place === place);
  const isOfAbsentee = (place: number) =>
    rowsIn(place).some((row) => week.absent.some(({ bowler }) => bowler === row.bowler));
  return (
    free.find((place) => taken[place]?.length) ??
    free.find((place) => rowsIn(place).length > 0 && !isOfAbsentee(place)) ??
    free.find((place) => !isOfAbsentee(place)) ??
    free[0]
  );
}

/** Each night takes the place that it wishes for if that is free, the first in the list first. The others take what is left. */
function takePlaces(inHand: WeekInHand, { scores, rows }: TeamEntries, wishes: Map<BowlerScores, number>) {
  const { lineup } = inHand.league;
  const taken: TakenPlaces = range(lineup).map(() => []);
  for (const [night, place] of wishes) if (!rivalOf(night, taken[place])) taken[place]?.push(night);
  for (const night of scores.filter((each) => !taken.flat().includes(each))) {
    const place = freePlaceFor(night, taken, inHand, rows) ?? taken.length;
    (taken[place] ??= []).push(night);
  }
  return taken;
}

/** The places that stand beside these scores of a night, each at its first. */
function statementsIn(played: readonly Played[]): (Origin & { readonly place: number })[] {
  const all = played.flatMap((each) => {
    const place = placeStatedBeside(each);
    return place === undefined ? [] : { ...originOnly(each), place };
  });
  return all.filter(({ place }, at) => all.findIndex((other) => other.place === place) === at);
}

/** Those in the files that have the night's games. A form beside them, with only an absence in it, may be outdated. */
function firmScoresOf(inHand: WeekInHand, night: BowlerScores, ofTeam: readonly BowlerScores[]): Played[] {
  const games = playedOnTheNight(inHand, ofTeam).filter(isGame);
  const isFirm = ({ file }: Played) => games.length === 0 || games.some((game) => game.file === file);
  return playedOnTheNight(inHand, [night]).filter(isFirm);
}

/** A substitute who is free again may take another place. Each place that is stated for them is a night of its own. */
export function withPlacesApart(inHand: WeekInHand, scores: readonly BowlerScores[]): BowlerScores[] {
  return scores.flatMap((night) => {
    const moves = statementsIn(firmScoresOf(inHand, night, scores)).slice(1);
    const moveOf = (played: Played) => moves.find(({ place }) => place === placeStatedBeside(played));
    return [undefined, ...moves].map((move) => ({
      ...night,
      origin: move ? originOnly(move) : night.origin,
      games: night.games.map((played) => (played && moveOf(played) === move ? played : undefined)),
    }));
  });
}

function firmPlaces(inHand: WeekInHand, { team, scores }: TeamEntries): Map<BowlerScores, number> {
  const { lineup } = inHand.league;
  const places = new Map<BowlerScores, number>();
  for (const night of scores) {
    const [stated] = statementsIn(firmScoresOf(inHand, night, scores));
    if (!stated) continue;
    const name = nameOfNight(night);
    const number = stated.place + 1;
    const sharing = [...places.keys()].filter((other) => places.get(other) === stated.place);
    const rival = rivalOf(night, sharing);
    const mistake = (origin: Origin, message: string, hint: string) =>
      refuse(inHand, team, badLineup(origin, message, hint));
    if (number > lineup)
      mistake(
        stated,
        `${name} has place ${number}, but a lineup has ${lineup}`,
        'A substitute has the place of the bowler whom they replace.',
      );
    else if (rival)
      mistake(
        stated,
        `${allOf([nameOfNight(rival), name])} both have place ${number} in game ${firstSharedGame(night, rival) + 1}`,
        'Correct the place, or take out the scores that did not count. A bowler whom a substitute replaces is not marked absent.',
      );
    else places.set(night, stated.place);
  }
  return places;
}

export function takeStatedPlaces(inHand: WeekInHand, entries: TeamEntries): TakenPlaces {
  const wishes = firmPlaces(inHand, entries);
  for (const night of entries.scores.filter((each) => !wishes.has(each))) {
    const played = playedOnTheNight(inHand, [night]);
    const ownRow = entries.rows.find(({ bowler, place }) => bowler === night.bowler && place !== undefined);
    // One who has pre-bowled keeps the place of their empty row.
    const place = played.length > 0 ? statementsIn(played)[0]?.place : ownRow?.place;
    if (place !== undefined) wishes.set(night, place);
  }
  return takePlaces(inHand, entries, wishes);
}

/** Somebody who may begin the night in a place. */
interface Starter {
  readonly bowler?: Bowler;
  readonly night?: BowlerScores;
  readonly row?: Origin;
}

/**
 * For a team whose scores are not all in, and whose rows state no places. Its own bowlers with scores or rows come first, then
 * the substitutes who begin the night, and then the rest of the roster. They stand in the order of their rows.
 */
function startersOf(inHand: WeekInHand, { team, scores, rows }: TeamEntries): Starter[] {
  const { league, week, isOfTheNight, inOrder } = inHand;
  const roster = rosterOf(league, team, week.number);
  const starterOf = (bowler: Bowler | undefined, night = scores.find((each) => each.bowler === bowler)) => {
    const ownRow = bowler && rows.find((row) => row.bowler === bowler && isOfTheNight(row));
    return { bowler, night, row: night?.games.filter(isPlayed).find(isOfTheNight) ?? ownRow };
  };
  const regulars = roster.map((bowler) => starterOf(bowler));
  const others = scores.filter(({ bowler, substitute, games }) => (substitute || !bowler) && games[0]);
  const byClaim: Starter[] = [
    ...regulars.filter(({ night }) => night),
    ...regulars.filter(({ night, row }) => !night && row),
    ...others.map((night) => starterOf(night.bowler, night)),
    ...regulars.filter(({ night, row }) => !night && !row),
  ];
  const starters = byClaim.slice(0, league.lineup);
  const withRows = starters.filter((each): each is Starter & { row: Origin } => each.row !== undefined);
  return [
    ...withRows.sort((a, b) => inOrder(a.row, b.row)),
    ...regulars.filter((each) => starters.includes(each) && !each.row),
    ...starters.filter((each) => !each.row && !regulars.some((regular) => regular === each)),
  ];
}

/** Gives the rows again too, each starter's with the place that its order gives it. */
export function takePlacesByOrder(inHand: WeekInHand, entries: TeamEntries) {
  const starters = startersOf(inHand, entries);
  const rows = entries.rows.map((row) => {
    const place = starters.findIndex(({ bowler }) => bowler && bowler === row.bowler);
    return { ...row, place: place < 0 ? undefined : place };
  });
  const wishes = new Map(starters.flatMap(({ night }, place) => (night ? [[night, place] as const] : [])));
  return { rows, taken: takePlaces(inHand, { ...entries, rows }, wishes) };
}
