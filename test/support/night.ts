import fc from 'fast-check';
import * as actions from '../../src/scorecard/actions.js';
import { corrected, positionIn, setBall, startCorrection } from '../../src/scorecard/correction.js';
import { EMPTY_NIGHT, hasBowled, hasPlayer, teamsOf } from '../../src/scorecard/night.js';
import { canStartNextGame, turnOf } from '../../src/scorecard/turns.js';
import { rescored } from '../../src/scorecard/rescore.js';
import { possibleSteps, SCORING_SYSTEMS } from '../../src/scoring/rack.js';
import { toggleSplit } from '../../src/scorecard/splits.js';
import { changeSides, setUpMatch, substitute } from '../../src/scorecard/match-actions.js';

const NAMES = ['Al', 'Mary Ann', 'Agent 99', '"Ace"', '山田', 'Total'];
export const pick = (list, number) => list[number % list.length];
const ofPlayer = (act) => (night, number) =>
  night.players.length > 0 ? act(night, number % night.players.length) : night;

export function ball(night, number, chosen?) {
  const turn = turnOf(night, chosen);
  return turn ? actions.roll(night, pick(possibleSteps(turn.position), number).ball, chosen) : night;
}

/** All that a scorer can do, each given a number to choose by. */
const ACTIONS = {
  ball,
  manyBalls: (night, number) =>
    Array.from({ length: number % 40 }).reduce((each, _, at) => ball(each, (number + at) ** 2 % 101), night),
  nextGame: (night) => (canStartNextGame(night) ? actions.nextGame(night) : night),
  add: (night, number) =>
    hasPlayer(night, pick(NAMES, number))
      ? night
      : actions.addPlayer(
          night,
          pick(NAMES, number),
          night.match && pick(teamsOf(night), number),
          night.match && number % 50,
        ),
  remove: ofPlayer((night, player) =>
    hasBowled(night, player) || night.players.length === 1 ? night : actions.removePlayer(night, player),
  ),
  moveUp: ofPlayer((night, player) => actions.move(night, player, -1)),
  outOfTurn: (night, number) => ball(night, number, number % night.players.length),
  match: (night, number) =>
    number % 2 === 0 ? setUpMatch(night, ['Owls', `Foxes ${number}`], night.game + 3) : night,
  changeSides: ofPlayer((night, player) => (night.match ? changeSides(night, player) : night)),
  substitute: (night, number) =>
    night.match && !hasPlayer(night, pick(NAMES, number))
      ? substitute(night, number % night.players.length, pick(NAMES, number))
      : night,
  skipTurn: actions.skipTurn,
  sitOut: ofPlayer(actions.sitOut),
  leave: ofPlayer(actions.leave),
  rejoin: ofPlayer(actions.rejoin),
  catchUp: ofPlayer(actions.catchUp),
  split: toggleSplit,
  rescore: (night, number) => rescored(night, pick(SCORING_SYSTEMS, number)).night,
  newNight: (night, number) => (number % 5 === 0 ? actions.newNight(night, '2026-09-17') : night),
  correct(night, number) {
    if (night.balls.length === 0) return night;
    let correction = startCorrection(night, pick(night.balls, number));
    do correction = setBall(correction, pick(possibleSteps(positionIn(correction, night.scoring)), number));
    while (!corrected(night, correction));
    return corrected(night, correction);
  },
};

const action = fc.tuple(
  fc.oneof(fc.constantFrom('manyBalls', 'nextGame'), fc.constantFrom(...Object.keys(ACTIONS))),
  fc.nat(1000),
);

/** The night after each of some random actions. */
export const randomNights = fc.array(action, { minLength: 10, maxLength: 40 }).map((chosen) => {
  let night = actions.addPlayer({ ...EMPTY_NIGHT, date: '2026-09-10' }, 'Al');
  return [night, ...chosen.map(([name, number]) => (night = ACTIONS[name](night, number)))];
});

/** A download keeps each game's balls in order, but not who bowled when. */
export const inOrder = (night) => ({
  ...night,
  balls: night.balls.toSorted((a, b) => a.player - b.player || a.game - b.game),
});
