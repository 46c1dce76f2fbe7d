// What can be done to a week's scores and lineups, as plain data, and what each writes.
import { UsageError } from '../../errors.js';
import { postpone, statePairings } from '../../league/edit/calendar.js';
import { bowlerCalled, type Change, teamCalled, weekOf } from '../../league/edit/draft.js';
import {
  holderAt,
  type Lineup,
  type Spot,
  type TeamInWeek,
  textOf,
  withHolder,
  withoutScores,
  withPlacesSwapped,
  withTexts,
} from '../../league/edit/lineup.js';
import {
  correctInPlace,
  entryOf,
  naming,
  pathAside,
  type TeamEntry,
  writeLineups,
  type Written,
} from '../../league/edit/week-files.js';
import { locate } from '../../league/files.js';
import { covers } from '../../league/model.js';
import { type BowlerNight, isPlayed } from '../../league/results/bowler-nights.js';
import { isUnpaired } from '../../league/results/position.js';
import { lineupIn, matchIn, type WeekInProgress } from '../../league/week-in-progress.js';
import { MAX_INPUT_BYTES } from '../../read/limits.js';
import { isGame } from '../../read/players.js';
import { namesIn } from '../../text.js';

/** Places and games count from 0. The game after the last is the series. */
type TeamEdit = { readonly team: string } & (
  | (Spot & { readonly kind: 'score'; readonly text: string })
  | {
      readonly kind: 'scores';
      readonly bowler: string;
      readonly game: number;
      readonly texts: readonly string[];
    }
  | (Spot & { readonly kind: 'holder'; readonly bowler?: string })
  | { readonly kind: 'swap'; readonly place: number; readonly other: number }
  | { readonly kind: 'paper'; readonly game: number; readonly text: string }
  | { readonly kind: 'clear' }
);

export type WeekEdit = TeamEdit | { readonly kind: 'takeOut'; readonly path: string };

type EditOf<Kind extends WeekEdit['kind']> = Extract<WeekEdit, { kind: Kind }>;

export const NIGHT_LONG_MARK = /^[av]$/i;

/** An A or a V goes on through the games that are still empty. */
function withScore(of: TeamInWeek, lineup: Lineup, edit: EditOf<'score'>): Lineup {
  const night = holderAt(lineup, edit);
  if (!night) throw new UsageError(`${of.team.name} has no place ${edit.place + 1}`);
  const text = edit.text.trim();
  if (!NIGHT_LONG_MARK.test(text)) return withTexts(of, lineup, night, edit.game, [text]);
  const mark = text.toUpperCase();
  const later = night.games.slice(edit.game + 1).map((turn) => textOf(turn) || mark);
  return withTexts(of, lineup, night, edit.game, [mark, ...later]);
}

function withScoresOf(of: TeamInWeek, lineup: Lineup, { bowler, game, texts }: EditOf<'scores'>): Lineup {
  const nights = lineup.filter((each) => each.bowler?.name === bowler);
  if (!nights.some(({ games }) => games[game]))
    throw new UsageError(`${bowler} has no place in game ${game + 1}`);
  return nights.reduce((after, night) => withTexts(of, after, night, game, texts), lineup);
}

function withBowlerPutIn(of: TeamInWeek, lineup: Lineup, edit: EditOf<'holder'>): Lineup {
  const { read, team } = of;
  const { league, week } = read;
  if (edit.bowler === undefined) return withHolder(of, lineup, edit, undefined);
  const bowler = bowlerCalled(league, edit.bowler);
  const nights = (matchIn(read, team)?.teams ?? []).flatMap((each) => lineupIn(read, each));
  const clashes = (night: BowlerNight) =>
    night.team !== team || (night.place !== edit.place && night.games.slice(edit.game).some(Boolean));
  if (nights.some((night) => night.bowler === bowler && clashes(night)))
    throw new UsageError(`${bowler.name} has another place in this match`);
  if (!league.memberships.some((each) => each.bowler === bowler && covers(each, week.number)))
    throw new UsageError(
      `${bowler.name} is not in the league in week ${week.number}. Change that under Teams first`,
    );
  return withHolder(of, lineup, edit, bowler);
}

