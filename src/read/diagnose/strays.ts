import type { Fault } from '../../errors.js';
import { count, quote } from '../../text.js';
import { type BallLog, NOBODY } from '../ball-log.js';
import { nearest } from '../names.js';
import type { Player } from '../players.js';
import { type OpenFile, reject, warn } from '../open-file.js';

const MOST_STRAY_BALLS = 2;
const FEWEST_REGULAR_BALLS = 6;
/** Each stray is compared with each regular, so both lists are bounded. */
const MOST_COMPARED = 200;

/**
 * Reports players with a ball or two whose name is close to a regular's. Gives the id of the regular
 * for each, where the regular has trouble that those balls may explain.
 */
export function findStrays(
  file: OpenFile,
  log: BallLog,
  troubled: ReadonlyMap<Player, unknown>,
): Map<number, number> {
  const owners = new Map<number, number>();
  const { partial } = file;
  const { players, doubtful } = file.register;
  const ballsOf = (player: Player) => log.entriesOf(player.id, FEWEST_REGULAR_BALLS).length;
  const isStray = (player: Player) =>
    player.file === file.name && !doubtful.has(player) && ballsOf(player) <= MOST_STRAY_BALLS;
  const strays = (partial ? players : [...troubled.keys()]).filter(isStray).slice(0, MOST_COMPARED);
  if (strays.length === 0) return owners;
  const regulars = [...new Set([...troubled.keys(), ...players])]
    .filter((player) => ballsOf(player) >= FEWEST_REGULAR_BALLS)
    .slice(0, MOST_COMPARED);
  const names = regulars.map((player) => player.name);

  for (const stray of strays) {
    const name = nearest(stray.name, names);
    const regular = regulars.find((player) => player.name === name);
    if (!regular) continue;
    const fault: Fault = {
      code: 'stray-name',
      player: undefined,
      message: `${quote(stray.name)} has only ${count(ballsOf(stray), 'ball')}, and is probably a typo`,
      hint: `Did you mean ${regular.name}?`,
    };
    // In a night that is still going on, a late arrival looks just the same.
    if (partial && !troubled.has(regular)) warn(file, fault, stray.line);
    else {
      reject(file, fault, stray.line, stray);
      doubtful.add(regular);
      owners.set(stray.id, troubled.has(regular) ? regular.id : NOBODY);
    }
  }
  return owners;
}
