// What was read to a scoreboard's facts: each score's night, number and handicap, and the sheet's title.
import { groupBy, groupsOf } from '../lists.js';
import { fitsHeader } from '../read/layout/index.js';
import { nameKey } from '../read/names.js';
import { type Facts, isGame, type Played, playedBy, type Player } from '../read/players.js';
import type { ReadFile, Reading } from '../read/reading.js';
import { nightKey } from '../read/table/facts.js';
import { columnsOf } from '../read/table/headings.js';
import { cellsIfAny } from '../read/text/rows.js';
import { splitWhereNumbersStartAgain } from '../scoring/game-numbers.js';
import { printable, shorten } from '../text.js';
import { type ReadScore, settleHandicaps } from './handicaps.js';
import { type Entrant, type Score, scoreOfGame } from './scores.js';

/** Whose each score is, in the order of the files' lines. */
type Owners = ReadonlyMap<Played, Player>;

const factsOf = ({ record }: Played): Facts => record?.facts ?? {};

function ownersOf({ players, files }: Reading): Owners {
  const places = new Map(files.map(({ name }, place) => [name, place]));
  const placeOfFile = ({ file }: Played) => places.get(file) ?? 0;
  const all = players.flatMap((player) => playedBy(player).map((played) => [played, player] as const));
  return new Map(all.sort(([a], [b]) => placeOfFile(a) - placeOfFile(b) || a.line - b.line));
}

/**
 * The nights in the file's order. Where a file goes player by player, as tenpin's own do, a night that
 * the players above missed stands before the next one that they bowled too.
 */
function nightsInOrder(owners: Owners): string[] {
  const all = [...owners.keys()];
  const byPlayer = groupsOf(all, (played) => owners.get(played));
  const goesByPlayer = byPlayer.flat().every((played, index) => played === all[index]);
  const END = Symbol('after the last night');
  /** For each night, those that were put in right before it. */
  const before = new Map<string | typeof END, string[]>([[END, []]]);
  const putBefore = (next: string | typeof END, missed: readonly string[]) => {
    for (const key of missed) {
      before.get(next)?.push(key);
      before.set(key, []);
    }
  };
  for (const own of goesByPlayer ? byPlayer : [all]) {
    const missed: string[] = [];
    for (const key of new Set(own.map((played) => nightKey(factsOf(played))))) {
      if (before.has(key)) putBefore(key, missed.splice(0));
      else missed.push(key);
    }
    putBefore(END, missed);
  }
  const lastFirst: string[] = [];
  const waiting = before.get(END) ?? [];
  for (let key = waiting.pop(); key !== undefined; key = waiting.pop()) {
    lastFirst.push(key);
    for (const earlier of before.get(key) ?? []) waiting.push(earlier);
  }
  return lastFirst.reverse();
}

/** Where a bowler's numbers start again, the games run on. A team's second vacancy has the same games as its first. */
function numbersWithin(night: readonly Played[], owners: Owners, isOnlyNight: boolean): Map<Played, number> {
  const statedNumber = (played: Played) => factsOf(played).gameOfNight ?? played.number;
  const bowlerOf = (played: Played) => `${owners.get(played)?.id} ${nameKey(factsOf(played).team ?? '')}`;
  const numbered = groupsOf(night, bowlerOf).flatMap((own) =>
    splitWhereNumbersStartAgain(own, statedNumber).flatMap((part, round) =>
      part.map((played, index) => ({
        played,
        round: !isGame(played) && played.kind === 'vacancy' ? 0 : round,
        number: statedNumber(played) ?? index + 1,
      })),
    ),
  );
  // A log may count its games through the year.
  const lowest = numbered.reduce((least, { number }) => Math.min(least, number), Infinity);
  const skipped = isOnlyNight ? 0 : lowest - 1;
  const inRound = numbered.reduce((most, { number }) => Math.max(most, number), 0) - skipped;
  return new Map(numbered.map(({ played, round, number }) => [played, round * inRound + number - skipped]));
}

/** Lanes, a handicap or an average may stand on just one of a bowler's rows of a night. */
function scoresOfNight(all: readonly Played[], order: number, owners: Owners, isOnlyNight: boolean) {
  const { season, week, date } = all[0] ? factsOf(all[0]) : {};
  const night = { order, season, week, date };
  const numbers = numbersWithin(all, owners, isOnlyNight);
  return [...groupBy(all, (played) => owners.get(played))].flatMap(([owner, own]) => {
    const stated = <Role extends keyof Facts>(role: Role) =>
      own.map((played) => factsOf(played)[role]).find((value) => value !== undefined);
    const usual = { lanes: stated('lanes'), handicap: stated('handicap'), average: stated('average') };
    return own.map((played): [Played, ReadScore] => {
      const {
        team,
        lanes = usual.lanes,
        handicap = usual.handicap,
        average = usual.average,
      } = factsOf(played);
      const { file, line, record } = played;
      const facts = { file, line, night, number: numbers.get(played) ?? 1, team, lanes, handicap, average };
      const player = owner?.name ?? '';
      const score: Score = isGame(played)
        ? scoreOfGame(player, played, facts)
        : { ...facts, player, kind: played.kind, pins: played.pins };
      return [played, { score, record }];
    });
  });
}

export function entrantsOf(reading: Reading): readonly Entrant[] {
  const { players, files } = reading;
  if (!files.some(({ records }) => records?.some(({ facts }) => facts))) return players;
  const owners = ownersOf(reading);
  const nights = groupBy(owners.keys(), (played) => nightKey(factsOf(played)));
  const scores = new Map(
    nightsInOrder(owners).flatMap((key, order) =>
      scoresOfNight(nights.get(key) ?? [], order, owners, nights.size === 1),
    ),
  );
  settleHandicaps([...scores.values()]);
  return players.map((player) => ({
    name: player.name,
    games: player.games,
    scores: playedBy(player).flatMap((played) => {
      const score = scores.get(played)?.score;
      return score && (score.game || score.team) ? score : [];
    }),
  }));
}

export const MAX_TITLE_LENGTH = 200;
export const BETWEEN_TITLE_LINES = ' · ';

/** A line right above the header may only name groups of its columns, as in ",Games,,,Totals". */
const spansColumns = (cells: readonly string[]): boolean =>
  cells[0] === '' ||
  columnsOf(cells).some(({ role, heading }) => role !== 'unknown' && !/[:\d]/.test(heading));

function titleOf({ layout, records: [first] = [] }: ReadFile): string {
  if (!layout?.header) return '';
  const { header, separator, titles, top } = layout;
  if (first?.facts?.title) return first.facts.title;
  const lines = titles.flatMap((row) => {
    const { text, line } = row;
    const cells = cellsIfAny({ line, text }, separator);
    const isHeadings =
      text === header.row.text || (line === top - 1 && separator !== ' ' && spansColumns(cells));
    if (isHeadings || (separator !== ' ' && fitsHeader(row, header))) return [];
    const between = separator === ',' ? ', ' : ' ';
    return cells.filter(Boolean).join(between).replaceAll(':,', ':');
  });
  return lines.join(BETWEEN_TITLE_LINES);
}

/** Nothing if the files have several titles, since none of those would be true of the whole sheet. */
export function agreedTitle(files: readonly ReadFile[]): string | undefined {
  const [title, another] = new Set(files.map(titleOf).filter(Boolean));
  return title && !another ? printable(shorten(title.replace(/\s+/g, ' '), MAX_TITLE_LENGTH)) : undefined;
}
