// The desk without its page: a work, its history, and the commands that change it.
import { apply } from '../../src/app/editor/apply.js';
import { afterStep, stepTo, walked } from '../../src/app/editor/history.js';
import { leagueViewOf } from '../../src/app/editor/league-view.js';
import { folderOf } from '../../src/app/editor/work.js';
import { Folder, SHELL } from './folder.js';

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

  /** Gives the step. */
  walk(direction) {
    const step = stepTo(direction, this.history);
    this.history = walked(direction, this.history);
    return step;
  }
}
