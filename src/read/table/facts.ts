// When, where and for whom a row was bowled, by its own cells.
import { isFault } from '../../errors.js';
import type { Setting } from '../../suggestions.js';
import { quote } from '../../text.js';
import { dateSpeller, dayAndTime } from '../dates.js';
import { matchAsLanes, pairOf } from '../lanes.js';
import { nameKey } from '../names.js';
import type { ReadOptions } from '../options.js';
import type { Facts } from '../players.js';
import {
  isFormulaFailure,
  parseAverage,
  parseGameNumber,
  parseHandicap,
  parseLabel,
  parseLanes,
  parseLineupPlace,
  type Parser,
  remembering,
} from '../schemas.js';
import { type Doubt, isDash, textIn } from './columns.js';
import type { Header } from './header.js';
import { type FileColumn, readAs, type Role } from './headings.js';

export const NIGHT = ['season', 'week', 'date', 'squad'] as const;
const FIGURES = ['handicap', 'teamHandicap', 'average', 'gameOfNight', 'lineupPlace'] as const;
export const FACTS = [...NIGHT, 'time', 'team', 'division', 'lanes', ...FIGURES, 'title'] as const;

export const areSameFacts = (a: Facts | undefined, b: Facts | undefined): boolean =>
  a === b || FACTS.every((role) => a?.[role] === b?.[role]);

/** The same for all the rows of one night. Each squad is a night of its own. */
export function nightKey({ season = '', week = '', date = '', squad = '' }: Facts = {}): string {
  return `${season}\t${week}\t${date}\t${squad && nameKey(squad)}`;
}

/** What people and programs write for a bowler who has no average, and so no handicap yet. */
const NONE_YET = /^(?:new|none|na|tb[ad]|\?)$/i;

const FRACTION = /(?<=^[+-]?\d+)[.,]\d+$/;

export const hasFraction = (cell: string): boolean => FRACTION.test(cell);

export const withoutFraction = (cell: string): string => cell.replace(FRACTION, '');

const TO_DROP: Setting = { does: 'dropFractions', when: 'To drop the fractions, as most leagues do' };

/** A spreadsheet's formula may leave a fraction, which some leagues drop and others round. */
export const handicapParser =
  ({ dropFractions }: ReadOptions): Parser<number> =>
  (cell) => {
    const handicap = parseHandicap(dropFractions ? withoutFraction(cell) : cell);
    return isFault(handicap) && hasFraction(cell) ? { ...handicap, suggestions: [TO_DROP] } : handicap;
  };

/** What one column says of a row. Empty text means none. */
interface Said<Value> {
  readonly column: FileColumn;
  readonly value: Value | '';
}

function disagreement(role: Role, first: Said<unknown>, second: Said<unknown>): Doubt {
  const saying = ({ column, value }: Said<unknown>) => `${quote(column.heading)} says ${String(value)}`;
  return {
    code: 'doubtful-entry',
    about: role,
    cause: `two columns for the ${role}`,
    message: `${saying(first)} and ${saying(second)}, so neither is read`,
    suggestions: [
      readAs(second.column, 'ignore', 'If the first is right'),
      readAs(first.column, 'ignore', 'If the second is'),
    ],
  };
}

const isNumber = ({ value }: Said<string>): boolean => /^\d+$/.test(value);

/** A team's number and its name are one team, which has the name. A number alone means the name that it had above. */
function teamNamer(): (said: Said<string>[]) => Said<string>[] {
  const names = new Map<string, string>();
  return (said) => {
    const number = said.find(isNumber);
    const named = said.filter((each) => !isNumber(each));
    if (!number) return said;
    if (named[0]?.value) names.set(number.value, named[0].value);
    return named.length > 0 ? named : [{ ...number, value: names.get(number.value) ?? number.value }];
  };
}

