// How a score is written in a table: 150 if it was bowled, and a150 if it stands in for a game.
import { sum } from '../lists.js';
import { LETTERS, scoreText } from '../read/notation.js';
import type { GivenScore } from '../read/players.js';
import { type Cell, withMark } from './document.js';
import { markOfGame, markOfSeries } from './honours.js';

const MEANINGS = {
  absent: "an absent bowler's score",
  vacancy: "a vacancy's score",
  injured: 'a game that was not finished',
};

const MARKED_KINDS = ['absent', 'vacancy', 'injured'] as const;

/** A game that was bowled stays a number, for a spreadsheet. */
export function scoreCell(score: GivenScore | undefined): Cell {
  if (score && score.kind !== 'bowled') return scoreText(score);
  return score?.pins === undefined ? '' : withMark(score.pins, markOfGame(score.pins));
}

/** With the letter of its games, if all of them are alike. Only a scratch series is marked as high. */
export function seriesCell(scores: readonly (GivenScore | undefined)[], isScratch = true): Cell {
  const given = scores.flatMap((score) => (score?.pins === undefined ? [] : score));
  const [first] = given;
  if (!first) return '';
  const pins = sum(given.map((score) => score.pins ?? 0));
  const areAlike = given.every(({ kind }) => kind === first.kind);
  if (areAlike && first.kind !== 'bowled') return scoreText({ kind: first.kind, pins });
  return withMark(pins, areAlike && isScratch ? markOfSeries(given.length, pins) : undefined);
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
