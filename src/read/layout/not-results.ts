// Text that is something else than results gets one message, not one for each line.
import type { Fault } from '../../errors.js';
import type { SampledRow } from './shapes.js';

const notResults = (what: string, hint: string): Fault => ({
  code: 'not-results',
  message: `this is ${what}, not a result file`,
  hint,
});

export const WHAT_IS_READ =
  'Give a table: lines of player<TAB>pinfall, or a CSV with the headings Player and Score.';

const LEAST_SHARE_OF_YAML_LINES = 0.8;

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

export function otherKindOfText(text: string, sample: readonly SampledRow[]): Fault | undefined {
  const has = (pattern: RegExp) => sample.some((line) => pattern.test(line.text));
  if ((has(/^Frame\W+1\W+2\W+3\b/) && has(/^Pinfalls\b/) && has(/^Score\b/)) || has(/^┌─+[┬┐]/))
    return notResults(
      'a printed scoreboard',
      'Give the file that it was made from. tenpin also reads back its own csv and xlsx.',
    );
  if (isJson(text)) return notResults('JSON', WHAT_IS_READ);
  if (/^\s*<(?:!doctype|html|\?xml)/i.test(text)) return notResults('a web page or XML', WHAT_IS_READ);
  if (/^(?:%PDF-|\{\\rtf)/.test(text)) return notResults('a PDF or RTF document', WHAT_IS_READ);
  // "Ada: 10" is YAML too, so it takes a list or a nested key to tell.
  const yamlLines = sample.filter((line) => /^\s*(?:- |---|[\p{L}_][\p{L}\d _-]*:(?: |$))/u.test(line.text));
  if (
    yamlLines.length > LEAST_SHARE_OF_YAML_LINES * sample.length &&
    has(/^\s*- \S|:\s*$|: [[{]/) &&
    sample.some(({ shape }) => !shape)
  )
    return notResults('YAML', `For a league file, run: tenpin league standings FILE\n${WHAT_IS_READ}`);
  return undefined;
}
