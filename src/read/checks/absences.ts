// A column or a name may say that the scores beside it were not bowled.
import type { Fault } from '../../errors.js';
import { settingEach } from '../../suggestions.js';
import { quote } from '../../text.js';
import { asAbsence } from '../notation.js';
import { isBowled } from '../schemas.js';
import type { Header } from '../table/header.js';
import { type FileColumn, keyOf, readAs } from '../table/headings.js';
import type { FileTable, RowCheck } from '../table/records.js';
import { unlessConfirmed } from './confirmed.js';

/** Each kind of heading, with the cells under it that deny a score. */
const DENIALS = [
  {
    heading: /^(?:is|was|has)?(?:present|attended|attendance|bowled|played)\d*\??$/,
    cell: /^(?:no?|false|0|absent)$/i,
  },
  {
    heading:
      /^(?:is|was)?(?:absent|absentee|absence|blind|vacant|vacancy|cancell?ed|void|forfeit(?:ed)?)\d*\??$/,
    cell: /^(?:y|yes|true|1|x|absent|blind)$/i,
  },
  { heading: /^(?:status|type|scoretype|notes?|remarks?|comments?)$/, cell: /^(?:cancell?ed|void)$/i },
  { heading: /^/, cell: /^(?:abs|absent|absentee|blind|vacant|vacancy|no.?show)$/i },
];

/** Such as "blind in game 1". Only a person can tell which scores it speaks of. */
const NOTE_OF_AN_ABSENCE = /^(?:absent|blind) +(?:(?:in|for) +)?(?:game|gm|g)s?\.? ?\d/i;

const IS_NO_ABSENCE = /cancel|void|forfeit/i;
const IS_A_VACANCY = /vacan/i;

/** The columns of the games that this one speaks of: its own if each game has one like it, or the one that it numbers, or all. */
function gamesOf(column: FileColumn, { kind, columns, results }: Header): readonly number[] {
  if (kind !== 'totals') return results;
  const subjectOf = ({ heading }: FileColumn) => keyOf(heading).replace(/\d+/, '');
  const alike = columns.filter((other) => other.role === 'unknown' && subjectOf(other) === subjectOf(column));
  const number = Number(/\d+/.exec(column.heading));
  const numbered = results.filter((at) => columns[at]?.number === number);
  if (numbered.length > 0) return numbered;
  return alike.length === results.length ? results.filter((_, game) => alike[game] === column) : results;
}

export const absentWithScores: RowCheck = (header) => {
  const suspects = header.columns.flatMap((column, at) => {
    const denials = DENIALS.filter(({ heading }) => heading.test(keyOf(column.heading)));
    return column.role === 'unknown' ? { column, at, denials, games: gamesOf(column, header) } : [];
  });
  const holdsScores = header.kind === 'totals' || header.kind === 'score';
  return ({ cells, results, record }, report) => {
    for (const { column, at, denials, games } of suspects) {
      const said = cells[at] ?? '';
      const isPlain = said !== '' && denials.some(({ cell }) => cell.test(said));
      if (record.leftOutAs || !(isPlain || NOTE_OF_AN_ABSENCE.test(said))) continue;
      const isSeenTo = !isPlain && results.some((cell) => cell !== '' && !isBowled(cell));
      if (isSeenTo) continue;
      const bowled = games.filter((game) => /\d/.test(cells[game] ?? '') && isBowled(cells[game] ?? ''));
      if (holdsScores ? bowled.length === 0 : !results.some(isBowled)) continue;
      const kind = IS_A_VACANCY.test(column.heading + said) ? 'vacancy' : 'absent';
      const marked = bowled.map((game) => ({
        ...record,
        column: game,
        value: asAbsence(cells[game] ?? '', kind),
      }));
      const canBeMarked = holdsScores && isPlain && !IS_NO_ABSENCE.test(column.heading + said);
      report({
        code: 'doubtful-entry',
        player: record.name,
        column: at,
        cause: column.heading,
        message: `${column.heading ? quote(column.heading) : column.name} says ${quote(said)}, but the scores beside it are counted as bowled`,
        hint: 'For an absence, write A in place of each score, or a140 for 140 that count for the team.',
        suggestions: [
          ...(canBeMarked ? [settingEach('Mark the scores as not bowled', marked)] : []),
          readAs(column, 'ignore', 'If they were bowled'),
        ],
      });
    }
  };
};

/** "Bill Moss (absent)", or the word alone in a name's place. */
const NAME_OF_AN_ABSENCE =
  /(?:^|[([] ?| - )(?:abs|absent|absentee|blind|vacant|vacancy)(?: \d)?[ .]?[)\]]?$/i;

/** A league knows its bowlers, and needs no such guess. */
export function* absentByName({ header, records, options }: FileTable): Generator<Fault> {
  if (header.kind !== 'totals' && header.kind !== 'score') return;
  for (const record of records.filter(({ player, name }) => player && NAME_OF_AN_ABSENCE.test(name))) {
    const { name, line, scores } = record;
    const kind = IS_A_VACANCY.test(name) ? 'vacancy' : 'absent';
    const marked = header.results.flatMap((column, game) => {
      const score = scores[game] ?? '';
      return /^\d+$/.test(score) ? { ...record, column, value: asAbsence(score, kind) } : [];
    });
    if (marked.length === 0) continue;
    const doubt: Fault = {
      code: 'doubtful-entry',
      line,
      column: header.names[0],
      cause: 'absent by name',
      message: `the scores of ${quote(name)} are counted as bowled`,
      hint: 'For an absence, write a140 for 140 that count for the team, and for a vacancy v120.',
      suggestions: [settingEach('Mark the scores as not bowled', marked)],
    };
    yield* unlessConfirmed(options, `${name} bowled`, doubt, 'If they were');
  }
}
