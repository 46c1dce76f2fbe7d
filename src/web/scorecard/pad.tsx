// The keypad, with who is up and what can be pressed.
import { corrected, type Correction, stepsIn } from '../../scorecard/correction.js';
import { teamOf } from '../../scorecard/lineups.js';
import type { MatchScore, SideScore } from '../../scorecard/match-score.js';
import { leadInWords } from '../../scorecard/match-words.js';
import { gameOf, nameAt } from '../../scorecard/night.js';
import type { Night } from '../../scorecard/schemas.js';
import {
  canGoAhead,
  canStartNextGame,
  matchIsOver,
  queueOf,
  queueOfTeam,
  type Turn,
  turnOf,
} from '../../scorecard/turns.js';
import { canUndo } from '../../scorecard/undo.js';
import { count } from '../../text.js';
import { download } from '../parts/download.js';
import { saveOverUnreadable, storageTrouble } from './browser.js';
import * as keys from './keys.js';
import { leavingLabel } from './players.js';
import { currentCard, setView, type View } from './state.js';
import { downloadNight } from './whole-night.js';

function StorageWarning() {
  const { message, unreadable } = storageTrouble() ?? {};
  if (!message) return null;
  function discard(): void {
    if (confirm('Delete the night that cannot be read, and save this one in its place?'))
      saveOverUnreadable(currentCard());
    setView({});
  }
  return (
    <div id="storage" role="alert">
      <p id="storage-message">{message}</p>
      {unreadable !== undefined && (
        <p>
          <button onClick={() => download('tenpin-unreadable.json', unreadable)}>
            Download what is stored
          </button>{' '}
          <button onClick={discard}>Delete it</button>
        </p>
      )}
    </div>
  );
}

/** A button for each team, with its total, that brings its next bowler up. */
function TeamChoices({ night, score, turn }: { night: Night; score: MatchScore; turn: Turn }) {
  const gameShown = ({ game }: SideScore) => Math.min(game, night.game);
  const areApart = new Set(score.sides.map(gameShown)).size > 1;
  return score.sides.map((side) => {
    const { team, totals } = side;
    const isUp = teamOf(night, turn.player) === team;
    const next = isUp ? turn : queueOfTeam(night, team)[0];
    const goesAhead = canGoAhead(night, team);
    const act = () => (next ? keys.choose(next.player) : keys.startNextGame(team));
    return (
      <button key={team} class="team" aria-pressed={isUp} disabled={!next && !goesAhead} onClick={act}>
        <span>
          <bdi>{team}</bdi> <b>{totals[gameShown(side)]}</b>
        </span>
        <small>
          <bdi>{goesAhead ? `Start game ${night.game + 2}` : next && nameAt(night, next.player)}</bdi>
          {areApart && <i> game {gameShown(side) + 1}</i>}
        </small>
      </button>
    );
  });
}

function CorrectionChoices({ night, correction }: { night: Night; correction: Correction }) {
  const { player, game, frame, index } = correction;
  const marks = stepsIn(correction, night.scoring).map(({ mark }) => mark);
  const step = (to: number, label: string, sign: string) => (
    <button
      class="step"
      aria-label={`${label} frame`}
      disabled={!gameOf(night, player, game).frames[to - 1]}
      onClick={() => keys.correct({ player, game, frame: to })}
    >
      {sign}
    </button>
  );
  return (
    <>
      {step(frame - 1, 'Previous', '‹')}
      {(index === marks.length ? [...marks, '?'] : marks).map((mark, at) => (
        <button
          key={at}
          aria-pressed={at === index}
          onClick={() => setView({ correction: { ...correction, index: at } })}
        >
          Ball {at + 1}: {mark}
        </button>
      ))}
      {step(frame + 1, 'Next', '›')}
    </>
  );
}

function SkipChoices({ night, turn: { player } }: { night: Night; turn: Turn }) {
  return (
    <>
      <button disabled={queueOf(night).length < 2} onClick={() => keys.skip('turn', player)}>
        This turn
      </button>
      <button onClick={() => keys.skip('game', player)}>This game</button>
      <button onClick={() => keys.skip('night', player)}>
        {night.match ? leavingLabel(night, player) : 'For good'}
      </button>
    </>
  );
}

