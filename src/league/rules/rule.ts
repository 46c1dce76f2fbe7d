// What must be said of a rule, and the kinds of rule that several share.
import type * as z from 'zod/mini';
import { type Deduction, deductionText } from '../../match/rules.js';
import type { Value } from '../../suggestions.js';
import { withoutThousandsMarks } from '../../text.js';
import { deduction, optional, type StatedDeduction, whole } from '../file/values.js';

/** What is typed or chosen in a form, by the name of each box. A tick's answer is "true" or "false". */
export type Answers = Readonly<Record<string, string>>;

export interface Box {
  readonly name: string;
  readonly label: string;
  /** The keys of the league file that it fills, where those are not its name. */
  readonly keys?: readonly string[];
  readonly kind?: 'figure' | 'tick';
  readonly choices?: readonly (readonly [value: string, label: string])[];
  readonly hint?: string;
  /** It is asked only with these answers. */
  readonly when?: (answers: Answers) => boolean;
}

/** In the order of the form, which is also that in which a sheet lists rules. */
export const GROUPS = {
  night: { title: 'A night', isRarelyChanged: false },
  handicap: { title: 'Handicap', isRarelyChanged: false },
  points: { title: 'Points', isRarelyChanged: false },
  absences: { title: 'Absences, vacancies and byes', isRarelyChanged: true },
  legalLineup: { title: 'A legal lineup', isRarelyChanged: true },
  season: { title: 'Averages, standings and awards', isRarelyChanged: true },
};

/** `Held` is the rule as a league holds it, and `Stated` what the schema makes of its key. */
export interface Rule<Held, Stated = unknown> {
  readonly schema: z.ZodMiniType<Stated | undefined>;
  /** Where the league file is silent. */
  readonly usual: Held;
  read(stated: Stated): Held;

  /** For a new league file, which leaves out a rule that has no text. */
  inFile(held: Held): string | number | undefined;
  readonly comment?: string;

  readonly group: keyof typeof GROUPS;
  readonly boxes: readonly [Box, ...Box[]];
  inBoxes(held: Held): Readonly<Record<string, string | number | boolean | undefined>>;
  /** What its key is to hold. */
  fromBoxes(answers: Answers): Value | undefined;
}

/** A rule that a week may change. */
export interface Weekly<Held> {
  /** For a sheet. It follows "From week 3,". */
  inWords(held: Held): string | undefined;
  /** A week cannot take a key away, but with this it says what the lack of that key means. */
  readonly inPlaceOfNothing?: Value;
}

/** What is no number goes in as it was typed, and the league file's own message says what is wrong with it. */
export function valueOf(answer = ''): Value | undefined {
  const text = answer.trim();
  if (text === 'true' || text === 'false') return text === 'true';
  const figure = withoutThousandsMarks(text).replace(/^½$/, '0.5').replace(/ ?½$/, '.5').replace(',', '.');
  return /^\d+(?:\.\d+)?$/.test(figure) ? Number(figure) : text || undefined;
}

export const valuesOf = (answers: Answers, boxes: readonly Box[]) =>
  Object.fromEntries(boxes.map(({ name }) => [name, valueOf(answers[name])]));

type Look = Pick<Box, 'name' | 'label' | 'hint'> & Pick<Rule<unknown>, 'group' | 'comment'>;

/** One whole number, in one box. */
export const figureRule = <Held extends number | undefined>(
  [least, most]: readonly [number, number],
  usual: Held,
  { group, comment, ...box }: Look,
): Rule<number | Held, number> => ({
  schema: optional(whole(least, most)),
  usual,
  read: (stated) => stated,
  inFile: (held) => held,
  comment,
  group,
  boxes: [{ ...box, kind: 'figure' }],
  inBoxes: (held) => ({ [box.name]: held }),
  fromBoxes: (answers) => valueOf(answers[box.name]),
});

/** Rule books give the share that is left, as in "90% of the average". */
export const looksLikeShareLeft = ({ amount, unit }: Deduction): boolean => unit === 'percent' && amount > 50;

/** Pins or a share, taken off an average. */
export const deductionRule = (
  usual: Deduction,
  { group, comment, ...box }: Look,
): Rule<Deduction, StatedDeduction> => ({
  schema: optional(deduction),
  usual,
  read: (stated) => stated.deduction,
  inFile: (held) => deductionText(held) + (looksLikeShareLeft(held) ? ' off' : ''),
  comment,
  group,
  boxes: [{ ...box, hint: 'Pins, or a share such as 10%' }],
  inBoxes: (held) => ({ [box.name]: deductionText(held) }),
  fromBoxes: (answers) => valueOf(answers[box.name]),
});
