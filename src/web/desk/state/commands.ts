// The one queue through which the open work changes: by a command, by Undo or by Redo.
import type { Command } from '../../../app/editor/apply.js';
import { applyEntry, isEntry } from '../../../app/editor/entries.js';
import {
  afterStep,
  type Direction,
  goesOnFrom,
  type Step,
  stepTo,
  walked,
} from '../../../app/editor/history.js';
import { type Applied, isRefused, type Refused } from '../../../app/editor/transaction.js';
import { sharingWith, type Work } from '../../../app/editor/work.js';
import { ask } from '../jobs.js';
import { agreesTo } from '../parts/fields.js';
import { desk, keepChanged, latestOf, type Sitting } from './desk.js';
import { reveal } from './position.js';
import { say, screen, whileBusy } from './screen.js';

let queue: Promise<unknown> = Promise.resolve();

/** The step that more keys may still add to. */
let last: { readonly sitting: Sitting; readonly step: Step; readonly work: Work } | undefined;

export const isTyping = (): boolean => last?.sitting === desk.sitting && last.step.isTyped === true;

/** After all that was asked for before it, since each step starts from what the last has left. */
export function inTurn<Value>(step: () => Value | Promise<Value>): Promise<Value> {
  const done = queue.then(step);
  queue = done.catch(() => undefined);
  return done;
}

export class Refusal extends Error {
  constructor(readonly refused: Refused) {
    super(refused.reason);
  }
}

/** What is typed does not wait for the worker, which may be busy with a whole season. */
export async function applied(work: Work, command: Command): Promise<Applied> {
  const outcome = await (isEntry(command)
    ? applyEntry(work, command)
    : whileBusy(() => ask('apply', { work, command })));
  if (isRefused(outcome)) throw new Refusal(outcome);
  return isEntry(command) ? outcome : { ...outcome, work: sharingWith(work, outcome.work) };
}

export interface Done extends Pick<Applied, 'siteNames'> {
  readonly isChanged: boolean;
}

async function carryOut(command: Command, sitting: Sitting): Promise<Done> {
  const before = latestOf(sitting.id)?.work;
  if (!before) throw new Error('That is no longer open.');
  const { work, step, questions, siteNames } = await applied(before, command);
  if (work === before) return { isChanged: false, siteNames };
  for (const question of questions) if (!(await agreesTo(question))) return { isChanged: false };
  const copy = latestOf(sitting.id);
  // Another tab has changed it meanwhile.
  if (copy?.work !== before) return carryOut(command, sitting);

  const joinsLast = last?.sitting === sitting && last.work === before && goesOnFrom(last.step, step);
  const history = afterStep(copy, work, step, joinsLast);
  last = history.work === work ? { sitting, step, work } : undefined;
  if (screen.notice) say(undefined);
  keepChanged({ ...copy, ...history }, step.isTyped);
  return { isChanged: true, siteNames };
}

/** On the work that is open now, though another may be by the time that its turn comes. */
export function outcomeOf(command: Command): Promise<Done> {
  const { sitting } = desk;
  return inTurn(() => carryOut(command, sitting));
}

/** Gives false if nothing has changed, or if the person would rather not. A refusal is thrown, in words for them. */
export const run = async (command: Command): Promise<boolean> => (await outcomeOf(command)).isChanged;

const DONE = { Undo: 'Undone', Redo: 'Redone' };
const OUT_OF_REACH = 'If you have printed its sheets or put up its site, they must be replaced.';

export function walk(direction: Direction, takesFocus = false): Promise<void> {
  const { sitting } = desk;
  return inTurn(() => {
    const copy = latestOf(sitting.id);
    const step = copy && stepTo(direction, copy);
    if (!step) return;
    last = undefined;
    keepChanged({ ...copy, ...walked(direction, copy) });
    reveal(copy.id, step.shownAt, takesFocus);
    const isOutOfReach = direction === 'Undo' && step.hasPublished;
    say(`${DONE[direction]}: ${step.label}.${isOutOfReach ? ` ${OUT_OF_REACH}` : ''}`);
  });
}
