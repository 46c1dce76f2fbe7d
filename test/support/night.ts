// Nights made by a scorer who taps at random.
import fc from 'fast-check';
import { Scorecard } from './scorecard.js';

const NAMES = ['Al', 'Mary Ann', 'Agent 99', '"Ace"', '山田', 'Total'];
export const pick = (list, number) => list[number % list.length];
const ofPlayer = (act) => (page, number) => act(page, pick(page.names(), number), number);
const withNewName = (act) => (page, number) =>
  page.names().includes(pick(NAMES, number)) ? page : act(page, pick(NAMES, number), number);

const isMatch = (page) => page.teams().length > 0;
export const gamesOf = (page) => Array.from({ length: page.gamesBegun() }, (_, at) => at + 1);
const framesBegun = (page, name) =>
  gamesOf(page).flatMap((game) => page.frames(name, game).map((_, at) => [game, at + 1]));

export const ball = (page, number, name?) =>
  page.keys(name).length > 0 ? page.bowl([pick(page.keys(name), number)], name) : page;

/** All that a scorer can do, each given a number to choose by. */
const ACTIONS = {
  ball,
  manyBalls: (page, number) =>
    Array.from({ length: number % 40 }).reduce((each, _, at) => ball(each, (number + at) ** 2 % 101), page),
  nextGame: (page) => (page.canStartNextGame() ? page.nextGame() : page),
  add: withNewName((page, name, number) =>
    isMatch(page)
      ? page.fill(pick(page.teams(), number), 1 + (number % page.night().match.lineup), name, number % 50)
      : page.add(name),
  ),
  remove: ofPlayer((page, name) =>
    framesBegun(page, name).length > 0 || page.order().every((each) => each === name)
      ? page
      : page.remove(name),
  ),
  moveUp: ofPlayer((page, name) => page.move(name, -1)),
  outOfTurn: ofPlayer((page, name, number) => ball(page, number, name)),
  match: (page, number) =>
    number % 2 === 0
      ? page.setUpMatch(
          ['Owls', `Foxes ${number}`],
          page.gamesBegun() + 2,
          (number % 3) + 1,
          (number % 4) * 40 || undefined,
        )
      : page,
  changeSides: ofPlayer((page, name) => (isMatch(page) ? page.changeSides(name) : page)),
  substitute: withNewName((page, name, number) =>
    isMatch(page) ? page.substitute(pick(page.names(), number), name) : page,
  ),
  skipTurn: (page) => page.skipTurn(),
  sitOut: ofPlayer((page, name) => page.sitOut(name)),
  leave: ofPlayer((page, name) => page.leave(name)),
  rejoin: ofPlayer((page, name) => page.rejoin(name)),
  catchUp: ofPlayer((page, name) => page.catchUp(name)),
  split: (page) => page.split(),
  rescore: (page, number) => page.setScoring(pick(['traditional', 'current-frame', 'no-tap'], number)),
  newNight: (page, number) => (number % 5 === 0 ? page.newNight('2026-09-17') : page),
  correct: ofPlayer((page, name, number) => {
    const frame = pick(framesBegun(page, name), number);
    const choose = ({ entered, keys, canStand }) =>
      entered > 0 && canStand ? undefined : pick(keys, number);
    return frame ? page.correct(name, ...frame, choose) : page;
  }),
};

const action = fc.tuple(
  fc.oneof(fc.constantFrom('manyBalls', 'nextGame'), fc.constantFrom(...Object.keys(ACTIONS))),
  fc.nat(1000),
);

/** The page after each of some random actions. */
export const randomNights = fc.array(action, { minLength: 10, maxLength: 40 }).map((chosen) => {
  let page = Scorecard.of(['Al'], { date: '2026-09-10' });
  return [page, ...chosen.map(([name, number]) => (page = ACTIONS[name](page, number)))];
});
