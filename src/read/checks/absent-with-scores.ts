// A column that says that the scores beside it were not bowled.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { isMarkedScore } from '../table/games.js';
import { keyOf, readAs } from '../table/headings.js';
import { cellsIn, resultsIn, type FileTable } from '../table/row.js';

const NO = /^(?:no?|false|0|absent)$/i;
const YES = /^(?:y|yes|true|1|x|absent|blind)$/i;

/** Each kind of heading, with the cells under it that deny a score. */
const DENIALS = [
  [/^(?:is|was|has)?(?:present|attended|attendance|bowled|played)\??$/, NO],
  [/^(?:is|was)?(?:absent|absentee|absence|blind|vacant|vacancy|cancell?ed|void|forfeit(?:ed)?)\??$/, YES],
  [
    /^(?:status|type|scoretype|notes?|remarks?|comments?)$/,
    /^(?:absent|absentee|blind|vacant|vacancy|no.?show|cancell?ed|void)$/i,
  ],
] as const;

export function* absentWithScores({ file, header, rows }: FileTable): Generator<Fault> {
  for (const [at, column] of header.columns.entries()) {
    const [, denial] =
      DENIALS.find(([heading]) => column.role === 'unknown' && heading.test(keyOf(column.heading))) ?? [];
    for (const row of denial ? rows : []) {
      const cells = cellsIn(row, header);
      const isBowled = resultsIn(cells, header).some((cell) => cell !== '' && !isMarkedScore(cell));
      if (!row.player || !isBowled || !denial?.test(cells[at] ?? '')) continue;
      yield {
        code: 'doubtful-entry',
        file,
        line: row.line,
        player: row.player.name,
        cause: column.heading,
        message: `${quote(column.heading)} says ${quote(cells[at] ?? '')}, but the scores beside it are counted as bowled`,
        hint: 'For an absence, write A in place of each score, or a140 for 140 that count for the team.',
        remedies: [readAs(column, 'ignore', 'If they were bowled')],
      };
    }
  }
}
