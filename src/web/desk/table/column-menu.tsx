// What a column can hold, and the menu above it.
import { OF_A_TABLE } from '../../../app/editor/controls.js';
import { range } from '../../../lists.js';
import { attempt } from '../state/screen.js';

const MOST_GAMES = 24;

const numbered = (word: string, last: number) => range(last).map((at) => `${word} ${at + 1}`);
const withSpans = (handicap: string) => [handicap, `${handicap} for each game`, `${handicap} for the series`];

/** A table has no more games than columns. */
export const meaningsFor = (columns: number) => ({
  Who: ['Player', 'First name', 'Last name', 'Team', 'Division'],
  Scores: [
    ...numbered('Game', Math.min(MOST_GAMES, Math.max(3, columns))),
    'Score',
    'Series',
    'Total',
    'Game number',
  ],
  Handicap: [...withSpans('Handicap'), ...withSpans('Team handicap'), 'Average'],
  'Where and when': ['Squad', 'Match', 'Lanes', 'Lineup place', 'Date', 'Time', 'Week', 'Season'],
  'Ball by ball': ['Pinfall', 'Marks', ...numbered('Frame', 10)],
});

interface MenuProps {
  readonly label: string;
  readonly meaning: string;
  readonly choices: Readonly<Record<string, readonly string[]>>;
  readonly onMeaning: (meaning: string) => unknown;
}

export function ColumnMenu({ label, meaning, choices, onMeaning }: MenuProps) {
  const isListed = meaning === 'ignore' || Object.values(choices).flat().includes(meaning);
  return (
    <select
      class={meaning && meaning !== 'ignore' ? 'read' : undefined}
      aria-label={label}
      title={meaning === 'ignore' ? undefined : meaning}
      value={meaning}
      onChange={({ currentTarget: { value } }) => attempt(() => onMeaning(value))}
    >
      {!isListed && <option value={meaning}>{meaning || 'Not read'}</option>}
      <option value="ignore">{OF_A_TABLE.leaveOut}</option>
      {Object.entries(choices).map(([group, meanings]) => (
        <optgroup label={group}>
          {meanings.map((each) => (
            <option value={each}>{each}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
