// A download's teams, handicaps, dates and absences are opened from its remarks. An edit to their cells gets a warning.
import type { Fault } from '../errors.js';
import { listedPlayers } from '../listing/index.js';
import type { ListedPlayer, RowFacts } from '../listing/model.js';
import type { Reading } from '../read/reading.js';
import { quote } from '../text.js';
import { cellsOf } from './night-of-file.js';
import { KEPT_HEADINGS } from './night.js';

const inWords = (cell?: string): string => (cell === undefined ? 'blank' : quote(cell));

function differences(row: RowFacts, savedRow?: RowFacts): string[] {
  if (!savedRow) return ['the scorecard saved no such score'];
  return KEPT_HEADINGS.flatMap((heading) => {
    const [typed, saved] = [cellsOf(row)[heading], cellsOf(savedRow)[heading]];
    if (typed === saved) return [];
    return `${heading} is ${inWords(typed)} here, but was ${inWords(saved)} when the scorecard saved it`;
  });
}

function editsOf({ name, games, marked = [] }: ListedPlayer, saved?: ListedPlayer): Fault[] {
  const warnings = (row: RowFacts, savedRow?: RowFacts) =>
    differences(row, savedRow).map((message): Fault => ({
      code: 'doubtful-entry',
      file: row.file,
      line: row.line,
      player: name,
      message,
      hint: 'The page and its next download go by what was saved.',
    }));
  const savedMarkIn = (game: number) => saved?.marked?.find(({ row }) => row.game === game);
  return [
    ...games.flatMap(({ row }, index) => (row ? warnings(row, saved?.games[index]?.row) : [])),
    ...marked.flatMap(({ row }) => warnings(row, savedMarkIn(row.game)?.row)),
  ];
}

/** A warning for each cell of the opened file that the next download would not have. */
export function editedCells(opened: Reading, nextDownload: Reading): Fault[] {
  const savedPlayers = new Map(listedPlayers(nextDownload).map((player) => [player.name, player]));
  return listedPlayers(opened).flatMap((player) => editsOf(player, savedPlayers.get(player.name)));
}
