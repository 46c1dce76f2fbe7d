// The page's dialogs: setting a match up by hand, bringing a bowler into a place, and opening a file.
import type { Answers } from '../../league/rules/rule.js';
import { holderIn, holdersOf, nameOf, type Place, roleOf } from '../../match/places.js';
import { nameKey } from '../../read/names.js';
import { benchOf, placeAt, playersIn, type Seat } from '../../scorecard/lineups.js';
import { hasPlayer, nameAt, playerNamed, teamsOf } from '../../scorecard/night.js';
import { fewestPlaces, firstFreeGame, setUpMatch, takePlace } from '../../scorecard/places.js';
import { MOST_GAMES, MOST_PLAYERS, type Night } from '../../scorecard/schemas.js';
import { PERFECT_GAME } from '../../scoring/frames.js';
import { namesIn } from '../../text.js';
import { Dialog } from '../parts/dialog.js';
import { bytesOf, today } from '../parts/files.js';
import { objectionToName, objectionToPins, objectionToPlayer, withUnfinishedScored } from './questions.js';
import { change, night, setView, type View } from './state.js';
import { open, takeOpened } from './whole-night.js';

const USUAL_GAMES = 3;
const USUAL_LINEUP = 4;

const close = () => setView({ dialog: undefined });

/** For a form's submit: it closes unless there is an objection. */
const closingUnless = (act: (answers: Answers) => string | undefined) => (answers: Answers) => {
  const objection = act(answers);
  setView(objection ? { objection } : { dialog: undefined });
};

const Ending = ({ objection, label }: { objection?: string; label: string }) => (
  <>
    <p role="alert">{objection}</p>
    <button class="primary">{label}</button>
    <button type="button" onClick={close}>
      Close
    </button>
  </>
);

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
    <Dialog title="A match between two teams" onSubmit={closingUnless(setUp)} onClose={close}>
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
      <Ending objection={objection} label="Save" />
    </Dialog>
  );
}

/** By whoever holds it last. */
export function placeInWords(place: Place): string {
  const holder = holderIn(place, Infinity);
  return (nameOf(holder) ?? 'A vacancy') + (roleOf(holder) === 'absent' ? ' (absent)' : '');
}

/** Those who are here already, and may take this place: its earlier holders, and its team's bench. */
const atHandFor = (tonight: Night, seat: Seat): number[] => [
  ...playersIn(tonight, placeAt(tonight, seat)),
  ...benchOf(tonight, tonight.lineups[seat.lineup]?.team),
];

/** Gives the objection, if there is one. */
export function bringIn(seat: Seat, { name = '', handicap }: Answers): string | undefined {
  const isAtHand = atHandFor(night(), seat).includes(playerNamed(night(), name));
  const objection =
    (isAtHand ? undefined : objectionToPlayer(name, night())) ?? (handicap && objectionToPins(handicap));
  if (objection) return objection;
  const next = takePlace(night(), seat, name, handicap ? parseInt(handicap) : undefined);
  change(withUnfinishedScored(night(), next), `${name} bowls.`);
  return undefined;
}

function SubstituteDialog({ seat, objection }: { seat: Seat; objection?: string }) {
  const { match } = night();
  const [holder] = holdersOf(placeAt(night(), seat).slice(-1));
  const atHand = atHandFor(night(), seat).map((player) => nameAt(night(), player));
  const listed = namesIn(match?.bowlers ?? []).filter((name) => !hasPlayer(night(), name));
  const submit = closingUnless((answers) => bringIn(seat, answers));
  const title = `Who bowls for ${holder ?? 'the vacancy'}, from game ${(firstFreeGame(night(), seat) ?? 0) + 1}?`;
  return (
    <Dialog title={title} onSubmit={submit} onClose={close}>
      <p>
        {[...atHand, ...listed]
          .filter((name) => name !== holder)
          .map((name) => (
            <button key={name} type="button" onClick={() => submit({ name })}>
              {name}
            </button>
          ))}
      </p>
      <label>
        Another bowler <input name="name" autocomplete="off" autocapitalize="words" />
      </label>
      {!match?.rules && (
        <label>
          Their handicap <input name="handicap" inputMode="numeric" autocomplete="off" />
        </label>
      )}
      <Ending objection={objection} label="Bring in" />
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
    <Dialog id="opener" title="Open a result file" onSubmit={readPasted} onClose={close}>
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
        <button type="button" onClick={() => takeOpened(doubted) && close()}>
          It is right: open it
        </button>
      )}
      <button type="button" onClick={close}>
        Close
      </button>
    </Dialog>
  );
}

export function Dialogs({ view }: { view: View }) {
  const { dialog, objection } = view;
  if (dialog?.kind === 'match') return <MatchDialog {...view} />;
  if (dialog?.kind === 'substitute') return <SubstituteDialog seat={dialog.seat} objection={objection} />;
  return dialog ? <OpenDialog {...dialog} /> : null;
}
