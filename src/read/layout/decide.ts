// Decides a file's separator and layout, once, from its first lines.
import type { Fault } from '../../errors.js';
import { cellsIfAny, SEPARATORS } from '../text/cells.js';
import { headedLayout } from './headed.js';
import { HEADER_HINT, headingsOf, resemblesHeader } from './header.js';
import type { Layout, Shape } from './layout.js';
import { type SampledLine, sampleOf, SEPARATORS_IN_ORDER } from './shapes.js';
import { type Candidate, countVotes } from './votes.js';

const describe = ({ separator, kind }: Shape): string => `one ${kind} with ${SEPARATORS[separator]}s`;

function brokenHeader({ text, line, shape }: SampledLine, { separator }: Shape): Fault | undefined {
  if (shape?.kind === 'ball' || !resemblesHeader(headingsOf(cellsIfAny(text, separator), separator)))
    return undefined;
  const message = 'this header does not name both the players and their results';
  return { code: 'bad-header', line, message, hint: HEADER_HINT };
}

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

function votedLayout(sample: readonly SampledLine[], partial: boolean): Layout | Fault {
  const candidates = countVotes(sample, partial);
  const { shape = fallbackShape(sample[0]?.text), titles = [] } = candidates[0] ?? {};
  const first = sample[titles.length];
  const doubtfulTitles = titles.map(({ line }) => line);
  const fault = (first && brokenHeader(first, shape)) ?? unclearVote(candidates);
  return fault ?? { ...shape, top: doubtfulTitles.at(-1) ?? 0, doubtfulTitles };
}

export function decideLayout(text: string, partial: boolean): Layout | Fault {
  const sample = sampleOf(text);
  return headedLayout(sample) ?? votedLayout(sample, partial);
}
