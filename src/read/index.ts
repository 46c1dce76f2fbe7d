// Result files to players and their games.
import { type Fault, isFault } from '../errors.js';
import { checkScoring } from '../scoring/game.js';
import type { Scoring } from '../scoring/rack.js';
import { count } from '../text.js';
import { ballReader } from './lines/balls.js';
import { decode, MAX_INPUT_BYTES, tooLarge } from './text/decode.js';
import { type Entry, headedEntry, plainEntry } from './layout/result-line.js';
import { gameReader, totalsReader } from './lines/games.js';
import { decideLayout, headingsOf, type Layout } from './layout/decide.js';
import { type Player, Players } from './players.js';
import type { Problems } from '../problems.js';
import { type Reading, reject } from './lines/reader.js';
import { eachRow, type RowVisitor, SEPARATORS } from './text/rows.js';

export interface Source {
  /** Names the file in messages. */
  readonly name: string;
  /** Text, or the bytes of a text file or an .xlsx workbook. */
  readonly content: string | Uint8Array;
}

export interface ReadOptions {
  readonly scoring?: Scoring;
  /** Unfinished games are fine. */
  readonly partial?: boolean;
  /** Every player must have exactly this many games. */
  readonly games?: number;
  /** For bytes with no byte-order mark. */
  readonly encoding?: string;
}

type Progress = (file: string, line: number) => void;

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

const EMPTY: Fault = {
  code: 'empty-file',
  message: 'the file holds no results',
  hint: 'Check that it is the right file, and that it was saved.',
};

/** Short lines that each need an object could fill the memory well within the limit on bytes. */
const MOST_KEPT = 1_200_000;

const TOO_MANY: Fault = {
  code: 'too-large',
  message: 'the file holds more than the limit of 1.2 million players, games and totals',
  hint: 'Split it into smaller files, and score them one by one.',
};

export const isWorkbook = (content: Source['content']): content is Uint8Array =>
  typeof content !== 'string' && ZIP_SIGNATURE.every((byte, at) => content[at] === byte);

async function textOf({ content }: Source, encoding?: string): Promise<string | Fault> {
  if (!isWorkbook(content)) return decode(content, encoding);
  const { workbookText } = await import('./text/workbook.js');
  return workbookText(content);
}

function entryOf(row: readonly string[], { separator, kind, header }: Layout): Entry | Fault {
  if (header) return headedEntry(row, separator, header);
  if (row.length > 1) return plainEntry(row, separator, kind);
  const name = SEPARATORS[separator];
  const hint = `Each line of this file is a name, a ${name}, then ${kind === 'ball' ? 'a pinfall' : 'a game'}. Start a remark with "# ".`;
  return { code: 'bad-line', message: `this line has no ${name} in it`, hint };
}

function repeatsHeader(row: readonly string[], { separator, header }: Layout): boolean {
  const headings = header && headingsOf(row, separator);
  return (
    header?.columns.every(({ heading }, at) => heading === headings?.[at]?.replace(/^\ufeff/, '')) ?? false
  );
}

/** The sum that a spreadsheet keeps below its players. A row that holds marks is a player's. */
const isRowOfTotals = ({ name, values }: Entry, { kind }: Layout): boolean =>
  /^(?:team |grand )?totals?$/i.test(name) && !(kind === 'game' && values.some(Boolean));

function readText(text: string, reading: Reading, players: Players): void {
  const { file, problems } = reading;
  const layout = decideLayout(text, reading.partial);
  if (isFault(layout)) return problems.error({ file, ...layout });
  const skip = (line: number, what: string) =>
    problems.warning({
      code: 'skipped-line',
      file,
      line,
      message: `skipped this line as ${what}`,
      hint: 'Start it with "# " if that is right.',
    });
  for (const line of layout.doubtfulTitles) skip(line, 'a title');

  const reader =
    layout.kind === 'ball'
      ? ballReader(reading, layout, text, players)
      : (layout.kind === 'game' ? gameReader : totalsReader)(reading, layout);
  let empty = true;
  let kept = 0;
  const overflows = () => players.all.length + kept > MOST_KEPT;
  const row: RowVisitor['row'] = (cells, line) => {
    if (line <= layout.top || overflows() || (!isFault(cells) && repeatsHeader(cells, layout))) return;
    empty = false;
    const entry = isFault(cells) ? cells : entryOf(cells, layout);
    if (isFault(entry)) {
      reject(reading, entry, line);
      return reader.lose?.(line);
    }
    if (layout.header && isRowOfTotals(entry, layout)) return skip(line, 'a row of totals');
    kept +=
      (entry.figures?.length ?? 0) +
      (layout.kind === 'ball' ? 0 : layout.kind === 'game' ? 1 : entry.values.length);
    const player = players.named(entry.name, file, line);
    if (player) reader.read(player, entry, line);
    else if (player === undefined) reader.lose?.(line);
  };
  players.expectAnyone();
  eachRow(text, layout.separator, { row, familiarLine: reader.familiarLine, progress: reading.progress });
  if (overflows()) return problems.error({ file, ...TOO_MANY });
  reader.finish?.();
  if (empty) problems.error({ file, ...EMPTY });
}

function checkGameCount(players: readonly Player[], wanted: number, problems: Problems): void {
  // An error that belongs to no player may hide anybody's game.
  if (problems.shown().some(({ severity, player }) => severity === 'error' && !player)) return;
  for (const player of players) {
    const { games, name, doubtful } = player;
    if (doubtful || games.length === wanted) continue;
    const { file, line } = games[wanted] ?? games.at(-1) ?? player;
    const message = `${count(games.length, 'game')}, but every player must have ${wanted}`;
    const hint = 'Look for a missing or doubled game, or for a name spelt in two ways.';
    problems.error({ code: 'game-count', file, line, player: name, message, hint });
  }
}

/** The players in order of first appearance. Their games can be trusted only if no error was added to `problems`. */
export async function readPlayers(
  sources: readonly Source[],
  options: ReadOptions,
  problems: Problems,
  progress?: Progress,
): Promise<Player[]> {
  const players = new Players(problems);
  const settings = { scoring: checkScoring(options.scoring), partial: options.partial ?? false, problems };
  let size = 0;
  for (const source of sources) {
    const file = source.name;
    size += source.content.length;
    const text = size > MAX_INPUT_BYTES ? tooLarge('the input') : await textOf(source, options.encoding);
    if (isFault(text)) problems.error({ file, ...text });
    else {
      problems.open(file, text);
      readText(text, { ...settings, file, progress: (line) => progress?.(file, line) }, players);
    }
    if (size > MAX_INPUT_BYTES) break;
  }
  const anyGame = players.all.some((player) => player.games.length > 0);
  if (!anyGame && problems.counts.error === 0) problems.error({ file: sources[0]?.name, ...EMPTY });
  if (options.games !== undefined) checkGameCount(players.all, options.games, problems);
  return players.all;
}
