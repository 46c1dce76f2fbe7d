// What the options say of the files, and the files do not bear out.
import type { Fault } from '../../errors.js';
import { count, quote } from '../../text.js';
import { nameKey } from '../names.js';
import type { Reading } from '../reading.js';
import { namesColumn } from '../table/headings.js';

/** An option that changed nothing was probably mistyped. */
function unused(message: string, { files, players, options, isWhole }: Reading): Fault[] {
  const wasAllRead = players.length > 0 && players.every(isWhole);
  const hint = 'Correct the option, or leave it out.';
  return wasAllRead && !options.mayBeBlank
    ? [{ code: 'unused-option', file: files[0]?.name, message, hint }]
    : [];
}

export function unusedColumn(name: string, reading: Reading): Fault[] {
  const isFound = reading.files.some(({ layout }) =>
    layout?.header?.columns.some(({ heading }, at) => namesColumn(name, heading, at)),
  );
  return isFound ? [] : unused(`no column is headed ${quote(name)}`, reading);
}

export function unusedPlayer(player: string, reading: Reading): Fault[] {
  const isFound = reading.players.some(({ name }) => nameKey(name) === nameKey(player));
  return isFound ? [] : unused(`the file names its own players, so ${quote(player)} is not used`, reading);
}

export function* gameCount(wanted: number, { players, isWhole }: Reading): Generator<Fault> {
  for (const player of players.filter(isWhole)) {
    const { games, name } = player;
    if (games.length === wanted) continue;
    const { file, line } = games[wanted] ?? games.at(-1) ?? player;
    const message = `${count(games.length, 'game')}, but every player must have ${wanted}`;
    const hint = 'Look for a missing or doubled game, or for a name spelt in two ways.';
    yield { code: 'game-count', file, line, player: name, message, hint };
  }
}
