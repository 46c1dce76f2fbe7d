// What the standings say was corrected. It is worked out afresh each time, against what stood when their week was first published.
import * as z from 'zod/mini';
import type { League } from '../model.js';
import { correctionsOf, pairedAnew } from './moves.js';
import { type Published, publishedSchema, type Records, sidesInWeek, underPresentNames } from './record.js';

/** It lasts until a later week is published. */
export const correctedSchema = z.object({
  week: z.number(),
  /** Only those parts of it that have been corrected since. */
  stood: z.optional(z.omit(publishedSchema, { league: true, laneSheets: true })),
  /** Release 1.2.0 and earlier ones kept only the words. */
  lines: z.optional(z.array(z.string())),
});

export type Corrected = z.output<typeof correctedSchema>;

type PublishedWeek = Published['points'][number];

/** Whatever has not been corrected, or came later as a make-up does, stands as it was last published. */
function asFirstPublished(stood: Published, last: Published): Published {
  const weeks = new Map(last.points.map((each) => [each.week, each]));
  for (const first of stood.points) {
    const teams = sidesInWeek(stood, first.week).map(({ team }) => team);
    const { matches = [] } = weeks.get(first.week) ?? {};
    const later = matches.filter((sides) => !sides.some(({ team }) => teams.includes(team)));
    weeks.set(first.week, { ...first, matches: [...first.matches, ...later] });
  }
  return {
    points: [...weeks.values()].sort((a, b) => a.week - b.week),
    positionRound: stood.positionRound ?? last.positionRound,
  };
}

/** `week` is the last that counts now. Gives the corrections in words, and what the next run needs for them. */
export function correctionsAfter(
  week: number,
  { before, now }: Records,
  kept: Corrected | undefined,
  league: League,
): { lines: string[]; corrected?: Corrected } {
  // A week that is taken back may come again.
  const latest = Math.max(week, kept?.week ?? 0, ...before.points.map((each) => each.week));
  const { stood = { points: [] }, lines: saidBefore } = (kept?.week === latest && kept) || {};
  const first = asFirstPublished(underPresentNames(stood, league), before);
  const lines = correctionsOf({ before: first, now });
  if (lines.length === 0)
    return { lines: saidBefore ?? [], corrected: saidBefore && { week: latest, lines: saidBefore } };

  const isCorrected = (own: PublishedWeek) => correctionsOf({ before: { points: [own] }, now }).length > 0;
  const positionRound = pairedAnew({ before: first, now }) && first.positionRound;
  return {
    lines,
    corrected: { week: latest, stood: { points: first.points.filter(isCorrected), positionRound } },
  };
}
