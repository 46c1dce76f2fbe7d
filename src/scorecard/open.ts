// A result file as a night, read by the command's own reader.
// A download's teams, handicaps, dates and absences come from its remarks, so an edit to their cells gets a warning.
import { type Fault, isFault } from '../errors.js';
import { Problems } from '../problems.js';
import { daysOf } from '../read/dates.js';
import { LONGEST_TURN } from '../read/diagnose/turns.js';
import { readAll } from '../read/index.js';
import type { Reading } from '../read/reading.js';
import { scoringLine } from '../read/scoring-system.js';
import { decode, type Source } from '../read/text/source.js';
import type { Wording } from '../suggestions.js';
import { entrantsOf } from '../scoreboard/from-files.js';
import { type Entrant, isGiven, type Score, type ScoreFacts, wasBowled } from '../scoreboard/scores.js';
import { gameNumbers } from '../scoring/game-numbers.js';
import { type Ball, isOver, play, type Scoring, startOf } from '../scoring/rack.js';
import { linesOf, quote } from '../text.js';
import { REMARKS, toResultFile } from './download.js';
import { asRemark, cellsOf, nightOf } from './night-of-file.js';
import { KEPT_HEADINGS, MOST_GAMES, MOST_PLAYERS, type Night } from './schemas.js';

const inWords = (cell?: string): string => (cell === undefined ? 'blank' : quote(cell));

function differences(row: ScoreFacts, savedRow?: ScoreFacts): string[] {
  if (!savedRow) return ['the scorecard saved no such score'];
  return KEPT_HEADINGS.flatMap((heading) => {
    const typed = cellsOf(row)[heading];
    const saved = cellsOf(savedRow)[heading];
    // Earlier downloads have no averages, and a spreadsheet writes dates in its own way.
    const isSame =
      typed === saved ||
      (heading === 'Avg' && !typed) ||
      (heading === 'Date' && daysOf(typed ?? '').includes(saved ?? ''));
    if (isSame) return [];
    return `${heading} is ${inWords(typed)} here, but was ${inWords(saved)} when the scorecard saved it`;
  });
}

function editsOf({ name, scores = [] }: Entrant, { scores: saved = [] }: Partial<Entrant> = {}): Fault[] {
  const warnings = (row: ScoreFacts, savedRow?: ScoreFacts) =>
    differences(row, savedRow).map((message): Fault => ({
      code: 'doubtful-entry',
      file: row.file,
      line: row.line,
      player: name,
      message,
      hint: 'The page and its next download go by what was saved.',
    }));
  const savedAs = (score: Score, index: number) =>
    wasBowled(score)
      ? saved.filter(wasBowled)[index]
      : saved.filter(isGiven).find((each) => !wasBowled(each) && each.number === score.number);
  return scores.filter(isGiven).flatMap((score, index) => warnings(score, savedAs(score, index)));
}

/** A warning for each cell of the opened file that the next download would not have. */
function editedCells(opened: Reading, nextDownload: Reading): Fault[] {
  const savedPlayers = new Map(entrantsOf(nextDownload).map((player) => [player.name, player]));
  return entrantsOf(opened).flatMap((player) => editsOf(player, savedPlayers.get(player.name)));
}

interface Opened {
  /** None if the file is refused. */
  readonly night?: Night;
  /** The command's. */
  readonly messages: string;
  /** It reads as unfinished, but a doubled line would explain that too. */
  readonly doubtful?: boolean;
}

const NEEDS_BALLS = 'this page needs every ball, and the file gives game totals.';

/** The page has no options. What a file can say for itself is the only remedy. */
const onThePage: Wording = (setting) =>
  setting.does === 'scoreAs'
    ? `start the file with the line "${scoringLine(setting.scoring)}", in place of any other such line.`
    : undefined;

async function read(source: Source, usualScoring: Scoring, partial: boolean) {
  const problems = new Problems(false, onThePage);
  const results = await readAll([source], { usualScoring, partial, mayBeBlank: true }, problems);
  return { ...results, problems, legal: problems.counts.error === 0 };
}

/** Whether these balls are a number of whole games. */
function makeWholeGames(balls: readonly Ball[], scoring: Scoring): boolean {
  const steps = play(startOf(scoring), balls);
  const last = steps.at(-1);
  if (!last || !isOver(last.to)) return balls.length === 0;
  return makeWholeGames(balls.slice(steps.length), scoring);
}

/**
 * A line is probably doubled if just one player has not finished, and would have without one of two equal balls in a
 * row. Where players take turns, one of the turns must be too long as well.
 */
function hasDoubledLine({ players, scoring, files }: Reading, asFinished: Problems): boolean {
  const [first, second] = players;
  const takesTurns = first && second && second.line - first.line <= LONGEST_TURN;
  if (takesTurns && !asFinished.faults().some(({ turnTooLong }) => turnTooLong)) return false;
  const [unfinished, another] = players.filter(({ games }) => games.some(({ complete }) => !complete));
  if (!unfinished || another || !files[0]?.log) return false;
  const balls = unfinished.games.flatMap(({ frames }) => frames.flatMap((frame) => frame.balls));
  return balls.some((ball, at) => ball === balls[at - 1] && makeWholeGames(balls.toSpliced(at, 1), scoring));
}

function whyNot({ players }: Reading): string | undefined {
  if (players.length === 0) return 'the file holds no results.';
  const hasTooManyGames = players.some(({ games }) => (gameNumbers(games).at(-1) ?? 0) > MOST_GAMES);
  if (players.length > MOST_PLAYERS || hasTooManyGames)
    return `this page holds at most ${MOST_PLAYERS} players with ${MOST_GAMES} games each.`;
  const hasTotals = players.some(({ games }) => games.some(({ frames }) => frames.length === 0));
  return hasTotals ? NEEDS_BALLS : undefined;
}

/** `scoring` is for a file that states none. */
export async function fromResultFile(source: Source, scoring: Scoring): Promise<Opened> {
  const results = await read(source, scoring, true);
  const text = decode(source.content);
  if (!results.legal || isFault(text)) return { messages: results.problems.toString() };
  const reason = whyNot(results);
  const refusal = (why: string) => ({ messages: `${source.name}: error: ${why}\n` });
  if (reason) return refusal(reason);

  const lines = Array.from(linesOf(text), ({ content }) => content);
  const night = nightOf(results, lines);
  if (!night) return refusal(NEEDS_BALLS);
  const isDownload = lines.some((line) => asRemark(line).startsWith(REMARKS.night));
  if (isDownload) {
    const nextDownload = await read({ name: '', content: toResultFile(night) }, scoring, true);
    for (const edit of editedCells(results, nextDownload)) results.problems.report(edit);
  }
  const messages = results.problems.toString();
  if (results.problems.shown().some(({ code }) => code === 'repeated-results'))
    return { night, messages, doubtful: true };
  const asFinished = (await read(source, scoring, false)).problems;
  const doubtful = asFinished.counts.error > 0 && hasDoubledLine(results, asFinished);
  return doubtful ? { night, messages: asFinished.toString(), doubtful } : { night, messages };
}
