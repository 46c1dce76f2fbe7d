// Reading and rendering for programs: plain data in and out.
import * as z from 'zod/mini';
import { score, scoreboard } from './app/score.js';
import { type Problem, severityOf, toError } from './errors.js';
import { asBuffer, emitWarning, readFont } from './library.node.js';
import { withoutUndefined } from './lists.js';
import { EMPTY } from './read/limits.js';
import { oneOf, type ReadOptions, wrongIn } from './read/options.js';
import type { Source } from './read/text/source.js';
import {
  plainGames,
  playerData,
  type PlayerFigures,
  teamData,
  type TeamFigures,
} from './report/scoreboard/data.js';
import { boardOf, type Results } from './scoreboard/index.js';
import {
  contestIn,
  type ContestOptions,
  contestSchema,
  missingFigures,
  isRanked,
} from './scoreboard/options.js';
import type { Planned } from './scoreboard/progress.js';
import { type Entrant, type Score, type ScoreFacts, scoreOfGame } from './scoreboard/scores.js';
import type { ScoredGame } from './scoring/frames.js';
import type { Scoring } from './scoring/rack.js';
import { type BytesFormatName, FORMAT_NAMES, type FormatName, FORMATS } from './write/formats.js';
import { type Paper, PAPERS } from './write/writer.js';

/** A player's scores as plain data. `index`, `row` and `marked` are there only for `render`. */
interface PlainPlayer {
  readonly name: string;
  /** Its place in the file, where the players may stand in another order. */
  readonly index?: number;
  readonly games: readonly (ScoredGame & { readonly row?: ScoreFacts })[];
  readonly marked?: readonly Score[];
}

export interface Scoreboard {
  readonly scoring: Scoring;
  readonly title?: string;
  readonly players: readonly (PlainPlayer & PlayerFigures)[];
  readonly teams?: readonly TeamFigures[];
  /** Those who are listed, but bowled no game. They may have marked scores for a team. */
  readonly absentees?: readonly PlainPlayer[];
  /** How it was ranked and handicapped, which `render` keeps to unless it is told otherwise. */
  readonly contest?: ContestOptions;
  /** Only for `render`. */
  readonly planned?: Planned;
  readonly warnings: readonly Problem[];
}

interface RenderOptions extends ContestOptions {
  readonly title?: string;
  readonly stats?: boolean;
  readonly wall?: boolean;
  readonly paper?: Paper;
  /** Told of what a format cannot show, such as a character that no font has. */
  readonly onWarning?: (message: string) => void;
}

type Content = string | ArrayBufferLike | ArrayBufferView;

interface NamedContent {
  /** Names the file in messages. */
  readonly name: string;
  readonly content: Content;
}

function contentOf(content: Content): Source['content'] {
  if (typeof content === 'string') return content;
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  // Programs in plain JavaScript can pass anything.
  if (typeof content?.byteLength === 'number') return new Uint8Array(content);
  throw new TypeError('results must be text, bytes, { name, content }, or a list of { name, content }');
}

function sourcesOf(input: Content | NamedContent | Iterable<NamedContent>): Source[] {
  if (typeof input !== 'object' || input === null || 'byteLength' in input)
    return [{ name: 'input', content: contentOf(input) }];
  const files = Symbol.iterator in input ? [...input] : [input];
  return files.map(({ name, content }) => ({ name, content: contentOf(content) }));
}

function check(schema: z.ZodMiniType, options: object): void {
  const wrong = wrongIn(schema, options);
  if (wrong) throw new RangeError(wrong);
}

const outputSchema = z.object({ format: oneOf('format', FORMAT_NAMES), paper: oneOf('paper', PAPERS) });

function factsOnly(score: ScoreFacts): ScoreFacts {
  const { file, line, night, number, team, division, lanes, handicap, teamHandicap, average } = score;
  return {
    file,
    line,
    night,
    number,
    team,
    ...(division && { division }),
    lanes,
    handicap,
    ...(score.seriesHandicap && { seriesHandicap: score.seriesHandicap }),
    teamHandicap,
    average,
  };
}

