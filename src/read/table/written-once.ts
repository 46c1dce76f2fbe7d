// A name, a team, lanes or a night may be written once for several rows. One rule fills the others.
import { NIGHT, nightKey } from './facts.js';
import type { LayoutKind } from './header.js';

const OF_SOME_ROWS = ['name', 'team', 'lanes'] as const;
export type SharedRole = (typeof NIGHT | typeof OF_SOME_ROWS)[number];

/** An empty cell is undefined. */
type SharedCells = Partial<Record<SharedRole | 'time', string>>;

export interface OwnCells extends SharedCells {
  readonly hasResults: boolean;
}

const DITTO = /^(?:["”〃]|''|ditto)$/i;

/** How many filled cells have an empty one below them; none unless the column is filled by the first result. */
function groupsIn(role: SharedRole, rows: readonly OwnCells[]): number {
  const isFilled = rows.map((row) => row[role] !== undefined);
  const beginsAtTop = isFilled.slice(0, rows.findIndex(({ hasResults }) => hasResults) + 1).includes(true);
  return beginsAtTop ? isFilled.filter((filled, at) => filled && isFilled[at + 1] === false).length : 0;
}

/** How many cells say what another of their night has said. */
function repeatsIn(role: SharedRole, rows: readonly OwnCells[]): number {
  let night = '';
  const cells: string[] = [];
  for (const row of rows) {
    if (NIGHT.some((each) => row[each])) night = nightKey(row);
    if (row[role] !== undefined) cells.push(`${night} ${row[role]}`);
  }
  return cells.length - new Set(cells).size;
}

/** The columns in which an empty cell means the one above it, as a file's first rows show. */
export function rolesWrittenOnce(rows: readonly OwnCells[]): SharedRole[] {
  const continuesBowler = ({ name, hasResults }: OwnCells, at: number) =>
    hasResults && at > 0 && (name === undefined || name === rows[at - 1]?.name);
  const bowlers = rows.filter((row, at) => !continuesBowler(row, at));
  // A name that was forgotten must not give its scores to the bowler above, so it takes most names.
  const names = rows.slice(0, -1).filter(({ name }) => name !== undefined).length;
  const isWrittenOnce = (role: SharedRole) =>
    role === 'name' ? groupsIn(role, rows) > names / 2 : groupsIn(role, bowlers) > repeatsIn(role, bowlers);
  return [...NIGHT, ...OF_SOME_ROWS.filter(isWrittenOnce)];
}

/** What was written for a bowler or a team: in one round of a night, and in whichever came last. */
class Known {
  readonly #inRound = new Map<string, string>();
  readonly #last = new Map<string | undefined, string>();
  #roundWritten?: string;

  /** What is written anew in a round, and goes down its column, comes before what an earlier round said. */
  of(owner: string | undefined, round: string, above: string | undefined): string | undefined {
    const fromAbove = round === this.#roundWritten ? above : undefined;
    return this.#inRound.get(`${round}\t${owner}`) ?? fromAbove ?? this.#last.get(owner);
  }

  set(owner: string | undefined, round: string, value: string | undefined, isWritten: boolean): void {
    if (isWritten) this.#roundWritten = round;
    if (!owner || !value) return;
    this.#inRound.set(`${round}\t${owner}`, value);
    this.#last.set(owner, value);
  }
}

/** Fills the empty cells of one row after another. A bowler keeps their team, and a team its lanes. */
export function rowFiller(writtenOnce: readonly SharedRole[], kind: LayoutKind) {
  let above: SharedCells = {};
  const nights = new Set<string>();
  let teams = new Known();
  let lanesOfTeams = new Known();

  return (own: OwnCells, game: number | undefined): SharedCells => {
    const goingDown = (role: SharedRole) => (writtenOnce.includes(role) ? above[role] : undefined);
    function filled(role: SharedRole, known?: string): string | undefined {
      const cell = own[role];
      if (cell !== undefined) return DITTO.test(cell) ? above[role] : cell || undefined;
      return known ?? goingDown(role);
    }
    const [season, week, date, squad] = NIGHT.map((role) => filled(role));
    const night = nightKey({ season, week, date, squad });
    const isSameNight = night === nightKey(above);
    const time = own.time ?? (isSameNight ? above.time : undefined);
    // A row of totals holds a bowler's whole night, so a second one with no name is somebody else's.
    const mayContinueBowler = own.hasResults && (kind !== 'totals' || !isSameNight || time !== above.time);
    const name = mayContinueBowler ? filled('name') : own.name;
    if (!nights.has(night) && name !== above.name) {
      above = {};
      teams = new Known();
      lanesOfTeams = new Known();
    }
    nights.add(night);
    // A bowler may change teams between two sessions, and a team its lanes between two games.
    const session = time ?? '';
    const round = `${session} ${game}`;
    const team = filled('team', teams.of(name, session, goingDown('team')));
    const lanes = filled('lanes', lanesOfTeams.of(team, round, goingDown('lanes')));
    teams.set(name, session, team, own.team !== undefined);
    lanesOfTeams.set(team, round, lanes, own.lanes !== undefined);
    above = { season, week, date, squad, time, name, team, lanes };
    return above;
  };
}
