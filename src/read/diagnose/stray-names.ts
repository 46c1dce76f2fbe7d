import type { Fault } from '../../errors.js';
import { count, quote } from '../../text.js';
import type { BallLog } from '../ball-log.js';
import { nearest } from '../names.js';
import type { Player } from '../players.js';

const MOST_STRAY_BALLS = 2;
const FEWEST_REGULAR_BALLS = 6;
/** Each stray is compared with each regular, so both lists are bounded. */
const MOST_COMPARED = 200;

/** The suspects who have only a ball or two, under a name that is close to a regular's. */
export function findStrays(
  file: string,
  log: BallLog,
  suspects: readonly Player[],
  everyone: readonly Player[],
): { stray: Player; regular: Player; fault: Fault }[] {
  const entriesOf = (player: Player) => log.entriesOf(player.id, FEWEST_REGULAR_BALLS);
  const isStray = (player: Player) =>
    player.file === file &&
    entriesOf(player).length <= MOST_STRAY_BALLS &&
    entriesOf(player).every((entry) => log.ballAt(entry) !== undefined);
  const strays = suspects.filter(isStray).slice(0, MOST_COMPARED);
  if (strays.length === 0) return [];
  const regulars = everyone
    .filter((player) => entriesOf(player).length >= FEWEST_REGULAR_BALLS)
    .slice(0, MOST_COMPARED);
  const names = regulars.map((player) => player.name);
  return strays.flatMap((stray) => {
    const regular = regulars[names.indexOf(nearest(stray.name, names) ?? '')];
    if (!regular) return [];
    const message = `${quote(stray.name)} has only ${count(entriesOf(stray).length, 'ball')}, and is probably a typo`;
    const hint = `Did you mean ${regular.name}?`;
    return { stray, regular, fault: { code: 'stray-name', file, line: stray.line, message, hint } };
  });
}
