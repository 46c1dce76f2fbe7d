// A lineup that comes in, laid over the one that a team has. No score is doubled, and none is replaced unseen.
import { range } from '../../lists.js';
import { hasBowlerPoints } from '../../match/rules.js';
import { isGame } from '../../read/players.js';
import { type BowlerNight, isPlayed, type Turn } from '../results/bowler-nights.js';
import {
  hasFrames,
  holderAt,
  inOrderOfPlaces,
  type Lineup,
  type TeamInWeek,
  textOf,
  withPlacesSwapped,
  withTurn,
} from './lineup.js';

/** Something that the week has, and that would be replaced. */
export interface Difference {
  /** The same for as long as it is about the same thing. */
  readonly key: string;
  readonly about: string;
  readonly now: string;
  readonly incoming: string;
  /** The week keeps its own. */
  readonly isKept: boolean;
}

export interface Merged {
  readonly lineup: Lineup;
  readonly differences: readonly Difference[];
  /** How many of the scores that come in were not there, and how many were. */
  readonly added: number;
  readonly same: number;
}

export interface Incoming {
  /** Only the nights that have scores. */
  readonly nights: Lineup;
  /** Its rows state the places. */
  readonly isStated: boolean;
  /** Whether the week keeps its own in the difference with this key, if a person has said. */
  readonly keeps: (key: string) => boolean | undefined;
}

/** An absence that only the league file lists, and a vacancy that no file does, give way to anything. */
const isTyped = ({ read }: TeamInWeek, turn: Turn | undefined): boolean =>
  textOf(turn) !== '' && turn?.file !== read.league.file;

const placesOf = (lineup: Lineup, { bowler }: BowlerNight): number[] =>
  lineup.flatMap((night) => (bowler && night.bowler === bowler ? night.place : []));

/** For each place that comes in, the team's place that it is: that of one of its bowlers, or else one that is left. */
function placesMatched(of: TeamInWeek, lineup: Lineup, nights: Lineup): Map<number, number> {
  const matched = new Map<number, number>();
  const isFree = (place: number) => ![...matched.values()].includes(place);
  // One who changes their place does not show which is which.
  for (const night of nights.filter((each) => placesOf(nights, each).length === 1)) {
    const { place } = night;
    const [own] = placesOf(lineup, night);
    if (own !== undefined && !matched.has(place) && isFree(own)) matched.set(place, own);
  }
  const nightsIn = (place: number) => lineup.filter((night) => night.place === place);
  const isEmpty = (place: number) =>
    !nightsIn(place).some(({ games }) => games.some((turn) => isTyped(of, turn)));
  for (const { place, bowler } of nights.filter((night) => !matched.has(night.place))) {
    if (matched.has(place)) continue;
    const all = range(of.read.league.lineup);
    const free = [...new Set([place, ...all])].filter((each) => all.includes(each) && isFree(each));
    const isAlike = (each: number) => nightsIn(each).some((night) => !night.bowler === !bowler);
    const beyond = Math.max(all.length - 1, ...matched.values(), ...lineup.map((night) => night.place)) + 1;
    matched.set(
      place,
      free.find((each) => isEmpty(each) && isAlike(each)) ?? free.find(isEmpty) ?? free[0] ?? beyond,
    );
  }
  return matched;
}

const nameOf = ({ bowler }: Pick<BowlerNight, 'bowler'>): string => bowler?.name ?? 'Vacancy';

/** A and a150 are one absence. */
function areSame(one: Turn | undefined, other: Turn): boolean {
  if (!isPlayed(one) || !isPlayed(other) || isGame(one) || isGame(other))
    return textOf(one) === textOf(other);
  return one.kind === other.kind && (one.pins ?? other.pins) === (other.pins ?? one.pins);
}

const orderInWords = (lineup: Lineup): string => inOrderOfPlaces(lineup).map(nameOf).join(', ');

