// What has been corrected in weeks that were published: a note under the standings, and the whole list if that is long.
import { links, notes, type Block, type Section } from '../document.js';

const MOST_IN_THE_NOTE = 4;
const ANCHOR = 'corrections';

/** Just one more is shorter to give than to point to. */
const areTooMany = (corrections: readonly string[]): boolean => corrections.length > MOST_IN_THE_NOTE + 1;

export function correctionsNote(corrections: readonly string[]): Block[] {
  if (!areTooMany(corrections))
    return notes(corrections.length > 0 && `Corrected: ${corrections.join('; ')}.`);
  const shown = corrections.slice(0, MOST_IN_THE_NOTE).join('; ');
  const more = corrections.length - MOST_IN_THE_NOTE;
  return [
    ...notes(`Corrected: ${shown}; and ${more} more, which are listed at the end.`),
    links({ text: `All ${corrections.length} corrections`, link: `#${ANCHOR}` }),
  ];
}

export function correctionsSection(corrections: readonly string[]): Section | undefined {
  if (!areTooMany(corrections)) return undefined;
  return {
    name: 'Corrections',
    heading: 'All corrections',
    anchor: ANCHOR,
    blocks: notes(`${corrections.join('; ')}.`),
  };
}
