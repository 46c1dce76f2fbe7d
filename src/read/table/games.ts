// The readers of a line that holds whole games: as marks, as one score, or as a score for each game.
import { type Fault, isFault } from '../../errors.js';
import { FILLER_DROPPED } from '../filler.js';
import { ballTooMany, readMarks } from '../marks.js';
import type { OpenFile } from '../open-file.js';
import { addGame, type MarkedScore, type Player, type Seat } from '../players.js';
import { parseScore } from '../schemas.js';
import { spreadsheetSlip } from '../text/spreadsheet.js';
import type { Layout } from './layout.js';

export interface ResultLine {
  readonly line: number;
  readonly player: Player;
  readonly values: readonly string[];
  /** The game's score, on a row that has no frames. */
  readonly total?: string;
  readonly number?: number;
  readonly seat?: Seat;
}

type Reader = (lines: Iterable<ResultLine>, file: OpenFile, layout: Layout) => void;

const MARKED: readonly [MarkedScore['kind'], RegExp][] = [
  ['absent', /^(?:a|b|abs|absent|blind) ?(\d+)?$/i],
  ['vacancy', /^v ?(\d+)?$/i],
  ['injured', /^i ?(\d+)$/i],
];

export const isMarkedScore = (cell: string): boolean => MARKED.some(([, spelling]) => spelling.test(cell));

/** Adds a game's score, or a marked one, to the player. */
function addScore(cell: string, { player, line, number, seat }: ResultLine, file: string): Fault | undefined {
  const [kind, spelling] = MARKED.find(([, each]) => each.test(cell)) ?? [];
  const digits = spelling ? spelling.exec(cell)?.[1] : cell;
  const pins = digits === undefined ? undefined : parseScore(digits);
  if (isFault(pins)) return pins;
  if (kind) (player.marked ??= []).push({ kind, pins, file, line, number, seat });
  else addGame(player, { score: pins ?? 0, complete: true, frames: [], file, line, number, seat });
  return undefined;
}

const placeOf = ({ player, line }: ResultLine, { name }: OpenFile) => ({
  file: name,
  line,
  player: player.name,
});

/** A cell for each game of a night, or one cell alone. */
export const readScores: Reader = (lines, file, { header }) => {
  const numbers = header?.kind === 'totals' ? header.results.map((at) => header.columns[at]?.number) : [];
  for (const result of lines) {
    for (const [index, cell] of result.values.entries()) {
      const fault = cell && addScore(cell, { ...result, number: numbers[index] ?? result.number }, file.name);
      if (fault) file.problems.report({ ...fault, ...placeOf(result, file), game: numbers[index] });
    }
  }
};

/** What is to blame for marks that were refused, if not the marks themselves. */
function explained(
  fault: Fault,
  { player, values, line }: ResultLine,
  { name, scoring }: OpenFile,
  layout: Layout,
): Fault {
  const slip = values.map(spreadsheetSlip).find(Boolean);
  if (slip) return { code: 'bad-mark', ...slip };
  // Between spaces, the 1 of "Bowler 1" cannot be told from a ball.
  const [first, ...rest] = values;
  if (layout.separator !== ' ' || isFault(readMarks(rest, { scoring }, { file: name, line }))) return fault;
  const hint = `If the name is "${player.name} ${first}", put it in quotes, or put a tab after it.`;
  return { ...fault, hint: [fault.hint, hint].filter(Boolean).join('\n') };
}

const NO_GAME: Fault = {
  code: 'bad-line',
  message: 'this line holds no game',
  hint: 'Add the game, or delete the line.',
};

/** The marks or pin counts of one game. */
export const readGames: Reader = (lines, file, layout) => {
  const { scoring, partial, problems } = file;
  const options = { scoring, partial, cellPerFrame: layout.header?.frames !== undefined };
  /** A column for the tenth's third ball must hold something, so a filler there is no news. */
  const fillsEveryCell = layout.header?.columns.some(({ ball }) => ball !== undefined);
  /** A ball after the game's end is a filler only if its player bowls no more. */
  const fillers = new Map<Player, ResultLine>();

  function addMarks(result: ResultLine): Fault | undefined {
    const { player, values, line, number, seat } = result;
    const marked = readMarks(values, options, { file: file.name, line });
    if (isFault(marked)) return explained(marked, result, file, layout);
    if (marked.hasFiller && !fillsEveryCell) fillers.set(player, result);
    addGame(player, layout.header ? Object.assign(marked.game, { number, seat }) : marked.game);
    return undefined;
  }

  function add(result: ResultLine): Fault | undefined {
    if (result.values.some(Boolean)) return addMarks(result);
    if (result.total) return addScore(result.total, result, file.name);
    return layout.header ? undefined : NO_GAME;
  }

  for (const result of lines) {
    const filler = fillers.get(result.player);
    if (filler) problems.report({ ...ballTooMany(scoring), ...placeOf(filler, file) });
    fillers.delete(result.player);
    const fault = add(result);
    if (fault) problems.report({ ...fault, ...placeOf(result, file) });
  }
  for (const filler of fillers.values()) problems.report({ ...FILLER_DROPPED, ...placeOf(filler, file) });
};
