// Suspicions about names.
import type { Fault } from '../../errors.js';
import { quote } from '../../text.js';
import { findStrays } from '../diagnose/stray-names.js';
import { plainForm } from '../names.js';
import type { Respelling } from '../open-file.js';
import type { Player } from '../players.js';
import type { ReadFile, Reading } from '../reading.js';
import { spreadsheetSlip } from '../text/spreadsheet.js';

export function* secondSpelling({ name, player, file, line }: Respelling): Generator<Fault> {
  const message = `${quote(name)} is read as ${quote(player.name)}`;
  const hint = 'If they are two bowlers, give them different names.';
  if (plainForm(player.name) !== plainForm(name)) yield { code: 'name-case', file, line, message, hint };
}

export function* errorValueForName({ name, games, marked = [] }: Player): Generator<Fault> {
  const slip = spreadsheetSlip(name);
  if (slip)
    for (const { file, line } of [...games, ...marked].filter(
      (each, at, all) => each.line !== all[at - 1]?.line,
    ))
      yield { code: 'bad-name', file, line, ...slip };
}

/** In a night that is still going on, a mistyped name looks just like a late arrival. */
export function* lateOrMistyped({ name, log }: ReadFile, { players, isWhole }: Reading): Generator<Fault> {
  const whole = players.filter(isWhole);
  for (const { fault } of log ? findStrays(name, log, whole, whole) : [])
    yield { ...fault, severity: 'warning' };
}
