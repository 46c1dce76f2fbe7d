// The address of each page of a league's site.
import { digestOf } from '../../digest.js';
import { type Bowler, type Match, type Team, weekFileName } from '../../league/model.js';
import { nameKey } from '../../read/names.js';
import type { Cell } from '../document.js';

/** Safe on any disk or host, and made from the name alone, so that it is the same from week to week. */
export function pageOf(holder: Bowler | Team): string {
  const key = nameKey(holder.name);
  const plain =
    key
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/g) ?? [];
  const digest = digestOf(key).slice(0, 8);
  return `${['number' in holder ? 'team' : 'bowler', ...plain].join('-').slice(0, 50)}-${digest}.html`;
}

export const weekPage = (week: number): string => `${weekFileName(week)}.html`;

export const linked = (holder: Bowler | Team, suffix = ''): Cell => ({
  text: holder.name + suffix,
  link: pageOf(holder),
});

/** A team is in one match a week. */
export const matchAnchor = ({ teams }: Match): string => `match-${teams[0]?.number}`;

export const matchLink = (match: Match): string => `${weekPage(match.week)}#${matchAnchor(match)}`;

/** It leads to the match, where there is one. */
export const weekCell = (week: number, match?: Match): Cell => ({
  text: String(week),
  value: week,
  link: match ? matchLink(match) : weekPage(week),
});
