import type { Argv } from 'yargs';
import { scoringRemark } from '../read/scoring-system.js';
import { randomNight, randomNumbers } from '../scoring/random.js';
import { commandOf, output, scoring, wholeNumber } from './options.js';
import { refuseUnlessText } from './sheet.js';
import { writeOutput } from './streams.js';
import { EXIT } from './terminal.js';

const NAMES =
  'Ada Bruno Carla Dmitri Elif Femi Greta Hiro Imani Jonas Kavya Luis Maeve Noor Oskar Priya'.split(' ');
const MAX_SEED = 2 ** 32 - 1;

const nameOf = (player: number): string =>
  `${NAMES[player % NAMES.length]}${player < NAMES.length ? '' : ` ${Math.floor(player / NAMES.length) + 1}`}`;

const declare = (command: Argv) =>
  command
    .usage('$0 random\n\nWrite a made-up, legal result file in which the players take turns.')
    .demandCommand(0, 0, '', 'random takes only options')
    .options({
      players: { ...wholeNumber('players', 1, 1_000_000, 'How many players'), defaultDescription: '4' },
      games: { ...wholeNumber('games', 1, 1_000_000, 'How many games each'), defaultDescription: '1' },
      seed: wholeNumber('seed', 0, MAX_SEED, 'The same seed gives the same file'),
      scoring,
      output,
    })
    .example('$0 random --games 3 --seed 7', 'The same three games each time');

export const random = commandOf('random', 'Write a made-up, legal result file', declare, async (args) => {
  const { players = 4, games = 1, scoring = 'traditional' } = args;
  const seed = args.seed ?? Math.floor(Math.random() * MAX_SEED);
  refuseUnlessText(args.output);
  function* lines() {
    const remark = scoringRemark(scoring);
    if (remark) yield `${remark}\n`;
    for (const { player, ball } of randomNight({ players, games, scoring }, randomNumbers(seed)))
      yield `${nameOf(player)}\t${ball}\n`;
  }
  await writeOutput(args.output, lines());
  return EXIT.done;
});
