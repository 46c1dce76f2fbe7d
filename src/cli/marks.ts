import type { Argv } from 'yargs';
import { scoreboard } from '../app/score.js';
import { isFault, UsageError } from '../errors.js';
import { Problems } from '../problems.js';
import { FILLER_DROPPED, readMarks } from '../read/marks.js';
import { FORMAT_NAMES } from '../write/formats.js';
import { commandOf, FLAGS, operands, scoring, sheetOptions } from './options.js';
import { chooseFormat, refuseUnlessText, sheetRequestOf, shellFor, writeSheet } from './sheet.js';
import { writeOutput } from './streams.js';
import { EXIT, sayProblems } from './terminal.js';

const HELP = `$0 marks "MARKS"

Score one game, written frame by frame with a space between the frames:
$0 marks "X 7/ 9- X -8 8/ F6 X X X81"

X    a strike: all ten with the first ball
7/   a spare: 7, then the rest with the second ball
72   7, then 2
9-   9, then a miss; 90 is the same
F6   a foul, which counts 0, then 6
S8   8 that left a split; so are 8S and (8)
X81  the tenth frame has three balls after a strike or a spare

Pin counts work too, with every ball apart: 10 7 3 9 0 ...`;

const declare = (command: Argv) =>
  command
    .usage(HELP)
    .options({
      total: FLAGS.total,
      partial: FLAGS.partial,
      scoring,
      strict: FLAGS.strict,
      stats: FLAGS.stats,
      ...sheetOptions(FORMAT_NAMES, 'table on a terminal and classic in a pipe'),
    })
    .example('$0 marks --total --partial "X X 9/"', 'The score so far');

export const marks = commandOf('marks', 'Score one game typed as marks', declare, async (args) => {
  const values = operands(args).map((word) => word.trim());
  if (!values.some(Boolean))
    throw new UsageError('give a game, as in: tenpin marks "X 7/ 9- X -8 8/ F6 X X X81"');
  if (args.total) refuseUnlessText(args.output);
  const format = chooseFormat(args, FORMAT_NAMES);
  const { scoring = 'traditional', partial = false } = args;
  const problems = new Problems(args.strict);
  const origin = { file: 'marks', line: 0 };
  const marked = readMarks(values, { scoring, partial }, origin);
  if (isFault(marked)) problems.report({ ...origin, ...marked });
  else if (marked.hasFiller) problems.report({ ...origin, ...FILLER_DROPPED });
  sayProblems(problems.findings());
  const checked = problems.unlessFailed(marked);
  if (isFault(checked)) return EXIT.badInput;
  if (args.total) {
    await writeOutput(args.output, [`${checked.game.score}\n`]);
    return EXIT.done;
  }
  const entrants = [{ name: 'Player', games: [checked.game] }];
  const request = { ...sheetRequestOf(format, args), stats: args.stats };
  return writeSheet(await scoreboard({ scoring, entrants }, request, shellFor(args)), format, args);
});