function entryAfter(of: TeamInWeek, edit: TeamEdit): TeamEntry {
  const { lineup, paper } = entryOf(of.read, of.team);
  switch (edit.kind) {
    case 'score':
      return { paper, lineup: withScore(of, lineup, edit) };
    case 'scores':
      return { paper, lineup: withScoresOf(of, lineup, edit) };
    case 'holder':
      return { paper, lineup: withBowlerPutIn(of, lineup, edit) };
    case 'swap':
      return { paper, lineup: withPlacesSwapped(lineup, edit.place, edit.other) };
    case 'paper':
      return { lineup, paper: paper.with(edit.game, edit.text.trim()) };
    case 'clear':
      return { lineup: withoutScores(of, lineup), paper: paper.map(() => '') };
  }
}

/** A position round that has a score has been bowled, so no later correction may pair it anew. */
export function fixingPairs({ league, week }: WeekInProgress, entries: readonly TeamEntry[]): Change[] {
  const turns = entries.flatMap(({ lineup }) => lineup.flatMap(({ games }) => games));
  const hasScore = turns.some((turn) => /^\d/.test(textOf(turn)));
  const pairs = week.matches.map(({ lanes, teams }) => ({ lanes, teams: namesIn(teams) }));
  return hasScore && isUnpaired(weekOf(league, week.number)) ? [statePairings(week.number, pairs)] : [];
}

function teamEdited(read: WeekInProgress, edit: TeamEdit): Written {
  const team = teamCalled(read.league, edit.team);
  const old = edit.kind === 'score' ? holderAt(lineupIn(read, team), edit)?.games[edit.game] : undefined;
  const corrected = edit.kind === 'score' && correctInPlace(read, old, edit.text.trim());
  if (corrected) return corrected;
  const entry = entryAfter({ read, team }, edit);
  const { changed, changes } = writeLineups(read, new Map([[team, entry]]));
  return { changed, changes: [...fixingPairs(read, [entry]), ...changes] };
}

/** The file is set aside, and the league file no longer names it. A make-up that loses all its scores is postponed again. */
function takenOut(read: WeekInProgress, path: string): Written {
  const { league, files } = read;
  const pathsOf = ({ named }: (typeof read.groups)[number]) =>
    named.map((file) => locate(league.file, file.path));
  const group = read.groups.find((each) => pathsOf(each).includes(path));
  if (!group) throw new UsageError(`week ${read.week.number} has no file ${path}`);
  const changes = naming(
    read,
    group,
    pathsOf(group).filter((other) => other !== path),
  );
  const { match } = group;
  const turns = (match?.teams ?? []).flatMap((team) => lineupIn(read, team).flatMap(({ games }) => games));
  const others = turns.filter(isPlayed).filter((played) => isGame(played) && played.file !== path);
  const keepsScores = others.some(({ file }) =>
    read.groups.some((each) => !each.prebowled && namesIn(each.files).includes(file)),
  );
  if (match && !keepsScores) changes.push(postpone({ week: match.week, team: match.teams[0]?.name ?? '' }));
  const aside = pathAside(league.file, path, files, new Map());
  return {
    changes,
    changed: new Map([
      [aside, files.read(path, MAX_INPUT_BYTES)],
      [path, undefined],
    ]),
  };
}

/** The week as the files will give it once this score is in them, for a page to show while they are read again. */
export function foreseenAfter(edit: EditOf<'score'>, read: WeekInProgress): WeekInProgress {
  const team = teamCalled(read.league, edit.team);
  const { lineup } = entryAfter({ read, team }, edit);
  return { ...read, lineups: new Map(read.lineups).set(team, lineup) };
}

export const writtenBy = (edit: WeekEdit, read: WeekInProgress): Written =>
  edit.kind === 'takeOut' ? takenOut(read, edit.path) : teamEdited(read, edit);
