// A league's week in memory, with app/ at work on it as the desk would be.
import { stringify } from 'yaml';
import { filesOf } from '../../src/app/editor/change.js';
import { reviewScores } from '../../src/app/editor/incoming-scores.js';
import { leagueViewOf } from '../../src/app/editor/league-view.js';
import { openWeek } from '../../src/app/editor/open-week.js';
import { foreseenAfter, writtenBy } from '../../src/app/editor/week-edits.js';
import { weekFormOf } from '../../src/app/editor/week-form.js';
import { Folder } from './folder.js';
import { bowler, leagueOf, team, week } from './league.js';

export const REDS = [bowler('Ann', 150), bowler('Al', 160)];
export const BLUES = [bowler('Bob', 150), bowler('Bea', 160)];

/** Reds and Blues meet in each of four weeks, on lanes 1-2. `weeks` has more keys for some, by their numbers. */
export function smallLeague({ reds = REDS, weeks = {}, files = {}, ...keys } = {}) {
  const schedule = [1, 2, 3, 4].map((number) => ({
    matches: [{ lanes: '1-2', ...week([1, 2]).matches[0] }],
    ...weeks[number],
  }));
  const league = leagueOf([team('Reds', reds), team('Blues', BLUES)], schedule, {
    lineup: 2,
    start: '2026-09-10',
    substitutes: [bowler('Sue', 140), bowler('Ivy', 130)],
    ...keys,
  });
  return new Folder({ 'league.yaml': stringify(league, { aliasDuplicateObjects: false }), ...files });
}

/** "Ann 170 _ -": a gap is an underscore, and a game that is somebody else's a dash. */
export const nightInWords = ({ name = 'Vacancy', boxes }) =>
  [name, ...boxes.map((box) => (box ? box.text || '_' : '-'))].join(' ');

export class WeekAtDesk {
  constructor(
    public folder,
    public number = 1,
  ) {}

  view(more?) {
    return leagueViewOf({ file: this.folder.file, files: this.folder.contents, week: this.number, ...more });
  }

  async #request() {
    const { week: shown } = await this.view();
    return { request: { file: this.folder.file, week: this.number, pairs: shown.pairs }, shown };
  }

  /** From a copy of each file's bytes, as if the league had been saved and opened elsewhere. */
  async form() {
    const { request, shown } = await this.#request();
    const copies = new Map(
      Array.from(this.folder.contents.keys(), (path) => [path, this.folder.bytes(path)]),
    );
    return weekFormOf(await openWeek(request, copies), shown.averages);
  }

  /** The form that a page shows for a typed score, before the files are read again. */
  async foreseen(edit) {
    const { request, shown } = await this.#request();
    return weekFormOf(foreseenAfter(edit, await openWeek(request, this.folder.contents)), shown.averages);
  }

  async team(name) {
    return (await this.form()).matches.flatMap(({ teams }) => teams).find((each) => each.name === name);
  }

  async lineup(name = 'Reds') {
    return (await this.team(name)).nights.map(nightInWords);
  }

  async messages() {
    return (await this.view()).problems.map(({ message }) => message);
  }

  keep(changed) {
    for (const [path, content] of changed ?? []) {
      if (content === undefined) this.folder.contents.delete(path);
      else this.folder.write(path, content);
    }
  }

  async edit(...edits) {
    const { request } = await this.#request();
    const { contents } = this.folder;
    for (const edit of edits) {
      const written = writtenBy({ team: 'Reds', ...edit }, await openWeek(request, contents));
      this.keep(await filesOf(written, request, contents));
    }
  }

  /** Key by key, from the first game of the first place on. A dot passes over a box. */
  async type(name, scores) {
    const games = (await this.view()).week.week.games;
    const edits = scores.split(' ').flatMap((text, at) => {
      const box = { kind: 'score', team: name, place: Math.floor(at / games), game: at % games };
      return text === '.'
        ? []
        : Array.from(text, (_, length) => ({ ...box, text: text.slice(0, length + 1) }));
    });
    await this.edit(...edits);
  }

  apply(command) {
    return this.folder.apply(command);
  }

  /** `tables` has each content by its name. */
  async review(tables, choices?) {
    const sources = Object.entries(tables).map(([name, content]) => ({ name, content }));
    const { request } = await this.#request();
    return reviewScores({ ...request, sources, options: {}, ...choices }, this.folder.contents);
  }

  async add(tables, choices?) {
    const { changed, tables: reviews } = await this.review(tables, choices);
    expect(changed).toBeDefined();
    this.keep(changed);
    return reviews[0];
  }

  /** Each team's scratch totals, as the command has them. */
  async scratch() {
    const { matches } = await this.folder.json('standings', { week: this.number });
    return Object.fromEntries(matches.flatMap(({ teams }) => teams).map((each) => [each.team, each.scratch]));
  }
}
