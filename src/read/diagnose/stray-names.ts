// Balls that stand under the wrong name.
import type { Fault } from '../../errors.js';
import { bowl, inMidFrame, isOver, type Scoring, startOf } from '../../scoring/rack.js';
import { count, quote } from '../../text.js';
import type { BallLog } from '../ball-log.js';
import { nearest } from '../names.js';
import { OpenFile } from '../open-file.js';
import type { Player } from '../players.js';

const MOST_STRAY_BALLS = 2;
const FEWEST_REGULAR_BALLS = 6;
/** Each stray is compared with each regular, so both lists are bounded. */
const MOST_COMPARED = 200;

type Stray = Readonly<{ stray: Player; regular: Player; fault: Fault }>;

/** The suspects who have only a ball or two, under a name that is close to a regular's. */
export function findStrays(file: string, log: BallLog, suspects: Player[], everyone: Player[]): Stray[] {
  const entriesOf = (player: Player) => log.entriesOf(player.id, FEWEST_REGULAR_BALLS);
  const isStray = (player: Player) =>
    player.file === file &&
    entriesOf(player).length <= MOST_STRAY_BALLS &&
    entriesOf(player).every((entry) => log.ballAt(entry) !== undefined);
  const strays = suspects.filter(isStray).slice(0, MOST_COMPARED);
  if (strays.length === 0) return [];
  const regulars = everyone
    .filter((player) => entriesOf(player).length >= FEWEST_REGULAR_BALLS)
    .slice(0, MOST_COMPARED);
  const names = regulars.map((player) => player.name);
  return strays.flatMap((stray) => {
    const regular = regulars[names.indexOf(nearest(stray.name, names) ?? '')];
    if (!regular) return [];
    const message = `${quote(stray.name)} has only ${count(entriesOf(stray).length, 'ball')}, and is probably a typo`;
    const hint = `Did you mean ${regular.name}?`;
    return { stray, regular, fault: { code: 'stray-name', file, line: stray.line, message, hint } };
  });
}

/** Each ball is tried with the other player, which takes too long for more than a night's. */
const MOST_BALLS_TRIED = 500;

/** Whether these entries make whole games, in turns of one frame each. */
function makeWholeTurns(entries: readonly number[], log: BallLog, scoring: Scoring): boolean {
  let position = startOf(scoring);
  for (const [at, entry] of entries.entries()) {
    const ball = log.ballAt(entry);
    const next = ball === undefined ? undefined : bowl(position, ball)?.to;
    const turnGoesOn = entries[at + 1] === entry + 1;
    if (!next || (turnGoesOn !== inMidFrame(next) && !isOver(next))) return false;
    position = isOver(next) ? startOf(scoring) : next;
  }
  return position === startOf(scoring);
}

/** The one ball of `named` that would mend the games of both players if it were the other's. */
function ballOfAnother(named: Player, meant: Player, log: BallLog, scoring: Scoring): Fault | undefined {
  const [own = [], others = []] = [named, meant].map(({ id }) => log.entriesOf(id, MOST_BALLS_TRIED));
  const mendsBoth = (entry: number, at: number) =>
    [own.toSpliced(at, 1), [...others, entry].sort((a, b) => a - b)].every((each) =>
      makeWholeTurns(each, log, scoring),
    );
  // A name with only a ball or two is a typo, and has a message of its own.
  const entry = own.length > MOST_STRAY_BALLS ? own.find(mendsBoth) : undefined;
  if (entry === undefined) return undefined;
  const message = `this ball is under ${quote(named.name)}, who has one too many, and ${quote(meant.name)} has one too few`;
  return { code: 'stray-name', line: log.lineAt(entry), message, hint: `Did you mean ${meant.name}?` };
}

/** Only where just two players are in trouble. */
export function misnamedBall({ scoring }: OpenFile, log: BallLog, [one, other, third]: readonly Player[]) {
  if (!one || !other || third) return undefined;
  return ballOfAnother(one, other, log, scoring) ?? ballOfAnother(other, one, log, scoring);
}
