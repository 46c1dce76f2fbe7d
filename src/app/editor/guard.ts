// What holds for every change to a league: it adds no error, and it moves no published figure unasked.
import { UsageError } from '../../errors.js';
import type { Renumbering } from '../../league/edit/week-list.js';
import { movesInWhatWasBowled } from '../../league/published/moves.js';
import { recordOf, underPresentNames } from '../../league/published/record.js';
import { readWeekInProgress } from '../../league/week-in-progress.js';
import { sum } from '../../lists.js';
import { Problems } from '../../problems.js';
import type { Shell } from '../outcome.js';
import { unfinishedWeeksOf } from './league-view.js';
import { type Loaded, loadOnce, type Readable } from './loaded.js';
import { errorsIn, type PageProblem, pageProblemsOf } from './page-problems.js';
import { publishedAfter } from './records.js';
import { type Applied, type Question, WouldAddErrors } from './transaction.js';
import { placedProblems } from './week-problems.js';
import type { Folder } from './work.js';

/** The league does not judge all of a week that has no score yet, or that has an error. Its other errors would only show later. */
async function errorsOf(
  { problems, league, history, files }: Readable,
  encoding?: string,
): Promise<PageProblem[]> {
  const errors = placedProblems(errorsIn(problems), history);
  const hidden = new Problems();
  for (const week of league.weeks) {
    const isJudged = history.begun.includes(week) && !errors.some((error) => error.week === week.number);
    const hasFiles = history.filesOf(week).length + week.prebowled.length > 0;
    if (isJudged || !hasFiles) continue;
    const { groups } = await readWeekInProgress(week, { league, files, encoding }, hidden);
    for (const fault of groups.flatMap((group) => group.errors)) hidden.report(fault);
  }
  const isShown = (problem: PageProblem) => errors.some(({ message }) => message === problem.message);
  return [
    ...errorsIn(problems),
    ...errorsIn(pageProblemsOf(hidden.findings(), 'league')).filter((each) => !isShown(each)),
  ];
}

/** A command may move lines and change names, so errors are compared by their number of each kind. */
function moreIn(some: readonly PageProblem[], others: readonly PageProblem[]): PageProblem[] {
  const countIn = (all: readonly PageProblem[], kind: string) =>
    sum(all.map(({ code, count }) => (code === kind ? count : 0)));
  const isOld = (problem: PageProblem) => Number(others.some(({ message }) => message === problem.message));
  return some
    .filter(({ code }) => countIn(some, code) > countIn(others, code))
    .sort((a, b) => isOld(a) - isOld(b));
}

/** Scores may be yet to come in the week that the command names, and in the latest. Any other week that is whole stays so. */
function checkNoGapOpens(before: Readable, after: Readable, ownWeek: number | undefined): void {
  const had = unfinishedWeeksOf(before.history).map(({ week }) => week);
  const has = unfinishedWeeksOf(after.history);
  const mayHaveGaps = [...had, ownWeek, after.history.begun.at(-1)?.number];
  const opened = has.find(({ week }) => !mayHaveGaps.includes(week));
  // A week that had gaps may only have a new number.
  if (opened && has.length > had.length)
    throw new UsageError(
      `nothing is changed, since week ${opened.week} would then lack scores (${opened.missing[0]})`,
    );
}

async function checkNothingSpoilt(
  before: Loaded,
  after: Loaded,
  encoding?: string,
  ownWeek?: number,
): Promise<void> {
  // Of a league that could not be read, nothing was known to be right.
  if (!before.history) return;
  if (!after.history) throw new WouldAddErrors(errorsIn(after.problems));
  const had = await errorsOf(before, encoding);
  const has = await errorsOf(after, encoding);
  // What comes to light when an error is mended was there already.
  if (moreIn(had, has).length > 0) return;
  const added = moreIn(has, had);
  if (added.length > 0) throw new WouldAddErrors(added);
  checkNoGapOpens(before, after, ownWeek);
}

/** Only what this change moves. What has moved since the week was published was asked about when it did. */
function movesBetween(before: Loaded, after: Loaded, renumbering?: Renumbering): string[] {
  if (!before.history || !after.history || after.moves.length === 0) return [];
  const { points, positionRound, league } = recordOf(before.season);
  const isPublished = ({ week }: { week: number }) => before.memory.points.some((each) => each.week === week);
  const record = {
    points: points.filter(isPublished),
    positionRound: before.memory.positionRound && positionRound,
    league,
  };
  const renumbered = renumbering ? publishedAfter(record, renumbering) : record;
  return movesInWhatWasBowled({
    before: underPresentNames(renumbered, after.league),
    now: recordOf(after.season),
  });
}

const TO_PUBLISH_AGAIN = 'Finish the week again afterwards, for new sheets and a new site.';

/** Refuses the change, or gives what must be asked about it. */
export async function guard(
  from: Folder,
  to: Folder,
  { step, renumbering }: Partial<Applied>,
  shell: Shell,
): Promise<Question[]> {
  const before = await loadOnce(from, shell);
  const after = await loadOnce(to, shell);
  await checkNothingSpoilt(before, after, to.encoding, step?.shownAt.week);
  const moves = movesBetween(before, after, renumbering);
  const question = {
    title: 'This moves figures that are published',
    lines: [...moves, TO_PUBLISH_AGAIN],
    action: 'Change them',
  };
  return moves.length > 0 ? [question] : [];
}
