// What is typed key by key, and a file that is opened in the place of a league.
import { UsageError } from '../../../errors.js';
import { teamCalled } from '../../../league/edit/draft.js';
import { holderAt, type Spot } from '../../../league/edit/lineup.js';
import { lineupIn } from '../../../league/week-in-progress.js';
import { inPlaceOf } from '../../../read/text/source.js';
import { lineEndOf, possessive, quote } from '../../../text.js';
import { type OnLeague, write } from '../change.js';
import { textOfFile } from '../file-text.js';
import type { Step } from '../history.js';
import { foresee, weekIn } from '../known-weeks.js';
import { LANDMARK } from '../landmarks.js';
import type { WhichWeek } from '../open-week.js';
import { withNothingShared, withOptions, withReading } from '../tables.js';
import type { Transaction } from '../transaction.js';
import { foreseenAfter, writtenBy } from '../week-edits.js';
import type { LeagueWork, StartWork, TableOptions, TableWork } from '../work.js';

interface Box extends WhichWeek {
  readonly team: string;
  /** From 0. The one after the last is the series. */
  readonly game: number;
  readonly text: string;
}

export async function score(on: OnLeague, given: Box & Spot): Promise<Step> {
  const { week, place, game } = given;
  const read = await weekIn(on.work, given);
  const team = teamCalled(read.league, given.team);
  const edit = { ...given, kind: 'score' } as const;
  await write(on, writtenBy(edit, read));
  if (on.work !== on.before) foresee(on.work, given, foreseenAfter(edit, read));
  const name = holderAt(lineupIn(read, team), given)?.bowler?.name ?? 'the vacancy';
  return {
    label: `${possessive(name)} game ${game + 1} in week ${week}`,
    shownAt: { tab: 'Week', week, landmark: LANDMARK.box({ team: team.number, place, game }) },
    isTyped: true,
  };
}

export async function paperTotal(on: OnLeague, given: Box): Promise<Step> {
  const { week, game } = given;
  const read = await weekIn(on.work, given);
  const { name, number } = teamCalled(read.league, given.team);
  await write(on, writtenBy({ ...given, kind: 'paper' }, read));
  // Its box shows the form's text as soon as this ends.
  await weekIn(on.work, given);
  return {
    label: `${possessive(name)} ${game < read.week.games ? `game ${game + 1}` : 'series'} on the paper in week ${week}`,
    shownAt: { tab: 'Week', week, landmark: LANDMARK.box({ team: number, game }) },
    isTyped: true,
  };
}

/** The file keeps the line ends that it had. */
export function fileText(on: OnLeague, { file, text }: { file: string; text: string }): Step {
  const old = textOfFile(on.work, file);
  const bytes = on.work.files.get(file);
  if (old === undefined || !bytes) throw new UsageError(`the league has no text called ${file}`);
  on.put([[file, inPlaceOf(bytes, text.replaceAll('\n', lineEndOf(old)), on.work.settings.encoding)]]);
  return { label: `typing in ${file}`, shownAt: { tab: 'Files', file }, isTyped: true };
}

interface OfField {
  readonly name: string;
  /** The words beside it. */
  readonly label: string;
}

/** In the form of a new league, or in that of the rules, where it holds only once the rules are changed. */
export function answer(
  on: Transaction<LeagueWork | StartWork>,
  { name, label, text }: OfField & { text: string },
): Step {
  on.set({ answers: { ...on.work.settings.answers, [name]: text } });
  return {
    label: `the answer to ${quote(label)}`,
    shownAt: { tab: 'Rules', landmark: LANDMARK.field(name) },
    isTyped: true,
  };
}

export function sheetOptions(
  on: Transaction<TableWork>,
  { name, label, options }: OfField & { options: TableOptions },
): Step {
  on.work = withOptions(on.work, options);
  return {
    label: `the answer to ${quote(label)}`,
    shownAt: { landmark: LANDMARK.field(name) },
    isTyped: true,
  };
}

export function whoseGames(on: Transaction<TableWork>, { file, name }: { file: string; name: string }): Step {
  on.work = withReading(withNothingShared(on.work), file, { player: name.trim() ? name : undefined });
  return { label: `whose games ${file} has`, shownAt: { file }, isTyped: true };
}

export function openInPlace(on: OnLeague, { name, work }: { name: string; work: LeagueWork }): Step {
  on.work = work;
  return { label: `opening ${name} in place of the copy`, shownAt: { tab: 'Week' } };
}
