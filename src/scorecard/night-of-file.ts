// The players of a result file as a night, with what the file's other columns and the scorecard's remarks add.
import { dequal } from 'dequal/lite';
import * as z from 'zod/mini';
import { range } from '../lists.js';
import { holderIn } from '../match/places.js';
import { nameKey } from '../read/names.js';
import type { Player, RecordedGame } from '../read/players.js';
import type { Reading } from '../read/reading.js';
import { unquote } from '../read/text/rows.js';
import { entrantsOf } from '../scoreboard/from-files.js';
import type { ScoreFacts } from '../scoreboard/scores.js';
import { gameNumbers } from '../scoring/game-numbers.js';
import { parseJson } from '../text.js';
import { stateScore } from './actions.js';
import { REMARKS } from './download.js';
import { markedScoreOf } from './figures.js';
import { followsTheRules } from './invariants.js';
import { inPlaces, type LoosePlayer, loosePlayerSchema, withTurnAfterLastBall } from './loose-nights.js';
import { leagueNameOf, playerNamed, progress, withPlayer } from './night.js';
import {
  type Delivery,
  deliverySchema,
  type KeptCells,
  listedBowler,
  type Night,
  setUpSchema,
  upSchema,
} from './schemas.js';

/** Downloads of release 4 and before have no lineups, and say of each player which games they missed. */
const nightRemark = z.extend(
  z.partial(z.omit(setUpSchema, { scoring: true, players: true }), { lineups: true }),
  {
    up: upSchema,
  },
);
const playerRemark = z.extend(loosePlayerSchema, { balls: z.optional(z.array(deliverySchema)) });

/** A spreadsheet saves a remark as a cell: in quotes, and with empty cells after it. */
export const asRemark = (line: string): string => unquote(line.replace(/[\t,;]+$/, ''));

const remarksIn = <Value>(lines: readonly string[], start: string, schema: z.ZodMiniType<Value>): Value[] =>
  lines
    .map(asRemark)
    .flatMap((line) => (line.startsWith(start) ? (parseJson(schema, line.slice(start.length)) ?? []) : []));

type PlayerRead = Pick<Player, 'name' | 'games' | 'marked'>;

const isAbout = (remark: LoosePlayer, name: string): boolean =>
  nameKey(leagueNameOf(remark)) === nameKey(name);

/** In the order of the remarks, which also name those who count for nothing and so have no row. */
function inOrderOfRemarks(read: readonly Player[], remarks: readonly LoosePlayer[]): PlayerRead[] {
  const isVacancy = ({ games, marked }: Player) =>
    games.length === 0 && marked?.every(({ kind }) => kind === 'vacancy');
  const players = read.filter((player) => remarks.length === 0 || !isVacancy(player));
  const rowsOf = (remark: LoosePlayer) => players.find(({ name }) => isAbout(remark, name));
  if (players.some((player) => !remarks.some((remark) => rowsOf(remark) === player))) return players;
  return remarks.map((remark) => rowsOf(remark) ?? { name: leagueNameOf(remark), games: [] });
}

function deliveriesIn({ frames }: RecordedGame, player: number, game: number): Delivery[] {
  return frames.flatMap(({ balls, splits = [] }, index) => {
    const address = { player, game, frame: index + 1 };
    return balls.map((ball, at) => ({ ...address, ball, split: splits.includes(at) || undefined }));
  });
}

export const cellsOf = ({ night, lanes, team, average, handicap }: ScoreFacts): KeptCells => ({
  Season: night.season,
  Week: night.week,
  Date: night.date,
  Lanes: lanes,
  Team: team,
  Avg: average?.toString(),
  Hdcp: handicap?.toString(),
});

/** For a file that is no download. A game that a player missed has the cells of their next. */
function withKeptCells(night: Night, reading: Reading): Night {
  const listed = entrantsOf(reading);
  const players = night.players.map((player, index) => {
    const { games = [], scores = [] } = listed[index] ?? {};
    const numbers = gameNumbers(games);
    const cells = range(numbers.at(-1) ?? 1).flatMap((game) => {
      const row = scores[numbers.findIndex((number) => number > game)] ?? scores[games.length];
      return row ? cellsOf(row) : [];
    });
    return cells.length > 0 ? { ...player, cells } : player;
  });
  const dates = new Set(players.flatMap(({ cells = [] }) => cells.map(({ Date }) => Date)));
  const date = dates.size === 1 ? z.iso.date().safeParse([...dates][0]).data : undefined;
  return { ...night, date, players };
}

