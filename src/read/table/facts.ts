// When, where and for whom a row was bowled: each cell is put to the schema of its column.
import { type Fault, isFault } from '../../errors.js';
import { dateSpeller } from '../dates.js';
import type { Facts } from '../players.js';
import {
  parseAverage,
  parseGameNumber,
  parseHandicap,
  parseLabel,
  parseLanes,
  remembering,
} from '../schemas.js';
import { isFormulaFailure } from '../text/spreadsheet.js';
import { isDash, textIn } from './columns.js';
import type { Header } from './header.js';
import { readAs, type Role } from './headings.js';

export const FACTS = [
  'season',
  'week',
  'date',
  'team',
  'lanes',
  'handicap',
  'average',
  'gameOfNight',
  'title',
] as const;

export const areSameFacts = (a: Facts | undefined, b: Facts | undefined): boolean =>
  a === b || FACTS.every((role) => a?.[role] === b?.[role]);

/** The same for all the rows of one night. */
export const nightKey = (facts: Facts | undefined): string =>
  facts ? `${facts.season ?? ''}\t${facts.week ?? ''}\t${facts.date ?? ''}` : '\t\t';

/** What people and programs write for a bowler who has no average, and so no handicap yet. */
const NONE_YET = /^(?:new|none|na|tb[ad]|\?)$/i;

/** A row's own facts, and a warning for each cell that gives none. A label that is a dash is empty text. */
export function factsReader(header: Header): (cells: readonly string[], doubts: Fault[]) => Facts {
  const spell = dateSpeller();
  const [label, lanes, gameNumber] = [
    remembering(parseLabel),
    remembering(parseLanes),
    remembering(parseGameNumber),
  ];
  const [handicap, average] = [remembering(parseHandicap), remembering(parseAverage)];
  const date = remembering((cell) => label(spell(cell)));

  return (cells, doubts) => {
    function valueOf<Value>(
      role: Role,
      parse: (cell: string) => Value | Fault,
      saysNone: (cell: string) => boolean,
    ) {
      const at = header.places[role]?.find((place) => cells[place]) ?? -1;
      const [cell, column] = [cells[at], header.columns[at]];
      if (!cell || !column) return undefined;
      const value = saysNone(cell) ? '' : parse(textIn(cell, header));
      if (!isFault(value)) return value;
      doubts.push({
        ...value,
        cause: `unread ${role}`,
        remedies: [readAs(column, 'ignore', 'To leave the column out')],
      });
      return '';
    }
    const text = (role: Role, parse = label) => valueOf(role, parse, isDash);
    function figure(role: Role, parse: typeof handicap) {
      const isNoAverage = (cell: string) => role === 'average' && isFormulaFailure(cell);
      const value = valueOf(role, parse, (cell) => isDash(cell) || NONE_YET.test(cell) || isNoAverage(cell));
      return value === '' ? undefined : value;
    }
    return {
      season: text('season'),
      week: text('week'),
      date: text('date', date),
      team: text('team'),
      lanes: text('lanes', lanes),
      handicap: figure('handicap', handicap),
      // Programs write 0 for a bowler who has none.
      average: figure('average', average) || undefined,
      gameOfNight: figure('gameOfNight', gameNumber) || undefined,
      title: text('title'),
    };
  };
}
