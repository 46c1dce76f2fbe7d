// A change to teams and bowlers, as changes to the cells and rows of a roster.
import { UsageError } from '../../errors.js';
import { nameKey } from '../../read/names.js';
import { rewritten, type TableEdit } from '../../read/text/rewrite.js';
import { cellsIfAny, type Row } from '../../read/text/rows.js';
import type { Value } from '../../suggestions.js';
import { capitalised, keyInWords, asCell } from '../../text.js';
import type { Item, TeamItem } from '../file/roster-rows.js';
import type { Roster } from '../file/roster.js';
import { BOWLER_KEYS } from '../file/schema.js';
import type { Membership, Team } from '../model.js';
import type { Keys, Listing, NamedKeys } from './listing.js';

type Owner = 'team' | 'bowler';

/** Semicolons part former names. */
const cellOf = (value: Value | undefined): string =>
  [value ?? '']
    .flat()
    .map((each) => (typeof each === 'object' ? '' : String(each)))
    .join('; ');

export class RosterListing implements Listing {
  readonly #edits: TableEdit[] = [];
  readonly #newHeadings: string[] = [];

  constructor(private readonly roster: Roster) {}

  /** Nothing if it has not changed. */
  get text(): string | undefined {
    if (this.#edits.length === 0) return undefined;
    const { separator } = this.roster.header;
    const cellsIn = (row: Row) => cellsIfAny(row, separator);
    return rewritten(this.roster.text, this.#edits, { separator, cellsIn });
  }

  setTeam(team: Team, keys: Keys): void {
    const item = this.#itemOf(team);
    for (const [key, value] of Object.entries(keys)) {
      // A single's name and weeks are those of the bowler's own row.
      if (this.roster.singles && key in BOWLER_KEYS)
        this.#setKey(item.bowlers[0] ?? item, 'bowler', key, value);
      else if (key !== 'name') this.#setKey(item, 'team', key, value);
      else
        for (const line of item.lines)
          this.#setCell(line, this.roster.rows.teamAt ?? 0, this.#name(cellOf(value)));
    }
  }

  setBowler(place: Membership, keys: Keys): void {
    const item = this.#rowOf(place);
    for (const [key, value] of Object.entries(keys)) this.#setKey(item, 'bowler', key, value);
  }

  addTeam(team: NamedKeys, bowlers: readonly NamedKeys[]): void {
    const lines = [...this.roster.rows.teams.values()].flatMap((each) => each.lines);
    const { name, ...ofTeam } = team;
    const [first, ...others] = bowlers;
    this.#addRow(lines, name, first ?? {}, ofTeam);
    for (const bowler of others) this.#addRow(lines, name, bowler);
  }

  addBowler(team: Team | undefined, bowler: NamedKeys): void {
    if (this.roster.singles) throw new UsageError('in a league of singles, a new bowler is a new team');
    this.#addRow(team ? this.#itemOf(team).lines : [Infinity], team?.name ?? '', bowler);
  }

  removeTeam(team: Team): void {
    for (const line of this.#itemOf(team).lines) this.#edit({ set: 'line', file: '', line, to: 'nothing' });
  }

  /** A row that also says something of the team stays, without the bowler. */
  removeBowler(place: Membership): void {
    const item = this.#rowOf(place);
    const team = place.team && this.#itemOf(place.team);
    const teamsCells = Object.values(team?.cells ?? {}).flat();
    const isTeamsToo = team?.lines.length === 1 || teamsCells.some(({ line }) => line === item.line);
    if (!isTeamsToo) return this.#edit({ set: 'line', file: '', line: item.line, to: 'nothing' });
    for (const key of Object.keys(item.values)) this.#setKey(item, 'bowler', key, undefined);
  }

  #edit(edit: TableEdit): void {
    const { isWorkbook, header, origin } = this.roster;
    const toMend = `Make the change there, or save it as CSV and name that file after "roster:" in the league file`;
    if (isWorkbook)
      throw new UsageError(
        `${origin.file} is a workbook, which tenpin cannot rewrite without loss. ${toMend}`,
      );
    if (header.separator === ' ')
      throw new UsageError(
        `${origin.file} has only spaces between its cells, so tenpin cannot add to it. ${toMend}`,
      );
    this.#edits.push(edit);
  }

  #setCell(line: number, column: number, value: string): void {
    this.#edit({ set: 'cell', file: '', line, column, value });
  }

  /** In each cell that gives the key now, or else in the item's own row. */
  #setKey(item: Item, owner: Owner, key: string, value: Value | undefined): void {
    if (key === 'name') {
      for (const [column, part] of this.#nameCells(cellOf(value))) this.#setCell(item.line, column, part);
      return;
    }
    // It follows from the cells of the name.
    if (key === 'surname') return;
    const cells = item.cells[key] ?? [];
    for (const { line, column } of cells) this.#setCell(line, column, cellOf(value));
    if (cells.length === 0 && cellOf(value) !== '')
      this.#setCell(item.line, this.#columnFor(owner, key), cellOf(value));
  }

  /** Below the last of these lines. */
  #addRow(lines: readonly number[], team: string, bowler: Keys, ofTeam: Keys = {}): void {
    const { header, rows, singles } = this.roster;
    const { name, ...ofBowler } = bowler;
    const cells = new Map(this.#nameCells(cellOf(name)));
    if (rows.teamAt !== undefined) cells.set(rows.teamAt, this.#name(team));
    for (const [owner, keys] of [
      ['bowler', ofBowler],
      ['team', ofTeam],
    ] as const) {
      for (const [key, value] of Object.entries(keys)) {
        const isSinglesOwn = singles && key in BOWLER_KEYS;
        if (cellOf(value) !== '')
          cells.set(this.#columnFor(isSinglesOwn ? 'bowler' : owner, key), cellOf(value));
      }
    }
    const length = header.columns.length + this.#newHeadings.length;
    const above = Array.from({ length }, (_, at) => cells.get(at) ?? '');
    this.#edit({ set: 'line', file: '', line: Math.max(header.line, ...lines) + 1, to: { above } });
  }

  /** A column is added the first time that it is needed. */
  #columnFor(owner: Owner, key: string): number {
    const { header, rows } = this.roster;
    const known = rows.keys.findIndex((each) => each?.key === key && each.of === owner);
    if (known >= 0) return known;
    const isAmbiguous = owner === 'team' && key in BOWLER_KEYS;
    const heading = capitalised(`${isAmbiguous ? 'team ' : ''}${keyInWords(key)}`);
    if (!this.#newHeadings.includes(heading)) this.#newHeadings.push(heading);
    const column = header.columns.length + this.#newHeadings.indexOf(heading);
    this.#setCell(header.line, column, heading);
    return column;
  }

  /** Where a name takes several columns, its last word goes in the last. */
  #nameCells(name: string): [column: number, part: string][] {
    const { names } = this.roster.header;
    const words = name.split(' ');
    const parts =
      names.length > 1 && words.length > 1 ? [words.slice(0, -1).join(' '), ...words.slice(-1)] : [name];
    return names.map((column, at) => [column, this.#name(parts[at] ?? '')]);
  }

  #name(text: string): string {
    return asCell(text, this.roster.header.separator);
  }

  #itemOf({ name }: Team): TeamItem {
    const item = this.roster.rows.teams.get(nameKey(name));
    if (!item) throw new RangeError(`${name} is not in the roster`);
    return item;
  }

  #rowOf({ team, origin }: Membership): Item {
    const items = team ? this.#itemOf(team).bowlers : this.roster.rows.substitutes;
    const item = items.find(({ line }) => line === origin.line);
    if (!item) throw new RangeError(`line ${origin.line} of the roster has no bowler`);
    return item;
  }
}
