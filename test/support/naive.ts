// A second scorer, written straight from the rule book and sharing nothing with src/.
import fc from 'fast-check';

/** The verdict on a list of balls, with the marks and running totals of a whole game. */
export function naive(balls, scoring = 'traditional') {
  const left = [...balls];
  const counted = [];
  const marks = [];
  const starts = [];
  const pinsOf = (ball) => (ball === 'F' ? 0 : ball);
  const digit = (ball) => (ball === 0 ? '-' : String(ball));
  const take = () => {
    if (left.length === 0) throw 'unfinished';
    return left.shift();
  };
  const first = (frame) => {
    const ball = take();
    const strike = ball === 10 || (scoring === 'no-tap' && ball === 9);
    counted.push(strike ? 10 : pinsOf(ball));
    frame.push(strike ? 'X' : digit(ball));
    return strike;
  };
  const second = (frame) => {
    const ball = take();
    const down = counted.at(-1) + pinsOf(ball);
    if (down > 10) throw 'illegal';
    counted.push(pinsOf(ball));
    frame.push(down === 10 ? '/' : digit(ball));
    return down === 10;
  };
  try {
    for (let number = 1; number <= 10; number++) {
      const frame = [];
      const bonus = number === 10 && scoring !== 'current-frame';
      starts.push(counted.length);
      if (first(frame)) {
        if (bonus && first(frame)) first(frame);
        else if (bonus) second(frame);
      } else if (second(frame) && bonus) first(frame);
      marks.push(frame.join(''));
    }
    if (left.length > 0) throw 'illegal';
  } catch (verdict) {
    return { verdict };
  }
  let score = 0;
  const totals = starts.map((at) => {
    const [a, b, c] = counted.slice(at);
    if (a !== 10 && a + b < 10) return (score += a + b);
    if (scoring === 'current-frame') return (score += a === 10 ? 30 : 10 + a);
    return (score += a + b + c);
  });
  const frames = starts.map((at, index) => balls.slice(at, starts[index + 1]));
  return { verdict: 'legal', marks, totals, score, frames };
}

export const ALL_BALLS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 'F'];

/** Legal games. A ball that the naive scorer refuses becomes the most pins that it allows. */
export const legalGame = (scoring = 'traditional') =>
  fc.array(fc.constantFrom(...ALL_BALLS, 10, 10), { minLength: 21, maxLength: 21 }).map((wishes) => {
    const balls = [];
    for (let wish of wishes) {
      if (naive(balls, scoring).verdict === 'legal') break;
      while (naive([...balls, wish], scoring).verdict === 'illegal') wish--;
      balls.push(wish);
    }
    return balls;
  });

const SHARE_IN_A_QUICK_RUN = 0.25;

/** How many random cases a test takes: what this variable asks for, or else all under ALL_CASES, and otherwise the first of them. */
export const casesOf = (all, variable = 'FUZZ_RUNS') =>
  Number(process.env[variable] ?? (process.env.ALL_CASES ? all : Math.ceil(all * SHARE_IN_A_QUICK_RUN)));

export const seeded = (numRuns) => ({ seed: 300, numRuns });
