import type { Problems } from '../problems.js';
import type { Scoring } from '../scoring/rack.js';
import type { Register } from './register.js';

/** The file being read: the rules that hold for it, and where its players and faults go. */
export interface OpenFile {
  readonly name: string;
  readonly scoring: Scoring;
  readonly partial: boolean;
  readonly register: Register;
  readonly problems: Problems;
  /** Told now and then which line is being read. */
  readonly progress: (line: number) => void;
}
