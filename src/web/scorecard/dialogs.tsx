// The page's dialogs: setting a match up by hand, and opening a file. Those about substitutes are in substitutes.tsx.
import type { Answers } from '../../league/rules/rule.js';
import { nameKey } from '../../read/names.js';
import { teamsOf } from '../../scorecard/night.js';
import { fewestPlaces, setUpMatch } from '../../scorecard/places.js';
import { MOST_GAMES, MOST_PLAYERS, type Night } from '../../scorecard/schemas.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { Dialog } from '../parts/dialog.js';
import { bytesOf, today } from '../parts/files.js';
import { objectionToName } from './questions.js';
import { change, closeDialog, closeUnless, night, type View } from './state.js';
import { NearNameDialog, RenameDialog, SubstituteDialog } from './substitutes.js';
import { open, takeOpened } from './whole-night.js';

const USUAL_GAMES = 3;
const USUAL_LINEUP = 4;

function setUp({ first = '', second = '', games, lineup, vacancy }: Answers): string | undefined {
  const teams = [first, second] as const;
  const alike = nameKey(teams[0]) === nameKey(teams[1]) ? 'Give the teams different names.' : undefined;
  const objection = teams.map(objectionToName).find(Boolean) ?? alike;
  if (objection) return objection;
  const terms = {
    games: Number(games),
    lineup: Number(lineup),
    vacancyScore: Number(vacancy) || undefined,
  };
  change(
    setUpMatch({ ...night(), date: night().date ?? today() }, { teams, ...terms }),
    'The match is set up.',
  );
  return undefined;
}

function MatchDialog({ objection }: View) {
  const { match, game } = night();
  const [first, second] = teamsOf(night());
  const fewest = fewestPlaces(night());
  const team = (label: string, name: string, value = '') => (
    <label>
      {label} <input name={name} defaultValue={value} required autocomplete="off" autocapitalize="words" />
    </label>
  );
  const figure = (label: string, name: string, value: number, min: number, max: number) => (
    <label>
      {label} <input name={name} type="number" defaultValue={String(value)} min={min} max={max} required />
    </label>
  );
  return (
    <Dialog
      title="A match between two teams"
      onSubmit={(answers) => closeUnless(setUp(answers))}
      onClose={closeDialog}
    >
      {team('First team', 'first', first)}
      {team('Second team', 'second', second)}
      {figure(
        'Bowlers a team',
        'lineup',
        match?.lineup || fewest || USUAL_LINEUP,
        Math.max(1, fewest),
        MOST_PLAYERS / 2,
      )}
      {figure('Games', 'games', match?.games ?? Math.max(USUAL_GAMES, game + 1), game + 1, MOST_GAMES)}
      {figure('A vacancy scores', 'vacancy', match?.vacancyScore ?? 0, 0, PERFECT_GAME)}
      <p role="alert">{objection}</p>
      <button class="primary">Save</button>
      <button type="button" onClick={closeDialog}>
        Close
      </button>
    </Dialog>
  );
}

async function openChosen(input: HTMLInputElement): Promise<void> {
  for (const file of input.files ?? []) await open({ name: file.name, content: await bytesOf(file) });
  input.value = '';
}

function OpenDialog({ messages, doubted }: { messages?: string; doubted?: Night }) {
  const readPasted = () =>
    void open({ name: 'pasted', content: document.querySelector('textarea')?.value ?? '' });
  return (
    <Dialog id="opener" title="Open a result file" onSubmit={readPasted} onClose={closeDialog}>
      <label>
        Choose a file <input type="file" onChange={({ currentTarget }) => void openChosen(currentTarget)} />
      </label>
      <label>
        Or paste its lines <textarea id="pasted" rows={6} spellcheck={false} />
      </label>
      <pre id="messages" role="alert">
        {messages}
      </pre>
      <button id="read" class="primary">
        Read pasted lines
      </button>
      {doubted && (
        <button type="button" onClick={() => takeOpened(doubted) && closeDialog()}>
          It is right: open it
        </button>
      )}
      <button type="button" onClick={closeDialog}>
        Close
      </button>
    </Dialog>
  );
}

export function Dialogs({ view }: { view: View }) {
  const { dialog, objection } = view;
  if (dialog?.kind === 'match') return <MatchDialog {...view} />;
  if (dialog?.kind === 'substitute') return <SubstituteDialog {...dialog} objection={objection} />;
  if (dialog?.kind === 'rename') return <RenameDialog {...dialog} objection={objection} />;
  if (dialog?.kind === 'nearName') return <NearNameDialog {...dialog} objection={objection} />;
  return dialog ? <OpenDialog {...dialog} /> : null;
}
