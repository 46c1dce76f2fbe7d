// The site in a league's folder. The desk keeps its records and not its pages, which can always be made again.
import { basename, dirname, join } from 'pathe';
import { digestOf, isAsWritten } from '../../digest.js';
import { renamedFor, renumbered, type Renumbering } from '../../league/edit/week-list.js';
import { type ChangedFiles, type Content, type Contents, filesInMemory } from '../../league/files.js';
import type { Published } from '../../league/published/record.js';
import { weekInName } from '../../league/results/week-files.js';
import { type Form, type Memory, MEMORY_FILE, memoryText, readMemory } from '../memory.js';
import { RECORD, recordedIn, recordText } from '../site-folder.js';
import { asText } from './work.js';

const USUAL_SITE = 'site';

const foldersWith = (name: string, files: Contents): string[] =>
  [...files.keys()].filter((path) => basename(path) === name).map(dirname);

/** Where the command has published it before, if it has. */
export function siteIn(files: Contents): string {
  const sites = foldersWith(MEMORY_FILE, files);
  return sites.includes(USUAL_SITE) ? USUAL_SITE : (sites[0] ?? USUAL_SITE);
}

const recordOf = (site: string, files: Contents) => recordedIn(asText(files.get(join(site, RECORD))));

/** Takes out what `publish` wrote, as it wrote it. A file that somebody has added or edited stays. */
export function withoutPages(files: Contents): ChangedFiles {
  const pages = foldersWith(RECORD, files).flatMap((site) =>
    recordOf(site, files).flatMap(([name, digest]) => {
      const content = files.get(join(site, name));
      return name !== MEMORY_FILE && content !== undefined && isAsWritten(content, digest)
        ? join(site, name)
        : [];
    }),
  );
  return new Map(pages.map((path) => [path, undefined]));
}

/** The record goes on listing the pages, which may still lie in the folder that this one is unpacked over. */
export function withMemory(site: string, memory: Content, files: Contents): ChangedFiles {
  const pages = recordOf(site, files).filter(([name]) => name !== MEMORY_FILE);
  return new Map([
    [join(site, MEMORY_FILE), memory],
    [join(site, RECORD), recordText([...pages, [MEMORY_FILE, digestOf(memory)]])],
  ]);
}

const staysAfter = ({ from, by }: Renumbering, week: number): boolean => by > 0 || week !== from - 1;

const movedBy = <Item extends { week: number }>(renumbering: Renumbering, items: readonly Item[]): Item[] =>
  items
    .filter(({ week }) => staysAfter(renumbering, week))
    .map((item) => ({ ...item, week: renumbered(item.week, renumbering) }));

export const publishedAfter = (
  { points, positionRound, laneSheets, league }: Published,
  renumbering: Renumbering,
): Published => ({
  points: movedBy(renumbering, points),
  positionRound: positionRound && movedBy(renumbering, [positionRound])[0],
  laneSheets: laneSheets && movedBy(renumbering, [laneSheets])[0],
  league: league && { ...league, schedule: movedBy(renumbering, league.schedule) },
});

function memoryAfter(memory: Memory, renumbering: Renumbering): Memory {
  const { corrected, entry, formerEntry } = memory;
  const stays = (week: number) => staysAfter(renumbering, week);
  const movedForm = (form?: Form) =>
    form && stays(weekInName(form.name)) ? { ...form, name: renamedFor(form.name, renumbering) } : undefined;
  const [moved] = movedBy(renumbering, corrected ? [corrected] : []);
  return {
    ...memory,
    ...publishedAfter(memory, renumbering),
    corrected: moved && {
      week: moved.week,
      stood: moved.stood && publishedAfter(moved.stood, renumbering),
      // Words that an earlier release has kept might now name the wrong weeks.
      lines: moved.week === corrected?.week ? moved.lines : undefined,
    },
    entry: movedForm(entry),
    formerEntry: movedForm(formerEntry),
  };
}

/** What was published of a week stays with that week, and goes with one that is taken out. */
export function recordsAfter(renumbering: Renumbering, files: Contents): ChangedFiles {
  const changed = foldersWith(MEMORY_FILE, files).flatMap((site) => {
    const before = readMemory(site, filesInMemory(files));
    const after = memoryText(memoryAfter(before, renumbering));
    return after === memoryText(before) ? [] : [...withMemory(site, after, files)];
  });
  return new Map(changed);
}