function inOrderOf(matched: ReadonlyMap<number, number>, lineup: Lineup, places: number): Lineup {
  let after = lineup;
  const nowAt = new Map(matched);
  for (const wanted of [...matched.keys()].filter((place) => place < places)) {
    const place = nowAt.get(wanted) ?? wanted;
    after = withPlacesSwapped(after, place, wanted);
    for (const [other, at] of nowAt) if (at === wanted) nowAt.set(other, place);
    nowAt.set(wanted, wanted);
  }
  return after;
}

export function merged(of: TeamInWeek, before: Lineup, { nights, isStated, keeps }: Incoming): Merged {
  const { read, team } = of;
  const matched = placesMatched(of, before, nights);
  const differences: Difference[] = [];
  function isTaken(difference: Omit<Difference, 'isKept'>, isKeptAtFirst = false): boolean {
    const isKept = keeps(difference.key) ?? isKeptAtFirst;
    differences.push({ ...difference, isKept });
    return !isKept;
  }
  const counts = { added: 0, same: 0 };
  let lineup = before;
  for (const night of nights) {
    const { bowler } = night;
    const placeMatched = (place: number) => matched.get(place) ?? place;
    const hasScores = (each: BowlerNight) => each.games.some((turn) => isTyped(of, turn));
    const keepsOnePlace = placesOf(nights, night).length === 1;
    // Scores that are there stay in their place, unless the table itself gives the bowler several.
    const withScores = before.filter((each) => keepsOnePlace && each.bowler === bowler && hasScores(each));
    for (const [game, turn] of night.games.entries()) {
      const own = withScores.find(({ games }) => games[game]) ?? withScores[0];
      const place = own?.place ?? placeMatched(night.place);
      const holder = holderAt(before, { place, game });
      const old = holder?.games[game];
      if (!turn) continue;
      const isSame = holder !== undefined && holder.bowler === bowler && areSame(old, turn);
      const isNew = !isSame && !isTyped(of, old);
      if (bowler && isNew) counts.added++;
      if (bowler && isSame) counts.same++;
      const differs = holder &&
        !isNew &&
        !isSame && {
          key: `${team.number} ${place} ${game}`,
          about: `${team.name}, game ${game + 1}`,
          now: `${nameOf(holder)} ${textOf(old)}`,
          incoming: `${nameOf(night)} ${textOf(turn)}`,
        };
      const saysMore = isSame && hasFrames(turn) && !hasFrames(old);
      if (isNew || saysMore || (differs && isTaken(differs)))
        lineup = withTurn(of, lineup, { place, game }, bowler, turn);
    }
    // They may have been expected in another place.
    const ownPlaces =
      withScores.length > 0
        ? withScores.map(({ place }) => place)
        : placesOf(nights, night).map(placeMatched);
    const hasMoved = placesOf(lineup, night).some((place) => ownPlaces.includes(place));
    const isElsewhere = (each: BowlerNight) => each.bowler === bowler && !ownPlaces.includes(each.place);
    if (hasMoved && lineup.some(isElsewhere)) lineup = lineup.filter((each) => !isElsewhere(each));
  }

  const givesOrder = isStated || matched.size === read.league.lineup;
  const reordered = givesOrder ? inOrderOf(matched, lineup, read.league.lineup) : lineup;
  const order = {
    key: `${team.number} order`,
    about: `${team.name}, order`,
    now: orderInWords(lineup),
    incoming: orderInWords(reordered),
  };
  // Plain rows may only be sorted by name, so an order that the week has comes before theirs.
  const isOwnBetter = !isStated && (read.scored.has(team) || read.stated.has(team));
  const matters = order.now !== order.incoming && hasBowlerPoints(read.week.rules);
  const takesOrder = matters ? isTaken(order, isOwnBetter) : order.now !== order.incoming && !isOwnBetter;
  return { lineup: takesOrder ? reordered : lineup, differences, ...counts };
}
