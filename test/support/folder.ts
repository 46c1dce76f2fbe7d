// A league's folder in memory, with app/ at work on it as the command would be on a disk.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { apply } from '../../src/app/editor/apply.js';
import { change } from '../../src/app/editor/change.js';
import { guard } from '../../src/app/editor/guard.js';
import { Transaction } from '../../src/app/editor/transaction.js';
import { folderOf, withFiles } from '../../src/app/editor/work.js';
import { init } from '../../src/app/init.js';
import { checkLeague } from '../../src/app/league.js';
import { MEMORY_FILE } from '../../src/app/memory.js';
import { publish } from '../../src/app/publish.js';
import { filesInMemory } from '../../src/league/files.js';
import { inWords } from '../../src/problems.js';
import { SHEETS } from '../../src/report/league/index.js';
import { fontFromDisk } from '../../src/write/fonts.node.js';
import { joinBytes } from '../../src/write/writer.js';

export const SHELL = {
  readFont: fontFromDisk,
  warn: (message) => {
    throw new Error(message);
  },
};

export const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(`${folder}/${path}`).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(`${folder}/${path}`)]),
  );

export class Folder {
  /** `file` is the league file. */
  constructor(
    contents = {},
    public file = 'league.yaml',
  ) {
    this.contents = new Map(Object.entries(contents));
  }

  get files() {
    return filesInMemory(this.contents);
  }

  copy() {
    return new Folder(Object.fromEntries(this.contents), this.file);
  }

  names(folder) {
    return this.files.list(folder).sort();
  }

  bytes(path) {
    return Buffer.from(this.contents.get(path));
  }

  text(path = this.file) {
    return this.bytes(path).toString();
  }

  write(path, content) {
    this.contents.set(path, content);
  }

  edit(path, from, to) {
    expect(this.text(path)).toMatch(from);
    this.write(path, this.text(path).replace(from, to));
  }

  /** A file, or a folder with all that it holds. */
  remove(path) {
    for (const each of this.contents.keys())
      if (each === path || each.startsWith(`${path}/`)) this.contents.delete(each);
  }

  async init(request) {
    const { findings, texts } = await init({ folder: '.', ...request }, this.files);
    for (const [path, text] of texts ?? []) this.write(path, text);
    return { isDone: texts !== undefined, problems: inWords(findings) };
  }

  /** Of the site it keeps only the records. `site` makes any other file when it is asked for. */
  async publish(request?) {
    const scorecard = { page: 'page', worker: 'worker' };
    const outcome = await publish(
      { file: this.file, site: 'site', scorecard, ...request },
      this.files,
      SHELL,
    );
    const { findings, siteFiles, form, notices = [], toDo = [] } = outcome;
    const made = new Map(Array.from(siteFiles ?? [], ({ path, content }) => [path, content]));
    const site = async (name) => Buffer.from(joinBytes(await made.get(name)()));
    if (siteFiles) this.write(`site/${MEMORY_FILE}`, await site(MEMORY_FILE));
    for (const { path } of form?.replaces ?? []) this.remove(path);
    if (form) this.write(form.path, form.bytes);
    const said = [...notices, ...toDo].join('\n');
    return {
      isDone: siteFiles !== undefined,
      problems: inWords(findings),
      findings,
      said,
      pages: [...made.keys()],
      site,
    };
  }

  /** As the desk holds it. */
  get work() {
    return withFiles({ files: new Map(), settings: { kind: 'league', file: this.file } }, this.contents);
  }

  #keep({ files }) {
    this.contents = new Map(files);
  }

  /** Every question is agreed to, and a refusal is thrown. */
  async apply(command) {
    const outcome = await apply(this.work, command, SHELL);
    if (outcome.reason) throw new Error(outcome.reason);
    this.#keep(outcome.work);
    return outcome;
  }

  /** One change of league/edit, under the guard that every command has. */
  async change(ofLeague) {
    const on = new Transaction(this.work);
    await change(on, ofLeague);
    await guard(folderOf(on.before), folderOf(on.work), {}, SHELL);
    this.#keep(on.work);
  }

  async problems(request?) {
    return inWords((await checkLeague({ file: this.file, ...request }, this.files)).findings);
  }

  /** A sheet as JSON. */
  async json(sheet, request?) {
    const { history, findings } = await checkLeague({ file: this.file, ...request }, this.files);
    if (!history) throw new Error(inWords(findings));
    return JSON.parse(JSON.stringify(SHEETS[sheet](history, {}).data));
  }
}
