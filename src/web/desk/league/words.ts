// Weeks as the choices of a menu, and an answer as a number.
import { valueOf } from '../../../app/editor/rule-answers.js';
import { hasPlay } from '../../../app/editor/terms.js';
import { weekInWords } from '../../../app/editor/words.js';
import type { League } from '../../../league/model.js';
import type { Choices } from '../parts/fields.js';

export const weekChoices = ({ weeks }: League, prefix = ''): Choices =>
  weeks
    .filter(hasPlay)
    .map((week) => [String(week.number), prefix + weekInWords(week).replace(/^W/, prefix ? 'w' : 'W')]);

export function figureTyped(answer: string | undefined): number | undefined {
  const value = valueOf(answer);
  if (value === undefined || typeof value === 'number') return value;
  throw new Error(`"${answer}" is not a number.`);
}
