// Changes to one team's lineup. Each gives the lineup as it is wanted, and week-files.ts writes that.
import { isFault, UsageError } from '../../errors.js';
import { range } from '../../lists.js';
import { scoreText } from '../../read/notation.js';
import { isGame } from '../../read/players.js';
import { parseScoreCell } from '../../read/schemas.js';
import { type Bowler, rosterOf, type Team } from '../model.js';
import { type BowlerNight, isGap, type Turn } from '../results/bowler-nights.js';
import { groupHolding, type WeekInProgress } from '../week-in-progress.js';

export type Lineup = readonly BowlerNight[];

/** One team in a week. */
export interface TeamInWeek {
  readonly read: WeekInProgress;
  readonly team: Team;
}

/** One game of one place, each from 0. */
export interface Spot {
  readonly place: number;
  readonly game: number;
}

/** It stands in no file yet. */
const NOWHERE = { file: '', line: 0 };
export const EMPTY: Turn = { kind: 'gap', ...NOWHERE };
export const VACANT: Turn = { kind: 'vacancy', ...NOWHERE };

/** As its cell has it, or would. */
export function textOf(turn: Turn | undefined): string {
  if (!turn || isGap(turn)) return turn?.text ?? '';
  return isGame(turn) ? String(turn.score) : scoreText(turn);
}

export const hasFrames = (turn: Turn | undefined): boolean => isGame(turn) && turn.frames.length > 0;

export const isPrebowled = (read: WeekInProgress, turn: Turn | undefined): boolean =>
  textOf(turn) !== '' && groupHolding(read, turn?.file ?? '')?.prebowled === true;

export const holderAt = (lineup: Lineup, { place, game }: Spot): BowlerNight | undefined =>
  lineup.find((night) => night.place === place && night.games[game]);

const firstGameOf = ({ games }: BowlerNight): number => games.findIndex(Boolean);

export const inOrderOfPlaces = (lineup: Lineup): BowlerNight[] =>
  lineup.toSorted((a, b) => a.place - b.place || firstGameOf(a) - firstGameOf(b));

/** The one way to change a lineup: this bowler, or with none a vacancy, has this game of this place. */
export function withTurn(
  { read, team }: TeamInWeek,
  lineup: Lineup,
  spot: Spot,
  bowler: Bowler | undefined,
  turn: Turn,
): Lineup {
  const { league, week } = read;
  const { place, game } = spot;
  const isOwn = (night: BowlerNight) => night.place === place && night.bowler === bowler;
  const substitute = bowler !== undefined && !rosterOf(league, team, week.number).includes(bowler);
  const newcomer = {
    bowler,
    team,
    substitute,
    place,
    origin: NOWHERE,
    games: range(week.games).map(() => undefined),
  };
  const nights = (lineup.some(isOwn) ? lineup : [...lineup, newcomer]).map((night: BowlerNight) =>
    night.place === place
      ? { ...night, games: night.games.with(game, isOwn(night) ? turn : undefined) }
      : night,
  );
  return nights.filter(({ games }) => games.some(Boolean));
}

/** Over a score it goes into that score's file, so that a pre-bowl stays one. A text that is no score leaves a gap. */
function typedOver(read: WeekInProgress, old: Turn, text: string): Turn {
  const origin = {
    ...NOWHERE,
    file: groupHolding(read, old.file) && textOf(old) !== '' ? old.file : NOWHERE.file,
  };
  const score = parseScoreCell(text);
  if (isFault(score)) return { kind: 'gap', ...origin, text: text || undefined };
  return typeof score === 'number'
    ? { ...origin, score, complete: true, frames: [] }
    : { ...origin, ...score };
}

/** `texts` go into the games of this night from `first` on, as far as those are its own. */
export function withTexts(
  of: TeamInWeek,
  lineup: Lineup,
  night: BowlerNight,
  first: number,
  texts: readonly string[],
): Lineup {
  const { place, bowler, games } = night;
  let after = lineup;
  for (const [game, old] of games.entries()) {
    const text = texts[game - first];
    if (old && text !== undefined && text !== textOf(old))
      after = withTurn(of, after, { place, game }, bowler, typedOver(of.read, old, text));
  }
  return after;
}

/** From that game on. The games that were bowled stay in the place, and an absence goes with the one who was absent. */
export function withHolder(of: TeamInWeek, lineup: Lineup, from: Spot, bowler: Bowler | undefined): Lineup {
  let after = lineup;
  for (const game of range(of.read.week.games).slice(from.game)) {
    const spot = { place: from.place, game };
    const holder = holderAt(lineup, spot);
    const old = holder?.games[game];
    if (holder?.bowler === bowler) continue;
    if (isPrebowled(of.read, old))
      throw new UsageError(`${holder?.bowler?.name} has pre-bowled game ${game + 1}. Empty that box first`);
    const stays = old && (isGame(old) || old.kind === 'injured' || old.kind === 'gap');
    after = withTurn(of, after, spot, bowler, !bowler ? VACANT : stays ? old : EMPTY);
  }
  return after;
}

export function withPlacesSwapped(lineup: Lineup, one: number, other: number): Lineup {
  const swapped = (place: number) => (place === one ? other : place === other ? one : place);
  return lineup.map((night) => ({ ...night, place: swapped(night.place) }));
}

/** Who bowls where stays, and so does what was bowled ahead. */
export function withoutScores({ read }: TeamInWeek, lineup: Lineup): Lineup {
  return lineup.map((night) => ({
    ...night,
    games: night.games.map((turn) => (turn && night.bowler && !isPrebowled(read, turn) ? EMPTY : turn)),
  }));
}
