import type { Fault } from '../errors.js';
import type { Problems } from '../problems.js';
import type { Scoring } from '../scoring/rack.js';
import type { Player } from './players.js';
import type { Register } from './register.js';

/** The file being read: the rules that hold for it, and where its players and faults go. */
export interface OpenFile {
  readonly name: string;
  readonly scoring: Scoring;
  readonly partial: boolean;
  readonly register: Register;
  readonly problems: Problems;
  /** Takes what `check --explain` should say of the file. */
  readonly notes?: string[];
  /** Told now and then which line is being read or checked. */
  readonly progress: (line: number) => void;
}

export const PARTIAL_HINT = 'Add the missing balls, or give --partial to score games in progress.';

/** Reports a mistake on a line, and stops trusting the games of the player who made it. */
export function reject(file: OpenFile, fault: Fault, line: number, player?: Player): void {
  if (player) file.register.doubtful.add(player);
  file.progress(line);
  file.problems.report({ file: file.name, line, player: player?.name, ...fault });
}

export function warn(file: OpenFile, fault: Fault, line: number, player?: Player): void {
  file.problems.report({
    severity: 'warning',
    file: file.name,
    line,
    ...(player && { player: player.name }),
    ...fault,
  });
}
