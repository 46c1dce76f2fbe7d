// Does the desk's work away from the page, so that a large file never freezes it.
import { BowlingError, UsageError } from '../../../errors.js';
import { capitalised } from '../../../text.js';
import * as JOBS from '../../../app/editor/jobs.js';
import { setFonts, shellOf } from './shell.js';

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type Question = { fonts: Record<string, string> } | { id: number; name: JobName; input: unknown };
export type Reply = { id: number } & (
  { progress: string } | { output: unknown; warnings: string[] } | { failure: string }
);

const reply = (message: Reply) => postMessage(message);

function inWords(error: unknown): string {
  if (error instanceof BowlingError) return [`${error.message}.`, error.hint].filter(Boolean).join(' ');
  if (error instanceof UsageError) return `${capitalised(error.message)}.`;
  return `tenpin could not do that, and has changed nothing (${String(error)}).`;
}

async function answer(question: Question): Promise<void> {
  if ('fonts' in question) return setFonts(question.fonts);
  const { id, name, input } = question;
  const warnings = new Set<string>();
  const shell = shellOf(warnings, (progress) => reply({ id, progress }));
  try {
    const output: unknown = await JOBS[name](input as never, shell);
    reply({ id, output, warnings: [...warnings] });
  } catch (error) {
    reply({ id, failure: inWords(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => void answer(data));
