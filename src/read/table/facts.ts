// When, where and for whom a row was bowled.
import { PERFECT_GAME } from '../../scoring/frames.js';
import { printable } from '../../text.js';
import type { Facts } from '../players.js';
import { asShown } from '../text/spreadsheet.js';
import { cellFor, textIn } from './columns.js';
import type { Header } from './header.js';

const ROLES = [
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
  a === b || ROLES.every((role) => a?.[role] === b?.[role]);

/** The same for all the rows of one night. */
export const nightKey = (facts: Facts | undefined): string =>
  facts ? `${facts.season ?? ''}\t${facts.week ?? ''}\t${facts.date ?? ''}` : '\t\t';

/** An average's fraction is dropped. Programs write 0 for a bowler who has none. */
function averageIn(cell = ''): number | undefined {
  const average = Number(/^(\d{1,3})(?:[.,]\d+)?$/.exec(cell)?.[1]);
  return average > 0 && average <= PERFECT_GAME ? average : undefined;
}

function handicapIn(cell = ''): number | undefined {
  const [, pins] = /^([+-]?\d{1,3})(?:[.,]0+)?$/.exec(cell) ?? [];
  return pins === undefined ? undefined : Number(pins);
}

/** A season, a week or a date may stand on its first row alone, so each goes on from the row above. */
export function factsReader(header: Header): (cells: readonly string[], name: string) => Facts | undefined {
  if (!ROLES.some((role) => header.places[role])) return () => undefined;
  let above: Facts | undefined;
  return (cells) => {
    const cell = (role: keyof Facts) => cellFor(cells, header, role);
    const label = (role: keyof Facts) =>
      cell(role) && printable(asShown(textIn(cell(role), header)).replace(/\s+/g, ' '));
    const facts = {
      season: label('season') ?? above?.season,
      week: label('week') ?? above?.week,
      date: label('date') ?? above?.date,
      team: label('team'),
      lanes: label('lanes'),
      handicap: handicapIn(cell('handicap')),
      average: averageIn(cell('average')),
      gameOfNight: Number(cell('gameOfNight')) || undefined,
      title: label('title'),
    };
    // Rows that say the same share their facts, which spares memory.
    if (!areSameFacts(above, facts)) above = facts;
    return above;
  };
}
