// Two files of one night may hold the same games, as when one was printed before the night was over.
import type { Fault } from '../../errors.js';
import { groupsOf } from '../../lists.js';
import { settingCells } from '../../suggestions.js';
import { allOf } from '../../text.js';
import type { RecordedGame } from '../players.js';
import type { ReadFile, Reading } from '../reading.js';
import { nightKey } from '../table/facts.js';
import { unlessConfirmed } from './confirmed.js';

/** One score may be the same by chance. */
const FEWEST_REPEATED = 3;

const keyOf = ({ record, number }: RecordedGame): string => `${nightKey(record?.facts)} ${number}`;

/** The file's games of totals, each with any that an earlier file has for that bowler, night and number. */
function withOriginals(file: ReadFile, { players, files }: Reading) {
  const earlier = new Set(files.slice(0, files.indexOf(file)).map(({ name }) => name));
  return players.flatMap(({ games }) => {
    const originals = new Map(
      games.filter((game) => earlier.has(game.file)).map((game) => [keyOf(game), game]),
    );
    const own = games.filter((game) => game.file === file.name && originals.size > 0);
    return own.map((game) => ({ game, original: originals.get(keyOf(game)) }));
  });
}

/** They no longer hold once the game is emptied. */
function sumsBeside({ file, line }: RecordedGame, { files }: Reading) {
  const { sums = [] } = files.find(({ name }) => name === file)?.layout?.header ?? {};
  return sums.map((column) => ({ file, line, column }));
}

export function overlappingFile(file: ReadFile, reading: Reading): Fault[] {
  const { header } = file.layout ?? {};
  const isFirstOrACopy =
    reading.files.find(({ text }) => text === file.text) !== file || reading.files[0] === file;
  if (header?.kind !== 'totals' || isFirstOrACopy) return [];
  const timesSame = (pairs: ReturnType<typeof withOriginals>) =>
    pairs.filter(({ game, original }) => game.score === original?.score).length;
  const columns = groupsOf(withOriginals(file, reading), ({ game }) => game.column).filter(
    (own) => timesSame(own) > own.length / 2,
  );
  if (timesSame(columns.flat()) < FEWEST_REPEATED) return [];
  // One that differs has been corrected since, and must not count twice either.
  const repeated = columns.flat().flatMap(({ original }) => original ?? []);
  const headed = columns.flatMap(([{ game }]) => header.columns[game.column ?? -1] ?? []);
  const games = `${headed.length > 1 ? 'games' : 'game'} ${allOf(headed.map(({ number }) => String(number)))}`;
  const doubt: Fault = {
    code: 'repeated-results',
    line: header.row.line || undefined,
    message: `the scores of ${games} are in ${repeated[0]?.file} too, and both are counted`,
    topic: 'fileTwice',
    hint: 'Give only the fuller file, or empty those games in one of them.',
    suggestions: settingCells(
      `Count only those in ${file.name}`,
      [...repeated, ...repeated.flatMap((game) => sumsBeside(game, reading))],
      '',
    ),
  };
  return unlessConfirmed(
    file.options,
    `${games} came out the same twice`,
    doubt,
    'If they were bowled twice',
  );
}
