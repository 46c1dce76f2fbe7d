// A draft stands beside what it will replace, and is removed however the run ends.
import { readdirSync, rmSync } from 'node:fs';
import { constants as system } from 'node:os';
import { join } from 'node:path';
import { clearProgress, hasCode } from './terminal.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}

/** A run that is killed outright leaves its draft behind. */
export function clearDeadDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = /^\.tenpin-(\d+)-\d+\.tmp$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true, recursive: true });
  }
}

/** Runs `work`, and removes its draft afterwards, or on an interrupt. An interrupt is heard only while `work` waits. */
export async function withDraft<Result>(folder: string, work: (draft: string) => Promise<Result>) {
  const draft = join(folder, `.tenpin-${process.pid}-${Date.now()}.tmp`);
  const remove = () => rmSync(draft, { force: true, recursive: true });
  const interrupt = (signal: (typeof SIGNALS)[number]) => {
    remove();
    clearProgress();
    // On Windows a process cannot send itself these signals.
    if (process.platform === 'win32') process.exit(128 + system.signals[signal]);
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    return await work(draft);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    remove();
  }
}
