// A result file as a night, read by the command's own reader.
import * as z from 'zod/mini';
import { parseJson } from '../json.js';
import { isFault } from '../errors.js';
import { linesOf } from '../lines.js';
import { range } from '../numbers.js';
import { Problems } from '../problems.js';
import { LONGEST_TURN } from '../read/diagnose/turns.js';
import { readAll } from '../read/index.js';
import type { Reading } from '../read/reading.js';
import type { Wording } from '../remedies.js';
import { scoringLine } from '../read/stated-scoring.js';
import { nameKey } from '../read/names.js';
import type { RecordedGame } from '../read/players.js';
import { decode } from '../read/text/decode.js';
import type { Source } from '../read/text/source.js';
import { gameNumbers } from '../scoring/game-numbers.js';
import type { Scoring } from '../scoring/rack.js';
import { REMARKS } from './download.js';
import { type Delivery, MOST_GAMES, MOST_PLAYERS, type Night, type NightPlayer } from './night.js';
import { lineupSchema, playerSchema } from './storage.js';

export interface Opened {
  /** None if the file is refused. */
  readonly night?: Night;
  /** The command's. */
  readonly messages: string;
  /** It reads as unfinished, but a doubled line would explain that too. */
  readonly doubtful?: boolean;
}

const MOST_LINES_TRIED = 500;

/** The page has no options. What a file can say for itself is the only remedy. */
const onThePage: Wording = ({ scoring }) =>
  scoring && `start the file with the line "${scoringLine(scoring)}", in place of any other such line.`;

async function read(source: Source, usualScoring: Scoring, partial: boolean) {
  const problems = new Problems(false, onThePage);
  const results = await readAll([source], { usualScoring, partial, mayBeBlank: true }, problems);
  return { ...results, problems, legal: problems.counts.error === 0 };
}

/** Whether the night is whole without one of two equal lines. Where players take turns, the turns must show it too. */
async function hasDoubledLine(
  lines: readonly string[],
  { players, scoring }: Reading,
  problems: Problems,
): Promise<boolean> {
  const [first, second] = players;
  const takesTurns = first && second && second.line - first.line <= LONGEST_TURN;
  if (takesTurns && !problems.faults().some(({ turnTooLong }) => turnTooLong)) return false;
  const doubled = range(lines.length).filter((at) => lines[at]?.trim() && lines[at] === lines[at - 1]);
  for (const at of doubled.slice(0, MOST_LINES_TRIED)) {
    if ((await read({ name: '', content: lines.toSpliced(at, 1).join('\n') }, scoring, false)).legal)
      return true;
  }
  return false;
}

function deliveriesIn({ frames }: RecordedGame, player: number, game: number): Delivery[] {
  return frames.flatMap(({ balls, splits }, index) =>
    balls.map((ball, at) => ({
      player,
      game,
      frame: index + 1,
      ball,
      split: splits?.includes(at) || undefined,
    })),
  );
}

function nightOf({ players: read, scoring }: Reading, lines: readonly string[]): Night {
  const remarks = <Value>(start: string, schema: z.ZodMiniType<Value>) =>
    lines.flatMap((line) =>
      line.startsWith(start) ? (parseJson(schema, line.slice(start.length)) ?? []) : [],
    );
  const [stated] = remarks(REMARKS.night, z.omit(lineupSchema, { scoring: true, players: true }));
  const noted = remarks(REMARKS.player, playerSchema);
  const numbered = read.map(({ games }) => gameNumbers(games).map((number) => number - 1));
  const game = Math.max(stated?.game ?? 0, ...numbered.flat());
  const underWay = read.some(({ games }) => games.at(-1)?.complete === false);
  const players = read.map(({ name, games }, index): NightPlayer => {
    const gameAt = (number: number) => games[numbered[index]?.indexOf(number) ?? -1];
    const open = range(game + 1).filter((number) => !gameAt(number)?.complete);
    const known = noted.find((each) => nameKey(each.name) === nameKey(name));
    if (known) return { ...known, name, missed: known.missed.filter((number) => open.includes(number)) };
    // With no word from the scorecard, a last game that is unfinished goes on, and so does the lane's.
    const goesOn = (number: number) =>
      gameAt(number) ? gameAt(number) === games.at(-1) : number === game && (underWay || games.length === 0);
    return { name, missed: open.filter((number) => !goesOn(number)) };
  });
  const balls = read.flatMap(({ games }, player) =>
    games.flatMap((each, at) => deliveriesIn(each, player, numbered[player]?.[at] ?? at)),
  );
  return {
    scoring,
    date: stated?.date,
    match: stated?.match,
    players,
    game,
    balls: balls.sort((a, b) => a.game - b.game || a.frame - b.frame || a.player - b.player),
  };
}

function whyNot({ players }: Reading): string | undefined {
  if (players.length === 0) return 'the file holds no results.';
  if (
    players.length > MOST_PLAYERS ||
    players.some(({ games }) => (gameNumbers(games).at(-1) ?? 0) > MOST_GAMES)
  )
    return `this page holds at most ${MOST_PLAYERS} players with ${MOST_GAMES} games each.`;
  const isTotal = players.some(
    ({ games, marked = [] }) =>
      games.some(({ frames }) => frames.length === 0) || marked.some(({ pins }) => pins !== undefined),
  );
  return isTotal ? 'this page needs every ball, and the file gives game totals.' : undefined;
}

/** `scoring` is for a file that states none. */
export async function fromResultFile(source: Source, scoring: Scoring): Promise<Opened> {
  const results = await read(source, scoring, true);
  const messages = results.problems.toString();
  const text = decode(source.content);
  if (!results.legal || isFault(text)) return { messages };
  const reason = whyNot(results);
  if (reason) return { messages: `${source.name}: error: ${reason}\n` };

  const lines = Array.from(linesOf(text), ({ content }) => content);
  const night = nightOf(results, lines);
  if (results.problems.shown().some(({ code }) => code === 'repeated-results'))
    return { night, messages, doubtful: true };
  const asFinished = (await read(source, scoring, false)).problems;
  const doubtful = asFinished.counts.error > 0 && (await hasDoubledLine(lines, results, asFinished));
  return doubtful ? { night, messages: asFinished.toString(), doubtful } : { night, messages };
}
