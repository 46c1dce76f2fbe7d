// Rows that are worked out from the others: each game's high, low or mean.
import { groupsOf, sum } from '../../lists.js';
import { nameKey } from '../names.js';
import type { RunOptions } from '../options.js';
import type { ResultRecord } from '../players.js';
import { nightKey } from './facts.js';
import { isMeanOf } from './figures.js';

type Derivation = (others: readonly number[], figure: number) => boolean;

const DERIVATIONS: Record<string, Derivation> = {
  'high score': (others, figure) => others.includes(figure) && others.every((other) => other <= figure),
  'low score': (others, figure) => others.includes(figure) && others.every((other) => other >= figure),
  mean: isMeanOf,
};

/** A sheet may end with each of them. */
const MOST_AT_THE_END = Object.keys(DERIVATIONS).length;

/** Fewer figures are the high or the mean by chance too often. A night has many teams, and so more chances. */
const FEWEST_GAMES = { ofNight: 2, ofTeam: 3 };

/** A game in which the others are all alike tells nothing. */
function derivationOf(
  { scores }: ResultRecord,
  others: readonly ResultRecord[],
  fewestGames: number,
): string | undefined {
  const games = scores.flatMap((cell, at) => {
    const column = others.flatMap((other) => (other.scores[at] ? Number(other.scores[at]) : []));
    return cell ? { figure: Number(cell), column: column.filter(isFinite) } : [];
  });
  const telling = sum(games.map(({ column }) => Number(new Set(column).size > 1)));
  if (telling < fewestGames) return undefined;
  const fits = (derivation: Derivation) => games.every(({ column, figure }) => derivation(column, figure));
  return Object.entries(DERIVATIONS).find(([, derivation]) => fits(derivation))?.[0];
}

/** Such rows stand first or last. */
function derivedIn(rows: readonly ResultRecord[], fewestGames: number): [ResultRecord, string][] {
  const withDerivations = (suspects: readonly ResultRecord[], others: readonly ResultRecord[]) =>
    suspects.flatMap((row): [ResultRecord, string][] => {
      const derivation = derivationOf(row, others, fewestGames);
      return derivation ? [[row, derivation]] : [];
    });
  for (let count = MOST_AT_THE_END; count > 0; count--) {
    const found = withDerivations(rows.slice(-count), rows.slice(0, -count));
    if (found.length === count) return found;
  }
  return withDerivations(rows.slice(0, 1), rows.slice(1));
}

const hasGames = ({ leftOutAs, scores }: ResultRecord): boolean =>
  !leftOutAs && scores.length > 1 && scores.some(Boolean);

/** What each such row holds, of the whole table or of its team. */
export function derivedRows(records: readonly ResultRecord[]): Map<ResultRecord, string> {
  const rows = records.filter(hasGames);
  const nights = groupsOf(rows, ({ facts }) => nightKey(facts));
  const teams = groupsOf(rows, ({ facts }) => `${nightKey(facts)}\t${facts?.team}`);
  const found = [
    ...[rows, ...nights].flatMap((own) => derivedIn(own, FEWEST_GAMES.ofNight)),
    ...teams.flatMap((own) => derivedIn(own, FEWEST_GAMES.ofTeam)),
  ];
  // A name that bowls on another night is a bowler's.
  const derived = new Map(found);
  const bowlers = new Set(rows.flatMap((row) => (derived.has(row) ? [] : nameKey(row.name))));
  return new Map(found.filter(([{ name }]) => !bowlers.has(nameKey(name))));
}

const sizeOfTeam = (team: string | undefined, rows: readonly ResultRecord[]): number =>
  rows.filter(({ facts }) => facts?.team === team).length;

/**
 * Those at a night's end that have none of the facts of its bowlers, such as a team or an average. They would join the
 * team above them. One whose team would be the smallest without it may be a bowler after all.
 */
export function footersIn(records: readonly ResultRecord[], { isOnRoster }: RunOptions): ResultRecord[] {
  const rows = records.filter(hasGames);
  if (!rows.some(({ facts, hasOwnFacts }) => hasOwnFacts || facts?.team)) return [];
  return groupsOf(rows, ({ facts }) => nightKey(facts)).flatMap((night) => {
    const derived = new Set(derivedIn(night, FEWEST_GAMES.ofNight).map(([row]) => row));
    const lastBowler = night.findLastIndex(
      (row) => !derived.has(row) || row.hasOwnFacts || isOnRoster?.(row.name),
    );
    const bowlers = night.slice(0, lastBowler + 1);
    const footers = night.slice(lastBowler + 1);
    const team = footers[0]?.facts?.team;
    if (!team) return footers;
    const others = [...new Set(bowlers.map(({ facts }) => facts?.team))].filter((other) => other !== team);
    const isShortWithout =
      others.length > 0 && others.every((other) => sizeOfTeam(team, bowlers) < sizeOfTeam(other, bowlers));
    return isShortWithout ? [] : footers;
  });
}
