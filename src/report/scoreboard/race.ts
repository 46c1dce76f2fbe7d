// What a few friends' games say beyond their grids: who won, how the lead went, and who struck most.
import { range, sum } from '../../lists.js';
import type { Board } from '../../scoreboard/index.js';
import type { Entrant } from '../../scoreboard/scores.js';
import { seriesOf } from '../../scoring/frames.js';
import { FRAMES, type Scoring } from '../../scoring/rack.js';
import { statisticsOf } from '../../scoring/statistics.js';
import { allOf, count, namesIn } from '../../text.js';
import type { Bars, Headline, Table } from '../document.js';
import { figure, tableOf, word } from '../table.js';

const MOST_PLAYERS = 8;
const MOST_GAMES_EACH = 4;
/** With more, the grids fill the page. */
const MOST_GAMES_WITH_COUNTS = 6;

/** Everybody has bowled the same games to the end, ball by ball, and no handicap has a say. */
function isARace({ players, hasHandicaps, isEvent }: Board): boolean {
  const numbersOf = ({ games }: Entrant) => games.map(({ number }, at) => number ?? at + 1).join();
  const [first] = players;
  const isLikeFirst = (player: Entrant) =>
    first &&
    numbersOf(player) === numbersOf(first) &&
    player.games.every(({ complete, frames }) => complete && frames.length > 0);
  const isSmall =
    players.length > 1 && players.length <= MOST_PLAYERS && (first?.games.length ?? 0) <= MOST_GAMES_EACH;
  return isSmall && !hasHandicaps && !isEvent && players.every(isLikeFirst);
}

function leadAmong(players: readonly Entrant[], pinsOf: (player: Entrant) => number) {
  const [best = 0, second = 0] = players.map(pinsOf).sort((a, b) => b - a);
  return { leaders: players.filter((player) => pinsOf(player) === best), best, by: best - second };
}

export function winnerOf(board: Board): Headline[] {
  if (!isARace(board)) return [];
  const { leaders, best, by } = leadAmong(board.players, ({ games }) => seriesOf(games));
  const what = (leaders[0]?.games.length ?? 0) > 1 ? `a series of ${best}` : best;
  const text =
    by > 0 ? `${leaders[0]?.name} wins with ${what}` : `${allOf(namesIn(leaders))} tie with ${what}`;
  return [{ kind: 'headline', text, aside: by > 0 ? `by ${count(by, 'pin')}` : undefined }];
}

export function leadByFrame(board: Board): Bars[] {
  if (!isARace(board)) return [];
  const { players } = board;
  const games = players[0]?.games.length ?? 0;
  const bars = range(games * FRAMES).map((step) => {
    const game = Math.floor(step / FRAMES);
    const frame = step % FRAMES;
    const pinsOf = (player: Entrant) =>
      sum(player.games.slice(0, game).map(({ score }) => score)) +
      (player.games[game]?.frames[frame]?.total ?? 0);
    const { leaders, by } = leadAmong(players, pinsOf);
    const [leader] = by > 0 ? leaders : [];
    const isNamed = games === 1 || frame === FRAMES - 1;
    return {
      step: !isNamed ? undefined : games === 1 ? `${frame + 1}` : `Game ${game + 1}`,
      value: by,
      owner: leader && { name: leader.name, look: players.indexOf(leader) },
    };
  });
  return [{ kind: 'bars', caption: 'The lead after each frame, in pins', bars }];
}

export function countsOf({ players }: Board, scoring: Scoring): Table[] {
  const games = sum(players.map((player) => player.games.length));
  const records =
    games > MOST_GAMES_WITH_COUNTS
      ? []
      : players.map(({ name, games }) => ({ name, ...statisticsOf(games, scoring) }));
  if (records.length === 0 || records.some(({ firstBallAverage }) => firstBallAverage === null)) return [];
  const table = tableOf(records, [
    word('Player', ({ name }) => name),
    figure('Strikes', ({ strikes }) => strikes),
    figure('Spares', ({ spares }) => spares),
    figure('Open frames', ({ opens }) => opens),
    figure('First ball', ({ firstBallAverage }) => firstBallAverage?.toFixed(1)),
  ]);
  return [{ ...table, airy: true }];
}
