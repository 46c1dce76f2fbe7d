// Decides a file's separator and layout, once, from its first lines.
import type { Fault } from '../../errors.js';
import { SEPARATORS } from '../text/cells.js';
import { headedLayout } from './headed.js';
import type { Layout, LayoutOptions, Shape } from './layout.js';
import { namelessFault } from './nameless.js';
import { otherKindOfText } from './not-results.js';
import { sameShape, type SampledLine, sampleOf, SEPARATORS_IN_ORDER } from './shapes.js';
import { unusableHeader } from './unusable.js';
import { type Candidate, countVotes } from './votes.js';

const describe = ({ separator, kind }: Shape): string => `one ${kind} with ${SEPARATORS[separator]}s`;

function unclearVote([best, second]: readonly Candidate[]): Fault | undefined {
  if (best?.shape.kind === 'totals') {
    const message = 'this looks like game totals, which need a header';
    return {
      code: 'bad-header',
      line: best.line,
      message,
      hint: 'Put "Player, Game 1, Game 2, ..." above them.',
    };
  }
  if (!best || second?.votes !== best.votes || second.shape.kind === 'totals') return undefined;
  if ([best, second].every(({ shape }) => shape.kind === 'ball' && /\s/.test(shape.separator)))
    return undefined;
  return {
    code: 'unclear-layout',
    line: second.line,
    message: `this line holds ${describe(second.shape)}, but line ${best.line} holds ${describe(best.shape)}`,
    hint: 'As many lines are written one way as the other. Write them all in the same way.',
  };
}

/** Where no line reads as a result, each is reported as a ball line would be. */
const fallbackShape = (text = ''): Shape => ({
  separator: SEPARATORS_IN_ORDER.find((separator) => text.includes(separator)) ?? '\t',
  kind: 'ball',
});

function votedLayout(sample: readonly SampledLine[], options: LayoutOptions): Layout | Fault {
  const candidates = countVotes(sample, options.partial ?? false);
  const { shape = fallbackShape(sample[0]?.text), titles = [] } = candidates[0] ?? {};
  const doubtfulTitles = titles.map(({ line }) => line);
  const fault =
    unusableHeader(sample.slice(titles.length), options) ?? namelessFault(sample) ?? unclearVote(candidates);
  return fault ?? { ...shape, top: doubtfulTitles.at(-1) ?? 0, doubtfulTitles };
}

const TABBED_BALLS: Shape = { separator: '\t', kind: 'ball' };

export function decideLayout(text: string, options: LayoutOptions): Layout | Fault {
  const sample = sampleOf(text);
  // The main layout needs no search for a header, which would add a tenth to a small file's time.
  if (sample.length > 0 && sample.every(({ shape }) => sameShape(shape, TABBED_BALLS)))
    return { ...TABBED_BALLS, top: 0, doubtfulTitles: [] };
  return otherKindOfText(text, sample) ?? headedLayout(sample, options) ?? votedLayout(sample, options);
}