/** A row's own facts, and a doubt for each cell that gives none. A label that is a dash is empty text. */
export function factsReader(
  header: Header,
  options: ReadOptions,
): (cells: readonly string[], doubts: Doubt[]) => Facts {
  const spell = dateSpeller();
  const label = remembering(parseLabel);
  const lanes = remembering(parseLanes);
  const handicap = remembering(handicapParser(options));
  const average = remembering(parseAverage);
  const gameNumber = remembering(parseGameNumber);
  const lineupPlace = remembering(parseLineupPlace);
  const day = remembering((cell) => label(spell(dayAndTime(cell).day)));
  const timeInDate = remembering((cell) => label(dayAndTime(cell).time ?? ''));
  const withTeamNamed = teamNamer();

  /** A column that the user has named comes before any other. */
  function columnsFor(role: Role): { at: number; column: FileColumn }[] {
    const all = header.columns.flatMap((column, at) => (column.role === role ? { at, column } : []));
    return all.some(({ column }) => column.stated) ? all.filter(({ column }) => column.stated) : all;
  }
  const sources = new Map(
    [...FACTS, 'match' as const].map((role): [Role, ReturnType<typeof columnsFor>] => [
      role,
      columnsFor(role),
    ]),
  );

  return (cells, doubts) => {
    function saidOf<Value>(role: Role, parse: Parser<Value>, saysNone: (cell: string) => boolean) {
      const said: Said<Value>[] = [];
      for (const { at, column } of sources.get(role) ?? []) {
        const cell = cells[at];
        if (!cell) continue;
        const value = saysNone(cell) ? '' : parse(textIn(cell, header));
        said.push({ column, value: isFault(value) ? '' : value });
        if (!isFault(value)) continue;
        const suggestions = [
          ...(value.suggestions ?? []),
          readAs(column, 'ignore', 'To leave the column out'),
        ];
        doubts.push({ ...value, about: role, column: at, cause: `unread ${role}`, suggestions });
      }
      return said;
    }

    function agreed<Value>(role: Role, said: Said<Value>[], keyOf: (text: string) => string = nameKey) {
      if (said.length < 2) return said[0]?.value;
      const [first, ...others] = said.filter(({ value }) => value !== '');
      const other = others.find(({ value }) => keyOf(String(value)) !== keyOf(String(first?.value)));
      if (first && other) doubts.push(disagreement(role, first, other));
      return first && !other ? first.value : '';
    }

    const text = (role: Role, parse = label) => agreed(role, saidOf(role, parse, isDash));
    function figure(role: Role, parse: Parser<number>) {
      const isNoAverage = (cell: string) => role === 'average' && isFormulaFailure(cell);
      const saysNone = (cell: string) => isDash(cell) || NONE_YET.test(cell) || isNoAverage(cell);
      const value = agreed(role, saidOf(role, parse, saysNone));
      return value === '' ? undefined : value;
    }
    const date = text('date', day);
    const match = text('match');
    return {
      season: text('season'),
      week: text('week'),
      date,
      time: text('time') || (date && saidOf('date', timeInDate, isDash)[0]?.value) || undefined,
      squad: text('squad'),
      team: agreed('team', withTeamNamed(saidOf('team', label, isDash))),
      division: text('division') || undefined,
      lanes: agreed('lanes', saidOf('lanes', lanes, isDash), pairOf) ?? (match && matchAsLanes(match)),
      handicap: figure('handicap', handicap),
      teamHandicap: figure('teamHandicap', handicap),
      // Programs write 0 for a bowler who has none.
      average: figure('average', average) || undefined,
      gameOfNight: figure('gameOfNight', gameNumber) || undefined,
      lineupPlace: figure('lineupPlace', lineupPlace),
      title: text('title'),
    };
  };
}

/** The same for all of one team's rows of one night, however its name is written. */
export const teamOnNightKey = (facts: Facts | undefined, team = facts?.team ?? ''): string =>
  `${nightKey(facts)}\t${nameKey(team)}`;
