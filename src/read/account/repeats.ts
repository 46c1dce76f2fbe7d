// Rows that cannot both be one bowler's: the same row twice, or one name on two teams in a night.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { columnOption, columnsFor } from '../layout/header.js';
import type { Header } from '../layout/layout.js';
import type { ResultLine } from '../layout/result-line.js';
import { nameKey } from '../names.js';

interface Earlier {
  readonly line: number;
  readonly cells: string;
  readonly team?: string;
}

export function repeatFinder({ kind, columns }: Header): (result: ResultLine, line: number) => Fault[] {
  const [teamAt] = columnsFor(columns, 'team');
  /** Each bowler's last row; where teams are named, of each night. */
  const lastRows = new Map<string, Earlier>();
  return ({ name, values, facts }, line) => {
    // One game can well come out the same twice running, unless it has the same number.
    const distinctive =
      kind === 'totals'
        ? values.filter((cell) => /^\d/.test(cell)).length > 1
        : kind !== 'ball' && facts?.number;
    if (!facts || !(distinctive || facts.team) || values.every((cell) => /^(?:[av]\d*)?$/i.test(cell)))
      return [];
    const { night, team } = facts;
    const key = team ? `${nameKey(name)}\t${night}` : nameKey(name);
    const cells = distinctive ? facts.cells.join('\t') : '';
    const earlier = lastRows.get(key);
    lastRows.set(key, { line, cells, team });
    if (earlier && distinctive && earlier.cells === cells) {
      const hint = 'Delete one. If both were bowled, tell them apart with a Date or Week column.';
      return [
        {
          code: 'repeated-results',
          message: `this line is the same as line ${earlier.line}, and both are counted`,
          hint,
        },
      ];
    }
    if (!team || !earlier?.team || nameKey(earlier.team) === nameKey(team)) return [];
    return [
      {
        code: 'two-teams',
        message: `${quote(name)} bowls for ${quote(team)} here and for ${quote(earlier.team)} on line ${earlier.line}, and is read as one player`,
        hint: `If they are two bowlers, give them different names. If not, add ${columnOption(columns, teamAt ?? 0, 'ignore')}.`,
      },
    ];
  };
}
