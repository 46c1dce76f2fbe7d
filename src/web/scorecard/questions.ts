// What the page asks the scorer to type. Each question is asked again, with the reason, until the answer will do.
import { isFault } from '../../errors.js';
import { range } from '../../lists.js';
import { parseName, parseScore } from '../../read/schemas.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { count } from '../../text.js';
import { stateScore } from '../../scorecard/actions.js';
import { markedScoreOf, proposalFor } from '../../scorecard/figures.js';
import { isLeftUnfinished, teamOf } from '../../scorecard/lineups.js';
import { hasPlayer, nameAt, withPlayer } from '../../scorecard/night.js';
import { MOST_PLAYERS, type Night } from '../../scorecard/schemas.js';

export function objectionToName(name: string): string | undefined {
  const checked = parseName(name);
  return isFault(checked) ? `Cannot use this name: ${checked.message}.` : undefined;
}

export function objectionToPlayer(name: string, others: Night): string | undefined {
  if (others.players.length >= MOST_PLAYERS) return 'The lane is full.';
  return hasPlayer(others, name) ? `There is already a player called ${name}.` : objectionToName(name);
}

/** Nothing if the scorer cancels, or gives no answer. */
function ask(question: string, proposal: string, objectionTo: (answer: string) => string | undefined) {
  let answer = prompt(question, proposal)?.trim();
  while (answer && objectionTo(answer)) answer = prompt(`${objectionTo(answer)} ${question}`, answer)?.trim();
  return answer || undefined;
}

export const objectionToPins = (answer: string): string | undefined =>
  isFault(parseScore(answer)) ? `Give a whole number from 0 to ${PERFECT_GAME}.` : undefined;

function askPins(question: string, proposal: number | undefined): number | undefined {
  const answer = ask(question, proposal?.toString() ?? '', objectionToPins);
  const pins = parseScore(answer ?? '');
  return isFault(pins) ? undefined : pins;
}

/** In a match, the name may be that of somebody who is there already. Nothing if the scorer cancels. */
export function askName(night: Night, player: number): string | undefined {
  const others = { ...night, players: night.players.toSpliced(player, 1) };
  const objectionTo = (name: string) =>
    night.match ? objectionToName(name) : objectionToPlayer(name, others);
  return ask('Name', nameAt(night, player), objectionTo);
}

const FIGURES = {
  average: 'Average',
  handicap: 'Handicap for each game',
  absentScore: 'Absent score for each game',
};

export const askFigure =
  (figure: keyof typeof FIGURES) =>
  (night: Night, player: number): Night => {
    const { name, [figure]: old } = night.players[player] ?? {};
    const pins = askPins(`${FIGURES[figure]} of ${name}`, old);
    return withPlayer(night, player, () => ({ [figure]: pins ?? old }));
  };

/** Nothing if the scorer cancels. */
export function askUnfinishedScore(night: Night, player: number, game: number): Night | undefined {
  const { bowled, framesLeft, absentScore } = proposalFor(night, player, game);
  const rest =
    absentScore === undefined
      ? `This page does not know the absent score: add a tenth of it for each of ${count(framesLeft, 'frame')} left.`
      : `A tenth of the absent score, ${absentScore}, is added for each of ${count(framesLeft, 'frame')} left.`;
  const question = `${night.players[player]?.name} has ${count(bowled, 'pin')} so far. ${rest} What does game ${game + 1} count for the team?`;
  const pins = askPins(question, markedScoreOf(night, player, game)?.pins);
  return pins === undefined ? undefined : stateScore(night, player, game, pins);
}

/** Whichever action leaves a game of a match unfinished, its score is asked for. To cancel is to call the action off. */
export function withUnfinishedScored(before: Night, after: Night): Night {
  let next: Night | undefined = after;
  for (const player of range(Math.min(before.players.length, after.players.length))) {
    for (const game of range(after.game + 1)) {
      const isNewlyLeft = isLeftUnfinished(after, player, game) && !isLeftUnfinished(before, player, game);
      if (next && isNewlyLeft && teamOf(after, player)) next = askUnfinishedScore(next, player, game);
    }
  }
  return next ?? before;
}
