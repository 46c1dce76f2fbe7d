// The file being read: the rules that hold for it, and where its players and faults go.
import { type Code, type Fault, isFault, severityOf } from '../errors.js';
import { MOST_ERRORS_SHOWN_APART, type Problems } from '../problems.js';
import type { Scoring } from '../scoring/rack.js';
import { columnOf } from './cells.js';
import type { Layout } from './layout/index.js';
import { LINES_BETWEEN_PROGRESS, MOST_KEPT } from './limits.js';
import { nameKey } from './names.js';
import type { RunOptions } from './options.js';
import type { Origin, Player } from './players.js';
import { isTooLongForAName, MAX_NAME_LENGTH, parseName } from './schemas.js';

const LONG_REMARK: Fault = {
  code: 'bad-name',
  message: `where a name should stand, this line has a text of over ${MAX_NAME_LENGTH} characters`,
  topic: 'longRemark',
  hint: 'If it is a remark, start it with "# ". If it is a name, shorten it.',
};

/** A name that is written otherwise than it first was. */
export interface Respelling extends Origin {
  readonly name: string;
  readonly player: Player;
}

/** Everyone that the files of a run have named so far. */
export class Register {
  readonly players: Player[] = [];
  /** Each at its first line. */
  readonly respellings: Respelling[] = [];
  readonly bySpelling = new Map<string, Player>();
  readonly #byKey = new Map<string, Player>();
  #kept = 0;

  /** Takes a valid name in a spelling that is new. The player may be new too. */
  enter(name: string, file: string, line: number): Player {
    const key = nameKey(name);
    const player = this.#byKey.get(key) ?? { id: this.players.length, name, file, line, games: [] };
    if (this.#byKey.has(key)) this.respellings.push({ name, player, file, line });
    else this.players.push(player);
    this.#byKey.set(key, player);
    this.bySpelling.set(name, player);
    return player;
  }

  /** Counts games and sums that must be held in memory beside the players. */
  keep(amount: number): void {
    this.#kept += amount;
  }

  get overflows(): boolean {
    return this.players.length + this.#kept > MOST_KEPT;
  }
}

export class OpenFile {
  readonly partial: boolean;
  /** Half of all balls follow one of the same player's, which spares a look-up. */
  #lastNamed?: Player;
  /** Who came after each player last time, by id. Players take turns, so that spares most other look-ups. */
  readonly #followers: (Player | undefined)[] = [];
  #rows = 0;
  readonly #errors = new Map<Code, number>();
  /** Those of the rows up to `lastSampled`, which show whether the file was taken for the right layout. */
  readonly firstFaults: Fault[] = [];
  lastSampled = 0;
  /** Once it is known. */
  layout?: Layout;

  constructor(
    readonly name: string,
    readonly scoring: Scoring,
    readonly options: RunOptions,
    readonly register: Register,
    private readonly problems: Problems,
  ) {
    this.partial = options.partial ?? false;
  }

  report(fault: Fault, line = fault.line, player?: Player): void {
    const isSlipOfItsOwn = fault.frame !== undefined || severityOf(fault) === 'warning';
    if (!isSlipOfItsOwn) this.#errors.set(fault.code, (this.#errors.get(fault.code) ?? 0) + 1);
    const column = this.layout && columnOf(fault, this.layout);
    const placed = this.problems.report({ player: player?.name, ...fault, file: this.name, line, column });
    if (line !== undefined && line <= this.lastSampled) this.firstFaults.push(placed);
  }

  /** Tells of progress, and whether there is room to read on. */
  goesOnAt(line: number): boolean {
    this.#rows++;
    if (line % LINES_BETWEEN_PROGRESS === 0) this.options.onProgress?.(this.name, line);
    return !this.register.overflows;
  }

  /** Where most rows fail alike, the cause is one. */
  close(): void {
    for (const [code, count] of this.#errors)
      if (count > Math.max(MOST_ERRORS_SHOWN_APART, this.#rows / 2))
        this.problems.sumUp(this.name, code, count);
  }

  /** Nothing if the name is refused. zod is asked once about each spelling. */
  playerNamed(name: string, line: number): Player | undefined {
    const last = this.#lastNamed;
    if (name === last?.name) return last;
    const follower = last && this.#followers[last.id];
    this.#lastNamed = name === follower?.name ? follower : this.register.bySpelling.get(name);
    if (last) this.#followers[last.id] = this.#lastNamed;
    if (this.#lastNamed) return this.#lastNamed;
    const valid = isTooLongForAName(name) ? LONG_REMARK : parseName(name);
    if (!isFault(valid)) return this.register.enter(valid, this.name, line);
    this.report(valid, line);
    return undefined;
  }
}