function promptOf(night: Night, correction: Correction | undefined): [who: string, what: string] {
  const turn = turnOf(night);
  const name = nameAt(night, (correction ?? turn)?.player ?? -1);
  if (correction) return [name, `Correct frame ${correction.frame}, ball ${correction.index + 1}`];
  const game = turn && turn.game < night.game ? `Game ${turn.game + 1}, frame` : 'Frame';
  if (turn) return [name, `${game} ${turn.frame} · ${count(turn.position.standing, 'pin')} up`];
  if (matchIsOver(night)) return ['', 'The match is over'];
  if (canStartNextGame(night)) return [`Game ${night.game + 1}`, 'is over'];
  return night.players.length > 0 ? ['Everybody', 'has left'] : ['Add a player', ''];
}

/** For when nobody is up. */
function WayOn({ night }: { night: Night }) {
  function showPlayers(): void {
    setView({ showsPlayers: true });
    document.getElementById('setup')?.scrollIntoView();
  }
  if (matchIsOver(night))
    return (
      <button id="finish" class="primary" onClick={downloadNight}>
        Download results
      </button>
    );
  if (canStartNextGame(night))
    return (
      <button id="next" class="primary" onClick={() => keys.startNextGame()}>
        Next game
      </button>
    );
  return (
    <button id="bring-back" class="primary" onClick={showPlayers}>
      Bring back
    </button>
  );
}

function Keys() {
  const possible = keys.possibleKeys();
  const circled = keys.isCircled();
  const key = (sign: string, spoken?: string, isPrimary?: boolean) => (
    <button
      key={sign}
      data-key={sign}
      aria-label={spoken && `${sign}, ${spoken}`}
      class={isPrimary ? 'primary' : undefined}
      disabled={!possible.has(sign)}
      onClick={() => keys.press(sign)}
    >
      {sign}
    </button>
  );
  return (
    <div id="keys">
      {[...'1234567890'].map((sign) => key(sign))}
      {key('F', 'foul')}
      <button
        id="split"
        disabled={circled === undefined}
        aria-pressed={circled ?? false}
        onClick={keys.markSplit}
      >
        Split
      </button>
      {key('/', 'spare', true)}
      {key('X', 'strike', true)}
    </div>
  );
}

export function Pad({ night, view, score }: { night: Night; view: View; score?: MatchScore }) {
  const { correction, skipping = false, news = '' } = view;
  const turn = correction ? undefined : turnOf(night);
  const [who, what] = promptOf(night, correction);
  const isIdle = night.players.length === 0;
  return (
    <section
      id="pad"
      aria-label="Keypad"
      tabIndex={-1}
      class={correction ? 'correcting' : isIdle ? 'idle' : undefined}
    >
      <StorageWarning />
      <p id="lead">{score && leadInWords(night, score)}</p>
      <div id="choices">
        {correction && <CorrectionChoices night={night} correction={correction} />}
        {turn && skipping && <SkipChoices night={night} turn={turn} />}
        {turn && !skipping && score && <TeamChoices night={night} score={score} turn={turn} />}
      </div>
      <div id="status">
        {!correction && !turn && !isIdle && <WayOn night={night} />}
        <p>
          <bdi id="who">{who}</bdi>
          <span id="what">{what}</span>
        </p>
        {turn && (
          <button id="skip" aria-expanded={skipping} onClick={() => setView({ skipping: !skipping })}>
            Skip
          </button>
        )}
        {!correction && (
          <button id="undo" disabled={!canUndo(currentCard())} onClick={keys.takeBack}>
            Undo
          </button>
        )}
        {correction && (
          <>
            <button
              id="done"
              class="primary"
              disabled={!corrected(currentCard().night, correction)}
              onClick={keys.endCorrection}
            >
              Done
            </button>
            <button id="cancel" onClick={keys.cancel}>
              Cancel
            </button>
          </>
        )}
      </div>
      <Keys />
      <p id="shortcuts">
        Or type 0 to 9, X, /, F and S for a split. Backspace undoes. Click a frame to correct it, or a name to
        bring that player up.
      </p>
      <p id="news" role="status">
        {`${news} ${who} ${what}`.trim()}
      </p>
    </section>
  );
}
