import { isFault } from '../../errors.js';
import type { ResultLine } from '../layout/result-line.js';
import type { OpenFile } from '../open-file.js';
import type { Player } from '../players.js';
import { parseName } from '../schemas.js';
import type { Shortcut } from '../text/rows.js';
import { seatOf } from './score-cell.js';

/** Takes the lines of one layout, and adds their games to the players. */
export interface LineReader {
  readonly read: (result: ResultLine, line: number) => void;
  /** Told of a line that was reported, and whose player is not known. */
  readonly lose?: (line: number) => void;
  readonly finish?: () => void;
  readonly shortcut?: Shortcut;
}

/** Validates each line's name, and hands on the lines that have a player. */
export function withPlayer(
  { name: file, register }: OpenFile,
  read: (player: Player, result: ResultLine, line: number) => void,
): LineReader['read'] {
  return (result, line) => {
    const name = parseName(result.name);
    if (isFault(name)) return void register.refuse(result.name, name, file, line);
    const player = register.enter(name, file, line);
    if (result.facts?.lanes) player.seat ??= seatOf(result);
    read(player, result, line);
  };
}
