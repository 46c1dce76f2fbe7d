// Who bowls in a week, and scores that are not typed one by one.
import { stringify } from 'csv-stringify/sync';
import { UsageError } from '../../../errors.js';
import { preBowl as namingPreBowl, substituteFor } from '../../../league/edit/calendar.js';
import { bowlerCalled, teamCalled } from '../../../league/edit/draft.js';
import { type Spot, textOf } from '../../../league/edit/lineup.js';
import { addBowler } from '../../../league/edit/members.js';
import { entryOf, PREBOWLED, writeLineups } from '../../../league/edit/week-files.js';
import { Directory } from '../../../league/file/directory.js';
import { weekFileName } from '../../../league/model.js';
import { gameByGame, type Turn } from '../../../league/results/bowler-nights.js';
import { lineupIn } from '../../../league/week-in-progress.js';
import { range } from '../../../lists.js';
import { freeName } from '../../../paths.js';
import { allOf, asCell, namesIn, possessive } from '../../../text.js';
import { change, leagueOf, type OnLeague, write } from '../change.js';
import type { Step } from '../history.js';
import { editWeek, stepInMatch, type WhichTeam } from '../in-week.js';
import { type IncomingRequest, reviewScores } from '../incoming-scores.js';
import { weekIn } from '../known-weeks.js';
import type { WhichWeek } from '../open-week.js';

async function nightsOf(on: OnLeague, given: WhichTeam) {
  const read = await weekIn(on.work, given);
  return lineupIn(read, teamCalled(read.league, given.team));
}

async function turnsOf(on: OnLeague, given: WhichTeam & { bowler: string }) {
  const bowler = bowlerCalled(await leagueOf(on), given.bowler).name;
  const nights = (await nightsOf(on, given)).filter((each) => each.bowler?.name === bowler);
  if (nights.length === 0)
    throw new UsageError(`${bowler} has no place on ${given.team} in week ${given.week}`);
  return gameByGame(nights.map(({ games }) => games));
}

function askToReplace(on: OnLeague, turns: readonly (Turn | undefined)[]): void {
  const scores = turns.map(textOf).filter((text) => /^\d/.test(text));
  const lines = scores.length > 0 ? [`This takes out what was typed there: ${allOf(scores)}.`] : [];
  on.ask({ title: 'Those games have scores', lines, action: 'Take them out' });
}

/** From that game on. One whom the league does not know joins its substitutes, with this `average`. */
export async function substitute(
  on: OnLeague,
  given: WhichTeam & Spot & { bowler: string; average?: number },
): Promise<Step> {
  const { bowler: name, average } = given;
  const isKnown = new Directory('bowler', (await leagueOf(on)).bowlers).named(name);
  if (!isKnown) await change(on, addBowler(undefined, { name, average }));
  await editWeek(on, given, { ...given, kind: 'holder' });
  return stepInMatch(on, given, `putting ${name} in for ${given.team}`);
}

export async function vacate(on: OnLeague, given: WhichTeam & Spot): Promise<Step> {
  const { team, place, game } = given;
  const inPlace = (await nightsOf(on, given)).filter((night) => night.place === place);
  askToReplace(
    on,
    inPlace.flatMap(({ games }) => games.slice(game)),
  );
  await editWeek(on, given, { kind: 'holder', team, place, game });
  return stepInMatch(on, given, `${possessive(team)} vacancy`);
}

export async function swapPlaces(
  on: OnLeague,
  given: WhichTeam & { place: number; other: number },
): Promise<Step> {
  await editWeek(on, given, { ...given, kind: 'swap' });
  return stepInMatch(on, given, `${possessive(given.team)} order`);
}

interface Absence extends WhichTeam {
  readonly bowler: string;
  readonly game: number;
  /** Otherwise it lasts for the rest of the night. */
  readonly isForOneGame?: boolean;
  /** For one who was hurt in that game: the score that the league allows. */
  readonly allowed?: number;
}

export async function absence(on: OnLeague, given: Absence): Promise<Step> {
  const { team, bowler, game, isForOneGame, allowed } = given;
  const turns = (await turnsOf(on, given)).slice(game, isForOneGame ? game + 1 : undefined);
  const texts = turns.map((_, at) => (at === 0 && allowed !== undefined ? `i${allowed}` : 'A'));
  askToReplace(on, turns);
  await editWeek(on, given, { kind: 'scores', team, bowler, game, texts });
  return stepInMatch(on, given, `${possessive(bowler)} ${allowed === undefined ? 'absence' : 'injury'}`);
}

/** In a file of their own, so that the week does not count as begun. */
export async function preBowl(
  on: OnLeague,
  given: WhichTeam & { bowler: string; scores: readonly number[] },
): Promise<Step> {
  const { week, team, bowler, scores } = given;
  if ((await turnsOf(on, given)).some(textOf))
    throw new UsageError(`${bowler} has scores in this week already. Take those out first`);
  // Without rows that state the places, those would follow the order in which the bowlers have pre-bowled.
  const read = await weekIn(on.work, given);
  const own = teamCalled(read.league, team);
  await write(on, writeLineups(read, new Map([[own, entryOf(read, own)]])));
  const path = freeName(`${PREBOWLED}/${weekFileName(week)}.csv`, (each) => on.work.files.has(each));
  const header = ['Team', 'Player', ...range(scores.length).map((game) => `Game ${game + 1}`)];
  on.put([[path, stringify([header, [asCell(team), asCell(bowler), ...scores]])]]);
  await change(on, namingPreBowl(week, path));
  return stepInMatch(on, given, `${possessive(bowler)} pre-bowl`);
}

/** For a file that does not say for whom they bowled. */
export async function bowledFor(on: OnLeague, given: WhichTeam & { bowler: string }): Promise<Step> {
  const { week, team, bowler } = given;
  await change(on, substituteFor(week, bowler, team));
  return stepInMatch(on, given, `${possessive(bowler)} team`);
}

export async function addScores(
  on: OnLeague,
  given: Omit<IncomingRequest, 'file' | 'encoding'>,
): Promise<Step> {
  const { week, sources } = given;
  const { file, encoding } = on.work.settings;
  const { changed } = await reviewScores({ ...given, file, encoding }, on.work.files);
  if (!changed) throw new UsageError('the week has changed, and these scores cannot be added as they are');
  on.put(changed);
  return {
    label: `the scores from ${allOf(namesIn(sources))} in week ${week}`,
    shownAt: { tab: 'Week', week },
  };
}

export async function takeOutFile(on: OnLeague, given: WhichWeek & { path: string }): Promise<Step> {
  const { week, path } = given;
  await editWeek(on, given, { kind: 'takeOut', path });
  return { label: `taking ${path} out of week ${week}`, shownAt: { tab: 'Week', week } };
}
