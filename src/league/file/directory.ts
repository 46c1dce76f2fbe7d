import { nameKey, nearest } from '../../read/names.js';
import { quote } from '../../text.js';

const MOST_SUGGESTIONS = 50;

/** The teams, or the bowlers, by their present or former names. */
export class Directory<
  Item extends { readonly name: string; readonly formerly: readonly string[]; readonly number?: number },
> {
  readonly #items: Map<string, Item>;
  readonly #missed = new Set<string>();

  constructor(
    private readonly kind: 'team' | 'bowler',
    private readonly items: readonly Item[],
  ) {
    this.#items = new Map(
      items.flatMap((item) => [item.name, ...item.formerly].map((name) => [nameKey(name), item])),
    );
  }

  named(name: string): Item | undefined {
    return this.#items.get(nameKey(name));
  }

  /** A team's name wins over its number. */
  find(name: string): Item | undefined {
    return (
      this.named(name) ??
      (/^\d+$/.test(name) ? this.items.find(({ number }) => number === Number(name)) : undefined)
    );
  }

  /** What to say of a name that is not there, the first time: it is one mistake, however often it stands. */
  miss(name: string): { message: string; guess: string | undefined } | undefined {
    if (this.#missed.has(name)) return undefined;
    const names = this.#missed.add(name).size > MOST_SUGGESTIONS ? [] : this.items.map((item) => item.name);
    const meant =
      nearest(name, names) ?? names.find((whole) => nameKey(whole).split(' ').includes(nameKey(name)));
    return { message: `no ${this.kind} is called ${quote(name)}`, guess: meant && `Did you mean ${meant}?` };
  }
}
