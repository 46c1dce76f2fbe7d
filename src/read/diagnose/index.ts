// Says why the balls of some players make no games, with one message for each mistake.
import { type BallLog, NOBODY } from '../ball-log.js';
import { FILLER_DROPPED } from '../marks.js';
import type { OpenFile } from '../open-file.js';
import type { Player } from '../players.js';
import { Diagnosis } from './diagnosis.js';
import { findStrays, misnamedBall } from './stray-names.js';

/** A player's balls end with a filler, or in mid-game, or hold one that cannot be. */
export type Trouble = 'filler' | 'unfinished' | 'broken';

export function reportTrouble(file: OpenFile, log: BallLog, troubled: ReadonlyMap<Player, Trouble>): void {
  const misnamed = misnamedBall(file, log, [...troubled.keys()]);
  if (misnamed) return file.report(misnamed);
  const { name, partial, register } = file;
  const everyone = [...new Set([...troubled.keys(), ...register.players])];
  const owners = new Map<number, number>();
  for (const { stray, regular, fault } of findStrays(
    name,
    log,
    partial ? everyone : [...troubled.keys()],
    everyone,
  )) {
    // In a night that is still going on, a stray who explains no trouble may have come late.
    if (partial && !troubled.has(regular)) continue;
    file.report(fault);
    owners.set(stray.id, troubled.has(regular) ? regular.id : NOBODY);
  }
  if (owners.size > 0) log.reassign(owners);

  const diagnosis = new Diagnosis(file, log);
  for (const [player, trouble] of troubled) {
    if (trouble !== 'filler') diagnosis.report(player);
    else if (!diagnosis.reportSlipBehindFiller(player))
      file.report(FILLER_DROPPED, log.lineAt(log.lastOf(player.id)), player);
  }
}
