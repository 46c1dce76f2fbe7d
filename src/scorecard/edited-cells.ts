// A download's teams, handicaps, dates and absences are opened from its remarks. An edit to their cells gets a warning.
import type { Fault } from '../errors.js';
import { daysOf } from '../read/dates.js';
import type { Reading } from '../read/reading.js';
import { entrantsOf } from '../scoreboard/from-files.js';
import { type Entrant, type Score, type ScoreFacts, wasBowled } from '../scoreboard/scores.js';
import { quote } from '../text.js';
import { cellsOf } from './night-of-file.js';
import { KEPT_HEADINGS } from './schemas.js';

const inWords = (cell?: string): string => (cell === undefined ? 'blank' : quote(cell));

function differences(row: ScoreFacts, savedRow?: ScoreFacts): string[] {
  if (!savedRow) return ['the scorecard saved no such score'];
  return KEPT_HEADINGS.flatMap((heading) => {
    const [typed, saved] = [cellsOf(row)[heading], cellsOf(savedRow)[heading]];
    // Earlier downloads have no averages, and a spreadsheet writes dates in its own way.
    const isSame =
      typed === saved ||
      (heading === 'Avg' && !typed) ||
      (heading === 'Date' && daysOf(typed ?? '').includes(saved ?? ''));
    if (isSame) return [];
    return `${heading} is ${inWords(typed)} here, but was ${inWords(saved)} when the scorecard saved it`;
  });
}

function editsOf({ name, scores = [] }: Entrant, { scores: saved = [] }: Partial<Entrant> = {}): Fault[] {
  const warnings = (row: ScoreFacts, savedRow?: ScoreFacts) =>
    differences(row, savedRow).map((message): Fault => ({
      code: 'doubtful-entry',
      file: row.file,
      line: row.line,
      player: name,
      message,
      hint: 'The page and its next download go by what was saved.',
    }));
  const savedAs = (score: Score, index: number) =>
    wasBowled(score)
      ? saved.filter(wasBowled)[index]
      : saved.find((each) => !wasBowled(each) && each.number === score.number);
  return scores.flatMap((score, index) => warnings(score, savedAs(score, index)));
}

/** A warning for each cell of the opened file that the next download would not have. */
export function editedCells(opened: Reading, nextDownload: Reading): Fault[] {
  const savedPlayers = new Map(entrantsOf(nextDownload).map((player) => [player.name, player]));
  return entrantsOf(opened).flatMap((player) => editsOf(player, savedPlayers.get(player.name)));
}
