import { nameKey, nearest } from '../../read/names.js';
import { capitalised, quote } from '../../text.js';
import type { Bowler, Team } from '../model.js';
import { inYaml } from '../yaml-text.js';

const MOST_SUGGESTIONS = 50;

type Kind = 'team' | 'bowler';

/** The teams, or the bowlers, by their present or former names. */
export class Directory<Item extends (Team | Bowler) & { readonly number?: number }> {
  readonly #items = new Map<string, Item>();
  readonly #missed = new Set<string>();

  constructor(
    private readonly kind: Kind,
    private readonly items: readonly Item[],
    otherNames: ReadonlyMap<string, Item> = new Map(),
  ) {
    for (const [name, item] of otherNames) this.#items.set(nameKey(name), item);
    for (const item of items)
      for (const name of [item.name, ...item.formerly]) this.#items.set(nameKey(name), item);
  }

  named(name: string): Item | undefined {
    return this.#items.get(nameKey(name));
  }

  /** A team's name wins over its number. */
  find(name: string): Item | undefined {
    const number = /^\d+$/.test(name) ? Number(name) : NaN;
    return this.named(name) ?? this.items.find((item) => item.number === number);
  }

  /** The names that a text is made of, where a comma or the brackets of a list are missing. */
  namesWithin(text: string): string[] | undefined {
    const words = text.replace(/\]$/, '').split(' ');
    const inTwo = words.map((_, at) => [words.slice(0, at).join(' '), words.slice(at).join(' ')]);
    const atCommas = words.join(' ').split(/ *[,;] */);
    return [atCommas, ...inTwo].find((names) => names.every((name) => this.find(name)));
  }

  /** What to say of a name that is not there, the first time: it is one mistake, however often it stands. */
  miss(name: string): { message: string; meant?: string; guess?: string } | undefined {
    if (this.#missed.has(name)) return undefined;
    const names = this.#missed.add(name).size > MOST_SUGGESTIONS ? [] : this.items.map((item) => item.name);
    const meant =
      nearest(name, names) ?? names.find((whole) => nameKey(whole).split(' ').includes(nameKey(name)));
    return {
      message: `no ${this.kind} is called ${quote(name)}`,
      meant,
      guess: meant && `Did you mean ${meant}?`,
    };
  }
}

interface UnknownName {
  readonly name: string;
  readonly guess?: string;
  /** What the file says that they bowled on. */
  readonly average?: number;
}

/** A name that is not known may be an old one, or that of one who has left, or a new one. `roster` is its path, if there is one. */
export function adviceOnName(kind: Kind, { name, guess, average }: UnknownName, roster?: string): string {
  const ofTeam = kind === 'team' ? 'Team ' : '';
  const column = (key: string) => `a column headed ${capitalised(ofTeam + key)} in ${roster}`;
  const entering = average === undefined ? '' : ` This file gives the average ${average}.`;
  const asNew = roster
    ? `a row to ${roster}, with no team for a substitute`
    : 'them to a team in the league file, or to its "substitutes"';
  return [
    ...(guess ? [guess] : []),
    `If it is the old name of a ${kind}, ${roster ? `put it in their row, in ${column('formerly')}` : `give them "formerly: ${inYaml(name)}"`}.`,
    `If they have left, list them again, with their last week ${roster ? `in ${column('left')}` : 'as "left"'}.`,
    kind === 'bowler' ? `If they are new, add ${asNew}.${entering}` : 'If they are new, add the team.',
  ].join('\n');
}
