// Reading and rendering for programs: plain data in and out.
import { type Problem, severityOf, toError } from './errors.js';
import { Problems } from './problems.js';
import { readAll } from './read/index.js';
import { listedPlayers } from './listing/index.js';
import type { ListedPlayer } from './listing/model.js';
import { type ContestOptions, missingFigures, wrongContest } from './listing/options.js';
import type { ReadOptions } from './read/options.js';
import type { Source } from './read/text/source.js';
import { agreedTitle } from './listing/title.js';
import { contestOf } from './report/scoreboard/contest.js';
import {
  plainGames,
  playerData,
  type PlayerFigures,
  teamData,
  type TeamFigures,
} from './report/scoreboard/data.js';
import { scoreboardReport } from './report/scoreboard/index.js';
import type { Scoring } from './scoring/rack.js';
import { type BytesFormatName, FORMAT_NAMES, type FormatName, FORMATS, suitFormat } from './write/formats.js';
import { type Paper, PAPERS } from './write/writer.js';

export interface Scoreboard {
  readonly scoring: Scoring;
  readonly title?: string;
  readonly players: readonly (ListedPlayer & PlayerFigures)[];
  readonly teams?: readonly TeamFigures[];
  /** Those who bowled no game, but have marked scores for a team. `index` is their place in the file. */
  readonly absentees?: readonly (ListedPlayer & { readonly index: number })[];
  /** How it was ranked and handicapped, which `render` keeps to unless it is told otherwise. */
  readonly contest?: ContestOptions;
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

const withoutUndefined = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;

function checkedContest({ rank, rankBy, handicap, basis }: ContestOptions): ContestOptions {
  const contest = withoutUndefined({ rank, rankBy, handicap, basis });
  const wrong = wrongContest(contest);
  if (wrong) throw new RangeError(wrong);
  return contest;
}

function boardOf(
  listed: readonly ListedPlayer[],
  options: ContestOptions,
): Omit<Scoreboard, 'scoring' | 'warnings'> {
  const contest = contestOf(listed, options);
  const asRead = new Map(listed.map((player) => [player.name, player]));
  const players = contest.players.map((player) => {
    const { games, marked = [] } = asRead.get(player.name) ?? player;
    return {
      ...playerData(player, contest),
      games: Array.from(plainGames(games), (game, at) => ({
        ...game,
        ...withoutUndefined({ row: games[at]?.row }),
      })),
      ...(marked.length > 0 && { marked }),
    };
  });
  const absentees = contest.everyone.flatMap(({ name, games }, index) =>
    games.length === 0 ? { name, games, marked: asRead.get(name)?.marked, index } : [],
  );
  return {
    players,
    ...(contest.hasTeams && { teams: contest.teams.map((team) => teamData(team, contest)), absentees }),
    ...(Object.keys(options).length > 0 && { contest: options }),
  };
}

/** A board's players as they were read, without the figures that were worked out from them. */
function listedIn({ players, absentees = [] }: Scoreboard): ListedPlayer[] {
  const listed: ListedPlayer[] = players.map(({ name, games, marked }) => ({ name, games, marked }));
  for (const absentee of absentees) listed.splice(absentee.index, 0, absentee);
  return listed;
}

/** Reads one result file, or several that add up to one series. Rejects with the first error, which lists all. */
export async function readResults(
  input: Content | NamedContent | readonly NamedContent[],
  options: ReadOptions & ContestOptions & { readonly strict?: boolean } = {},
): Promise<Scoreboard> {
  const contest = checkedContest(options);
  const problems = new Problems(options.strict);
  const reading = await readAll(sourcesOf(input), options, problems);
  const listed = problems.counts.error > 0 ? [] : listedPlayers(reading);
  for (const fault of listed.length > 0 ? missingFigures(listed, contest) : []) problems.report(fault);
  const failure = problems.unlessFailed(undefined);
  if (failure) throw toError(failure, problems.shown());
  return {
    scoring: reading.scoring,
    ...withoutUndefined({ title: agreedTitle(reading.files) }),
    ...boardOf(listed, contest),
    warnings: problems.shown(),
  };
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
  const {
    title,
    stats,
    paper = 'letter',
    onWarning: warn = (message) =>
      typeof process === 'object' ? process.emitWarning(message) : console.warn(message),
  } = options;
  if (!FORMAT_NAMES.includes(format))
    throw new RangeError(`format must be one of ${FORMAT_NAMES.join(', ')}`);
  if (!PAPERS.includes(paper)) throw new RangeError(`paper must be one of ${PAPERS.join(', ')}`);
  const { load, output } = FORMATS[format];
  const players = listedIn(board);
  const { rank, rankBy, handicap, basis } = options;
  const contest = checkedContest({
    ...board.contest,
    ...withoutUndefined({ rank, rankBy, handicap, basis }),
  });
  const missing = missingFigures(players, contest).find((fault) => severityOf(fault) === 'error');
  if (missing) throw toError(missing);
  const report = scoreboardReport(players, {
    ...contest,
    scoring: board.scoring,
    title,
    titleInFile: board.title,
    wall: options.wall,
    ...suitFormat(format, stats, warn),
  });
  const chunks = [...(await (await load()).write(report, { paper, warn }))];
  return output === 'text'
    ? chunks.join('')
    : Buffer.concat(chunks.filter((chunk) => typeof chunk !== 'string'));
}
