// The text of a league file, changed key by key. What is not concerned keeps its bytes.
import { type Document, isMap, isNode, isSeq } from 'yaml';
import { UsageError } from '../../errors.js';
import type { KeyPath, Value } from '../../suggestions.js';
import { lineEndOf } from '../../text.js';
import { documentOf } from '../file/yaml.js';
import { Splicer } from './splices.js';
import { asList, isSame, partAt, type Tree, treeOf, withPart } from './tree.js';

/** More than a whole schedule takes. */
const MOST_STEPS = 5000;

const WEEK_COMMENT = /(?<=^ *# *Week )\d+(?=.*\s*-\s*$)/im;
const BARE_WEEK_COMMENT = /^ *# *Week \d+ *\r?\n(?= *-\s*$)/im;

const cannotChange = () =>
  new UsageError(
    'the league file is written in a way that tenpin cannot change safely. Make this change in its text',
  );

export class LeagueText {
  #text = '';
  /** Each character at its place in the text, as YAML can read it. */
  #plain = '';
  #document?: Document;
  #tree: Tree = '';

  constructor(text: string) {
    this.#read(text);
  }

  get text(): string {
    return this.#text;
  }

  at(...path: KeyPath): Tree | undefined {
    return partAt(this.#tree, path);
  }

  /** With no value, the key or the item is taken out. */
  set(path: KeyPath, value: Value | Tree | undefined): void {
    const wanted = withPart(this.#tree, path, value) ?? '';
    // The text is read again after each step, so an alias of a changed value is seen and written out.
    for (let steps = 0; !isSame(this.#tree, wanted); steps++) {
      const splice = new Splicer(this.#plain).step(this.#document?.contents, this.#tree, wanted);
      if (!splice || steps > MOST_STEPS) throw cannotChange();
      const text = splice.text.replaceAll('\n', lineEndOf(this.#text));
      this.#read(this.#text.slice(0, splice.from) + text + this.#text.slice(splice.to));
    }
  }

  setAll(path: KeyPath, values: Readonly<Record<string, Value | undefined>>): void {
    for (const [key, value] of Object.entries(values)) this.set([...path, key], value);
  }

  /** Puts an item into a list, by default at its end. */
  insert(path: KeyPath, item: Value, at = Infinity): void {
    this.set(path, asList(this.at(...path)).toSpliced(at, 0, treeOf(item)));
  }

  /** Gives each "# Week 3" that stands right above a week the number of that week. */
  renumberWeekComments(firstWeek: number): void {
    this.#changeAboveWeeks((above, index) => above.replace(WEEK_COMMENT, String(firstWeek + index)));
  }

  /** Only one that says nothing else. */
  removeWeekComment(index: number): void {
    this.#changeAboveWeeks((above, at) => (at === index ? above.replace(BARE_WEEK_COMMENT, '') : above));
  }

  /** `above` is the text that ends where a week begins. */
  #changeAboveWeeks(changed: (above: string, index: number) => string): void {
    const contents = this.#document?.contents;
    const weeks = isMap(contents)
      ? contents.items.find(({ key }) => /^weeks$/i.test(String(key)))?.value
      : undefined;
    const starts = isSeq(weeks) ? weeks.items.map((week) => (isNode(week) && week.range?.[0]) || 0) : [];
    const text = this.#text;
    const parts = starts.map((start, index) => changed(text.slice(starts[index - 1] ?? 0, start), index));
    this.#read(parts.join('') + text.slice(starts.at(-1)));
  }

  #read(text: string): void {
    this.#text = text;
    this.#plain = text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' ');
    this.#document = documentOf(this.#plain);
    if (this.#document.errors.length > 0) throw cannotChange();
    this.#tree = treeOf(this.#document.toJS({ mapAsMap: true, maxAliasCount: -1 }));
  }
}
