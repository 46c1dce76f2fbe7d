// How a score is written in a table: 150 if it was bowled, and a150 if it stands in for a game.
import { sum } from '../lists.js';
import { LETTERS, scoreText } from '../read/notation.js';
import type { GivenScore } from '../read/players.js';
import type { Cell } from './document.js';

const MEANINGS = {
  absent: "an absent bowler's score",
  vacancy: "a vacancy's score",
  injured: 'a game that was not finished',
};

const MARKED_KINDS = ['absent', 'vacancy', 'injured'] as const;

/** A game that was bowled stays a number, for a spreadsheet. */
export const scoreCell = (score: GivenScore | undefined): Cell =>
  !score || score.kind === 'bowled' ? (score?.pins ?? '') : scoreText(score);

/** Marked as its games are, if all of them are alike. */
export function seriesCell(scores: readonly (GivenScore | undefined)[]): Cell {
  const given = scores.flatMap((score) => (score?.pins === undefined ? [] : score));
  const [first] = given;
  const kind = given.every((score) => score.kind === first?.kind) ? first?.kind : 'bowled';
  return scoreCell(kind && { kind, pins: sum(given.map(({ pins = 0 }) => pins)) });
}

/** How each kind of score was worked out. */
type Details = Partial<Record<string, string>>;

/** Explains the letters of these scores; nothing if all were bowled. */
export function keyTo(scores: (GivenScore | undefined)[], details: Details = {}): string | undefined {
  const used = MARKED_KINDS.filter((kind) => scores.some((score) => score?.kind === kind));
  const meanings = used.map(
    (kind) => `"${LETTERS[kind]}" marks ${MEANINGS[kind]}${details[kind] ? ` (${details[kind]})` : ''}`,
  );
  return used.length > 0 ? `${meanings.join(', and ')}. It counts for the team only.` : undefined;
}