/** The rows have the last word on a marked score. Nothing if one has pins, and stands where the night has no such score. */
function withMarkedScores(night: Night, read: PlayerRead[]): Night | undefined {
  let next = night;
  for (const { name, marked = [] } of read) {
    const player = playerNamed(night, name);
    for (const { kind, pins, number = 1 } of marked) {
      const own = markedScoreOf(next, player, number - 1);
      if (pins === undefined || (own?.kind === kind && own.pins === pins)) continue;
      if (own?.kind !== kind) return undefined;
      next =
        kind === 'injured'
          ? stateScore(next, player, number - 1, pins)
          : withPlayer(next, player, () => ({ absentScore: pins }));
    }
  }
  return next;
}

/** Nothing if the file has a score whose balls it does not give. */
export function nightOf(reading: Reading, lines: readonly string[]): Night | undefined {
  const { scoring } = reading;
  const [stated] = remarksIn(lines, REMARKS.night, nightRemark);
  const remarks = remarksIn(lines, REMARKS.player, playerRemark);
  const read = inOrderOfRemarks(reading.players, remarks);
  const numbered = read.map(({ games }) => gameNumbers(games).map((number) => number - 1));
  const game = Math.max(stated?.game ?? 0, ...numbered.flat());
  const underWay = read.some(({ games }) => games.at(-1)?.complete === false);

  const entries = read.map(({ name, games }, player): { entry: LoosePlayer; balls: Delivery[] } => {
    const gameAt = (number: number) => games[numbered[player]?.indexOf(number) ?? -1];
    const open = range(game + 1).filter((number) => !gameAt(number)?.complete);
    const balls = games.flatMap((each, at) => deliveriesIn(each, player, numbered[player]?.[at] ?? at));
    const remark = remarks.find((each) => isAbout(each, name));
    const { balls: noted = [], ...known } = remark ?? {};
    const withNoRow = noted.filter((ball) => !gameAt(ball.game)).map((ball) => ({ ...ball, player }));
    // With no word from the scorecard, a last game that is unfinished goes on, and so does the lane's.
    const goesOn = (number: number) =>
      gameAt(number) ? gameAt(number) === games.at(-1) : number === game && (underWay || games.length === 0);
    const isToBowl = (number: number) =>
      stated?.lineups?.some(({ places }) =>
        places.some((place) => dequal(holderIn(place, number), { bowls: remark?.name })),
      );
    const missed =
      remark?.missed?.filter((number) => number > game || open.includes(number)) ??
      open.filter((number) => !(remark && stated?.lineups ? isToBowl(number) : goesOn(number)));
    return {
      entry: { ...known, name: remark?.listedAs ? remark.name : name, missed },
      balls: [...balls, ...withNoRow],
    };
  });

  const players = entries.map(({ entry }) => entry);
  const balls = entries
    .flatMap((each) => each.balls)
    .sort((a, b) => progress(a) - progress(b) || a.player - b.player);
  const { date, lineups, up } = stated ?? {};
  const others = remarksIn(lines, REMARKS.others, z.array(listedBowler)).flat();
  const match = stated?.match?.others ? { ...stated.match, others } : stated?.match;
  const ofRows = inPlaces({ scoring, date, match, players, game, balls });
  // The rows may have been edited so that the stated lineups no longer fit them.
  const asStated = lineups && { ...ofRows, lineups };
  const placed = asStated && followsTheRules({ ...asStated, up: undefined }) ? asStated : ofRows;
  const night =
    placed === asStated && followsTheRules({ ...placed, up })
      ? { ...placed, up }
      : withTurnAfterLastBall(placed);
  if (!followsTheRules(night)) return undefined;
  return withMarkedScores(stated ? night : withKeptCells(night, reading), read);
}
