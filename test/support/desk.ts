// The desk without its page: a work, its history, and the commands that change it.
import { stringify } from 'yaml';
import { apply } from '../../src/app/editor/apply.js';
import { afterStep, stepTo, walked } from '../../src/app/editor/history.js';
import { leagueViewOf } from '../../src/app/editor/league-view.js';
import { NO_LEAGUE_YET } from '../../src/app/editor/start-form.js';
import { folderOf } from '../../src/app/editor/work.js';
import { Folder, SHELL } from './folder.js';
import { leagueOf, teamOfOne } from './league.js';

export class Desk {
  constructor(work) {
    this.history = { work, past: [] };
  }

  get work() {
    return this.history.work;
  }

  /** A copy, for the command to read. */
  get folder() {
    return new Folder(Object.fromEntries(this.work.files), this.work.settings.file);
  }

  text(path = this.work.settings.file) {
    return Buffer.from(this.work.files.get(path)).toString();
  }

  view(week?) {
    return leagueViewOf({ ...folderOf(this.work), week });
  }

  /** Every question is agreed to. */
  async attempt(command) {
    const outcome = await apply(this.work, command, SHELL);
    if (outcome.work) this.history = afterStep(this.history, outcome.work, outcome.step);
    return outcome;
  }

  /** Gives the outcome of the last. */
  async run(...commands) {
    let outcome;
    for (const command of commands) {
      outcome = await this.attempt(command);
      if (outcome.reason) throw new Error(outcome.reason);
    }
    return outcome;
  }

  /** The reason, once it is seen that nothing has changed. */
  async refusalOf(command) {
    const before = this.work;
    const { reason } = await this.attempt(command);
    expect(this.work).toBe(before);
    return reason;
  }

  /** Gives the step. */
  walk(direction) {
    const step = stepTo(direction, this.history);
    this.history = walked(direction, this.history);
    return step;
  }
}

const ROUNDS = ['1-4 3-2', '1-2 3-4', '3-1 2-4', '4-1 2-3'];

/** Al has 150 in week 1, and each next bowler and each next week adds 10 and 1. So the higher number wins. */
export const nightOf = (week, names = ['Al', 'Bo', 'Cy', 'Di']) =>
  `Lanes,Player,Game 1\n${names.map((name, at) => `,${name},${149 + week + 10 * at}\n`).join('')}`;

/** Four teams of one bowl a game on each Thursday from 10 September. `weeks` has more keys for some, by their numbers. */
export function deskOfFour({
  bowled = 0,
  weeks = {},
  files = {},
  names = ['Al', 'Bo', 'Cy', 'Di'],
  ...keys
} = {}) {
  const schedule = ROUNDS.map((round, at) => ({
    matches: round.split(' ').map((pair, lane) => ({
      lanes: `${2 * lane + 1}-${2 * lane + 2}`,
      teams: pair.split('-').map(Number),
    })),
    ...weeks[at + 1],
  }));
  const league = leagueOf(
    names.map((name) => teamOfOne(name)),
    schedule,
    { games: 1, start: '2026-09-10', ...keys },
  );
  const nights = Array.from({ length: bowled }, (_, at) => [`weeks/week-0${at + 1}.csv`, nightOf(at + 1)]);
  return new Desk(
    new Folder({ 'league.yaml': stringify(league), ...Object.fromEntries(nights), ...files }).work,
  );
}

/** Each question as one text. */
export const askedIn = ({ questions }) => questions.map(({ title, lines }) => [title, ...lines].join('\n'));

/** The form of a new league, with these answers typed. */
export async function formWith(answers, work = NO_LEAGUE_YET) {
  const desk = new Desk(work);
  await desk.run(
    ...Object.entries(answers).map(([name, text]) => ({ kind: 'answer', name, text, label: name })),
  );
  return desk;
}

export async function leagueFrom(form) {
  await form.run({ kind: 'startLeague' });
  return (await form.view()).league;
}