function plainPlayer({ name, games, scores = [] }: Entrant): PlainPlayer {
  const marked = scores.slice(games.length);
  return {
    name,
    games: Array.from(plainGames(games), (game, at) =>
      scores[at] ? { ...game, row: factsOnly(scores[at]) } : game,
    ),
    ...(marked.length > 0 && { marked }),
  };
}

function entrantOf({ name, games, marked = [] }: PlainPlayer): Entrant {
  const scores = [
    ...games.flatMap((game) => (game.row ? scoreOfGame(name, game, game.row) : [])),
    ...marked.map((score) => ({ ...score, player: name })),
  ];
  return { name, games, scores: scores.length > 0 ? scores : undefined };
}

function plainBoard(results: Results, contest: ContestOptions) {
  const { scoring, title, entrants, planned } = results;
  const board = boardOf(results, contest);
  // The scores go out as they were read, so that `render` can handicap them in another way.
  const asRead = new Map(entrants.map((player) => [player.name, player]));
  const indexes = new Map(
    board.rankBy || board.hasTeams ? board.everyone.map(({ name }, index) => [name, index]) : [],
  );
  const plain = (player: Entrant) => ({
    ...plainPlayer(asRead.get(player.name) ?? player),
    ...withoutUndefined({ index: indexes.get(player.name) }),
  });
  const absentees = [...board.everyone.filter(({ games }) => games.length === 0), ...board.onlyListed].map(
    plain,
  );
  return {
    scoring,
    ...withoutUndefined({ title, planned }),
    players: board.players.map((player) => ({ ...playerData(player, board), ...plain(player) })),
    ...(board.hasTeams && { teams: board.teams.map((team) => teamData(team, board)) }),
    ...((board.hasTeams || absentees.length > 0) && { absentees }),
    ...(Object.keys(contest).length > 0 && { contest }),
  };
}

/** A program may have taken players out of a scoreboard, so it is worked out afresh from those that it has. */
function resultsIn({ scoring, title, players, absentees = [], contest = {}, planned }: Scoreboard): Results {
  const all: PlainPlayer[] = [...players];
  if (isRanked(contest)) all.sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  for (const absentee of absentees) all.splice(absentee.index ?? all.length, 0, absentee);
  return { scoring, title, entrants: all.map(entrantOf), planned };
}

/** Reads one result file, or several that add up to one series. Rejects with the first error, which lists all. */
export async function readResults(
  input: Content | NamedContent | readonly NamedContent[],
  options: ReadOptions & ContestOptions & { readonly strict?: boolean } = {},
): Promise<Scoreboard> {
  check(contestSchema, options);
  const { findings, results } = await score(sourcesOf(input), options);
  const problems = findings.messages.map(({ problem }) => problem);
  if (!results) throw toError(problems[0] ?? EMPTY, problems);
  return { ...plainBoard(results, contestIn(options)), warnings: problems };
}

/** Gives bytes for PDF and XLSX, and text for the other formats. */
export function render(
  board: Scoreboard,
  format: BytesFormatName,
  options?: RenderOptions,
): Promise<Uint8Array>;
export function render(
  board: Scoreboard,
  format: Exclude<FormatName, BytesFormatName>,
  options?: RenderOptions,
): Promise<string>;
export function render(
  board: Scoreboard,
  format: FormatName,
  options?: RenderOptions,
): Promise<string | Uint8Array>;
export async function render(
  board: Scoreboard,
  format: FormatName,
  options: RenderOptions = {},
): Promise<string | Uint8Array> {
  const { title, stats, wall, paper = 'letter', onWarning: warn = emitWarning } = options;
  check(outputSchema, { format, paper });
  const results = resultsIn(board);
  const contest = { ...board.contest, ...contestIn(options) };
  check(contestSchema, contest);
  const missing = missingFigures(results.entrants, contest).find((fault) => severityOf(fault) === 'error');
  if (missing) throw toError(missing);
  const request = { ...contest, format, title, stats, wall, paper };
  const chunks = [...(await scoreboard(results, request, { readFont, warn }))];
  return FORMATS[format].output === 'text' ? chunks.join('') : asBuffer(chunks);
}
