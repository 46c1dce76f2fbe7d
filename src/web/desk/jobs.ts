// The page's side of the worker: asking for a job, and keeping a view up to date.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FONT_FILES } from '../../app/editor/terms.js';
import { capitalised } from '../../text.js';
import { packedFile, packedText } from './packed.js';
import { say, showProgress } from './state/screen.js';
import type { Input, JobName, Output, Question, Reply } from './worker/index.js';

let worker: Worker | undefined;
let lastId = 0;
const listeners = new Map<number, (reply: Reply) => void>();

function started(): Worker {
  const script = new Blob([packedFile('worker')], { type: 'text/javascript' });
  const fresh = new Worker(URL.createObjectURL(script));
  const fonts = Object.fromEntries(Object.keys(FONT_FILES).map((face) => [face, packedText(`font-${face}`)]));
  fresh.postMessage({ fonts } satisfies Question);
  fresh.onmessage = ({ data }: MessageEvent<Reply>) => listeners.get(data.id)?.(data);
  fresh.onerror = ({ message }) => {
    worker = undefined;
    for (const [id, listener] of listeners)
      listener({ id, failure: `tenpin could not do that (${message}).` });
  };
  return fresh;
}

export function startWorker(): Worker {
  return (worker ??= started());
}

/** A job that fails is rejected with a message for the user. */
export function ask<Name extends JobName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    listeners.set(id, (reply) => {
      showProgress('progress' in reply ? reply.progress : undefined);
      if ('progress' in reply) return;
      listeners.delete(id);
      if ('failure' in reply) return reject(new Error(reply.failure));
      if (reply.warnings.length > 0) say(reply.warnings.map(capitalised).join(' '));
      resolve(reply.output as Output<Name>);
    });
    startWorker().postMessage({ id, name, input } satisfies Question);
  });
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export interface JobState<Name extends JobName> {
  /** Of the last run that did not fail. */
  readonly output?: Output<Name>;
  readonly failure?: string;
  /** Of the last run. */
  readonly input?: Input<Name>;
  /** The input has changed since. */
  readonly isStale: boolean;
}

/**
 * Runs the job again when `input` is another object, but one run at a time, so that quick typing queues no work. With a
 * `pause`, it waits until the input has stayed the same for so many milliseconds.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: Input<Name> | undefined,
  pause = 0,
): JobState<Name> {
  const [done, setDone] = useState<{ input?: Input<Name>; output?: Output<Name>; failure?: string }>({});
  const isRunning = useRef(false);
  useLayoutEffect(() => {
    if (isRunning.current || input === undefined || done.input === input) return;
    const finish = (result: Omit<typeof done, 'input'>) => {
      isRunning.current = false;
      setDone({ ...result, input });
    };
    const run = () => {
      isRunning.current = true;
      ask(name, input).then(
        (output) => finish({ output }),
        (error) => finish({ output: done.output, failure: messageOf(error) }),
      );
    };
    if (pause === 0) return run();
    const timer = setTimeout(run, pause);
    return () => clearTimeout(timer);
  }, [input, done]);
  return { ...done, isStale: done.input !== input };
}
