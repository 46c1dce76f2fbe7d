// Each player's games. The grid has the printed sheet's style, with a button laid over each name and each game.
import { Fragment } from 'preact';
import { range } from '../../lists.js';
import { scoreText } from '../../read/notation.js';
import { FRAME_HEADINGS, type GridFrame, LOOK_OF_BOX } from '../../report/document.js';
import { gridOf, seriesNote } from '../../report/grid.js';
import { knownAbsentScore, knownHandicap, markedScoreOf } from '../../scorecard/figures.js';
import { isLeftUnfinished, playersAt, seatsInOrder } from '../../scorecard/lineups.js';
import {
  ballsOf,
  deliveriesOf,
  gameOf,
  hasBowled,
  nameAt,
  pinsSoFar,
  prebowledScore,
} from '../../scorecard/night.js';
import type { FrameAddress, Night } from '../../scorecard/schemas.js';
import { isToBowl, type Turn, turnFor } from '../../scorecard/turns.js';
import { Game } from '../../scoring/game.js';
import { choose, tapGame } from './keys.js';
import { askUnfinishedScore } from './questions.js';
import { change } from './state.js';

interface OfPlayer {
  readonly night: Night;
  readonly player: number;
}

/** A team's total counts the pins that wait for a bonus too, so in a match each bowler's does. */
function Outlook({ night, turn: { player, game: number } }: { night: Night; turn: Turn }) {
  const game = new Game({ scoring: night.scoring });
  for (const ball of ballsOf(deliveriesOf(night, player, number))) game.roll(ball);
  return (
    <p class="outlook">
      {night.match ? 'Pins so far' : 'Total'}{' '}
      <b>{night.match ? pinsSoFar(night, player, number) : game.runningTotal()}</b> · best possible{' '}
      <b>{game.maxScore()}</b>
    </p>
  );
}

function remarkOnGame(night: Night, player: number, game: number) {
  const marked = markedScoreOf(night, player, game);
  const prebowled = prebowledScore(night, player, game);
  const label = `Game ${game + 1}`;
  if (prebowled !== undefined)
    return (
      <p class="absent">
        {label}: bowled ahead, {prebowled}
      </p>
    );
  if (marked?.kind === 'absent') {
    const pins = knownAbsentScore(night, player);
    return (
      <p class="absent">
        {label}: absent{pins !== undefined && `, counts as ${scoreText({ ...marked, pins })}`}
      </p>
    );
  }
  if (!isLeftUnfinished(night, player, game)) return undefined;
  return (
    <p class="unfinished">
      {label} unfinished{marked && `, counts as ${scoreText(marked)} `}
      {marked && (
        <button
          aria-label={`Change the score of ${nameAt(night, player)}, game ${game + 1}`}
          onClick={() => change(askUnfinishedScore(night, player, game) ?? night)}
        >
          Change
        </button>
      )}
    </p>
  );
}

/** A frame may be narrower than a thumb, so the whole game is the button. Nothing if a key pressed it. */
function frameTapped({ target, clientX, clientY, detail }: MouseEvent): number | undefined {
  if (detail === 0 || !(target instanceof Element)) return undefined;
  const frames = [...(target.closest('tr')?.querySelectorAll('td:not(.total)') ?? [])];
  const beginsBeforeTheTap = ({ left, top }: DOMRect) => left <= clientX && top <= clientY;
  return (
    Math.max(
      0,
      frames.findLastIndex((cell) => beginsBeforeTheTap(cell.getBoundingClientRect())),
    ) + 1
  );
}

export const idOfFrame = ({ player, game, frame }: FrameAddress): string =>
  `frame-${player}-${game}-${frame}`;

function FrameCell({ id, frame, isActive }: { id: string; frame: GridFrame; isActive: boolean }) {
  return (
    <td id={id} class={isActive ? 'active' : undefined}>
      <span class="balls">
        {frame.boxes.map((mark, at) =>
          frame.circled?.includes(at) ? (
            <i key={at} class="split" title="split">
              {mark}
            </i>
          ) : (
            <i key={at} class={LOOK_OF_BOX[mark]}>
              {mark}
            </i>
          ),
        )}
      </span>
      <b>{frame.total}</b>
    </td>
  );
}

function PlayerGames({ night, player, active }: OfPlayer & { active?: string }) {
  const name = nameAt(night, player);
  const all = range(night.game + 1);
  const shown = all.filter((game) => hasBowled(night, player, game) || isToBowl(night, player, game));
  const remarks = all.flatMap((game) => remarkOnGame(night, player, game) ?? []);
  if (shown.length === 0 && remarks.length === 0) return null;
  const games = shown.map((game) => gameOf(night, player, game));
  const handicap = knownHandicap(night, player);
  // In a match, a game that was left counts only for the team.
  const ownGames = games.filter(
    ({ number = 1 }) => !night.match || !isLeftUnfinished(night, player, number - 1),
  );
  const facts = [handicap !== undefined && `Handicap ${handicap}`, seriesNote(ownGames)];
  const turn = turnFor(night, player);
  const rows = Array.from(gridOf({ name, games }, night.scoring).rows, ({ frames, total }, at) => {
    const game = shown[at] ?? 0;
    const label = hasBowled(night, player, game)
      ? `Correct ${name}, game ${game + 1}`
      : `${name} bowls game ${game + 1}`;
    return (
      <tr key={game} class={game === (turn ?? night).game ? 'current' : undefined}>
        <th scope="row">
          {game + 1}
          <button aria-label={label} onClick={(tap) => tapGame(player, game, frameTapped(tap))} />
        </th>
        {frames.map((frame, index) => {
          const id = idOfFrame({ player, game, frame: index + 1 });
          return <FrameCell key={index} id={id} frame={frame} isActive={id === active} />;
        })}
        <td class="total">{total}</td>
      </tr>
    );
  });
  return (
    <div class="player">
      <table class="grid short">
        <colgroup>
          <col class="game" />
          <col span={FRAME_HEADINGS.length - 1} />
          <col class="last" />
          <col class="total" />
        </colgroup>
        <thead>
          <tr>
            <th class="name" colSpan={FRAME_HEADINGS.length + 2}>
              <div>
                <bdi>{name}</bdi>
                <span>{facts.filter(Boolean).join(' · ')}</span>
              </div>
              {turn && <button aria-label={`${name} bowls next`} onClick={() => choose(player)} />}
            </th>
          </tr>
          <tr class="numbers">
            <td />
            {[...FRAME_HEADINGS, 'Total'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
      {remarks}
      {turn && <Outlook night={night} turn={turn} />}
    </div>
  );
}

export function Sheet({ night, active }: { night: Night; active?: FrameAddress }) {
  return (
    <div id="sheet" class="grids">
      {night.lineups.map(({ team }, lineup) => (
        <Fragment key={lineup}>
          {night.match && <h2>{team ?? 'With no place'}</h2>}
          {seatsInOrder(night, lineup)
            .flatMap((seat) => playersAt(night, seat))
            .map((player) => (
              <PlayerGames
                key={nameAt(night, player)}
                night={night}
                player={player}
                active={active && idOfFrame(active)}
              />
            ))}
        </Fragment>
      ))}
    </div>
  );
}
