// Starts the scorecard, and draws it again after each change.
import { render } from 'preact';
import { SCORING_NOTES } from '../../report/grid.js';
import { matchScoreOf } from '../../scorecard/match-score.js';
import type { Night } from '../../scorecard/schemas.js';
import { turnOf } from '../../scorecard/turns.js';
import { SCORING_NAMES, SCORING_SYSTEMS } from '../../scoring/rack.js';
import { keepAwake, prepareForNoSignal } from './browser.js';
import { Dialogs } from './dialogs.js';
import { onKeyDown } from './keys.js';
import { Match } from './match.js';
import { Pad } from './pad.js';
import { Players } from './players.js';
import { idOfFrame, Sheet } from './sheet.js';
import { currentView, night as currentNight, onChange, setView, type View } from './state.js';
import { ignoreStrayTaps } from './taps.js';
import { acceptInvitation, changeScoring, downloadNight, startNewNight } from './whole-night.js';

function Header({ night: { scoring, date, match, players } }: { night: Night }) {
  const facts = [
    match?.week && `Week ${match.week}`,
    match?.lanes && `Lanes ${match.lanes}`,
    date,
    SCORING_NOTES[scoring],
  ];
  return (
    <header>
      <h1>Scorecard</h1>
      <select
        id="scoring"
        aria-label="Scoring"
        value={scoring}
        onChange={({ currentTarget }) =>
          changeScoring(SCORING_SYSTEMS[currentTarget.selectedIndex] ?? scoring)
        }
      >
        {SCORING_SYSTEMS.map((system) => (
          <option key={system} value={system}>
            {SCORING_NAMES[system]}
          </option>
        ))}
      </select>
      <p id="subtitle">{facts.filter(Boolean).join(' · ')}</p>
      <nav aria-label="Night">
        <button id="download" disabled={players.length === 0} onClick={downloadNight}>
          Download
        </button>
        <button id="open" onClick={() => setView({ dialog: { kind: 'open' } })}>
          Open
        </button>
        <button onClick={() => print()}>Print</button>
        <button disabled={players.length === 0 && !match} onClick={startNewNight}>
          New night
        </button>
      </nav>
    </header>
  );
}

function Scorecard({ night, view }: { night: Night; view: View }) {
  const score = matchScoreOf(night);
  return (
    <>
      <main>
        <Header night={night} />
        <Players night={night} view={view} />
        {night.players.length === 0 && (
          <p id="welcome">
            Add the players in the order that they bowl, then tap the pins that each ball knocks down. To
            correct a ball, tap its frame.
          </p>
        )}
        {score && <Match night={night} score={score} />}
        <Sheet night={night} active={view.correction ?? turnOf(night)} />
      </main>
      <Pad night={night} view={view} score={score} />
      <Dialogs view={view} />
    </>
  );
}

/** The frame in hand with its player's name, if there is room for both; or else the score of the match. */
function bringIntoView(night: Night, { changed, correction, showsPlayers }: View): void {
  const frame = changed ?? correction ?? (showsPlayers ? undefined : turnOf(night));
  const cell = frame && document.getElementById(idOfFrame(frame));
  const parts = cell
    ? [cell.closest('.player'), cell]
    : showsPlayers
      ? []
      : [document.getElementById('match')];
  for (const part of parts) part?.scrollIntoView({ block: 'nearest' });
}

function redraw(): void {
  const night = currentNight();
  const view = currentView();
  const focused = document.activeElement;
  render(<Scorecard night={night} view={view} />, document.body);
  keepAwake(turnOf(night) !== undefined && night.balls.length > 0);
  // The control that had the focus may be gone or disabled now.
  const now = document.activeElement;
  if (focused !== document.body && (now === document.body || now?.matches(':disabled')))
    document.getElementById('pad')?.focus({ preventScroll: true });
  bringIntoView(night, view);
}

document.getElementById('no-script')?.remove();
onChange(redraw);
ignoreStrayTaps();
document.addEventListener('keydown', onKeyDown);
addEventListener('hashchange', acceptInvitation);
acceptInvitation();
prepareForNoSignal();
