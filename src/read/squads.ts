// A file may be a squad of a tournament, which then has the file's name.
import { basename } from 'pathe';
import { stemOf } from '../paths.js';
import { type Facts, playedBy, type Player } from './players.js';
import type { ReadFile } from './reading.js';

/** As short as still tells the files apart. */
function squadNamer(files: readonly ReadFile[]): (file: string) => string {
  const shortName = (file: string) => stemOf(basename(file));
  const areDistinct = new Set(files.map(({ name }) => shortName(name).toLowerCase())).size === files.length;
  return areDistinct ? shortName : (file) => file;
}

export function makeEachFileASquad(files: readonly ReadFile[], players: readonly Player[]): void {
  const nameOf = squadNamer(files);
  const inSquad = (file: string, facts: Facts = {}): Facts => ({
    ...facts,
    squad: [nameOf(file), facts.squad].filter(Boolean).join(' '),
  });
  for (const record of files.flatMap(({ records = [] }) => records))
    record.facts = inSquad(record.file, record.facts);
  for (const played of players.flatMap(playedBy)) if (!played.record) played.facts = inSquad(played.file);
}
