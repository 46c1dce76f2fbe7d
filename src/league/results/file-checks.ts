// What a league adds to the checks on any result file.
import type { Fault } from '../../errors.js';
import { groupBy } from '../../numbers.js';
import { type Checks, CHECKS, copiedFiles, ROW_CHECKS } from '../../read/checks/index.js';
import { nameKey } from '../../read/names.js';
import { couldBeScore, wordsOf } from '../../read/notation.js';
import type { Reading } from '../../read/reading.js';
import type { RowCheck } from '../../read/table/records.js';
import { badLineup } from '../faults.js';

/** Each of several files may hold some of a bowler's games, but together no more than the night has. */
function sameBowlersTwice({ players }: Reading, gamesANight: number): Fault[] | undefined {
  for (const player of players.filter(({ games }) => games.length > 0)) {
    for (const scores of groupBy(player.games, ({ record }) => nameKey(record?.facts?.team ?? '')).values()) {
      const again = scores.find(({ file }) => file !== scores[0]?.file);
      if (!again || scores.length <= gamesANight) continue;
      const message = `this file and ${scores[0]?.file} both have scores for the same bowlers, such as ${player.name}`;
      return [badLineup(again, message, 'Keep the right one, and move the other away.')];
    }
  }
  return undefined;
}

/** A spreadsheet that expects semicolons shows the form in one column, and saves what is typed beside it. */
const scoresBesideTheForm: RowCheck = () => {
  let isReported = false;
  const isStrayScore = (cell: string) => cell.includes(';') && wordsOf(cell).some(couldBeScore);
  return ({ cells, record }, report) => {
    if (isReported || record.hasResults || !cells.some(isStrayScore)) return;
    isReported = true;
    report({
      code: 'unread-score',
      message:
        'this form has been filled in, but no score in it is read: a spreadsheet has opened it as one column',
      hint: 'Move it away, and set "entry: xlsx" in the league file. Then publish, and type the scores into the workbook.',
    });
  };
};

export const checksForNightOf = (gamesANight: number): Checks => ({
  ofRows: [...ROW_CHECKS, scoresBesideTheForm],
  ofReading: [
    ...CHECKS.filter((check) => check !== copiedFiles),
    (reading) => sameBowlersTwice(reading, gamesANight) ?? copiedFiles(reading),
  ],
});
