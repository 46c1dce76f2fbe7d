// Who bowls in somebody's place, and from which game. A new name over an old one may be such a bowler too.
import type { Answers } from '../../league/rules/rule.js';
import { holderIn, nameOf, type Place, roleOf } from '../../match/places.js';
import { rename } from '../../scorecard/actions.js';
import { placeAt, type Seat } from '../../scorecard/lineups.js';
import { hasBowled, hasPlayer, nameAt } from '../../scorecard/night.js';
import type { Night } from '../../scorecard/schemas.js';
import {
  bowlerMeant,
  freeSpots,
  fromGame,
  namesOnOffer,
  type Spot,
  spotsOf,
  takeSpots,
  whyNoSpelling,
  whyNotFree,
} from '../../scorecard/substitutes.js';
import { answersIn, Dialog } from '../parts/dialog.js';
import { objectionToPins, objectionToPlayer } from './questions.js';
import { change, closeDialog, closeUnless, night, setView, type View } from './state.js';

/** By whoever holds it last. */
export function placeInWords(place: Place): string {
  const holder = holderIn(place, Infinity);
  return (nameOf(holder) ?? 'A vacancy') + (roleOf(holder) === 'absent' ? ' (absent)' : '');
}

/** Gives the objection, if there is one. */
function bringInAsNamed(spots: readonly Spot[], { name = '', handicap }: Answers): string | undefined {
  const toName = hasPlayer(night(), name)
    ? whyNotFree(night(), name, spots)
    : objectionToPlayer(name, night());
  const objection = toName ?? (handicap && objectionToPins(handicap));
  if (objection) return objection;
  const substitute = { name, handicap: handicap ? parseInt(handicap) : undefined };
  change(takeSpots(night(), spots, substitute), `${name} bowls.`);
  return undefined;
}

/** Gives what the page shows next: an objection, a question about the name, or no dialog. */
export function bringIn(spots: readonly Spot[], answers: Answers): Pick<View, 'objection' | 'dialog'> {
  const meant = bowlerMeant(night(), answers.name ?? '', spots);
  if (meant) return { dialog: { kind: 'nearName', spots, answers, meant } };
  const objection = bringInAsNamed(spots, answers);
  return objection ? { objection } : { dialog: undefined };
}

export const LEAGUE_NAMES = 'league-names';

/** For a box in which a bowler's name is typed. */
export const LeagueNames = ({ night: { match } }: { night: Night }) => (
  <datalist id={LEAGUE_NAMES}>
    {[...(match?.bowlers ?? []), ...(match?.others ?? [])].map(({ name }) => (
      <option key={name} value={name} />
    ))}
  </datalist>
);

const HandicapField = ({ label }: { label: string }) =>
  !night().match?.rules && (
    <label>
      {label} <input name="handicap" inputMode="numeric" autocomplete="off" />
    </label>
  );

const CloseButton = () => (
  <button type="button" onClick={closeDialog}>
    Close
  </button>
);

export function SubstituteDialog({
  seat,
  first,
  objection,
}: {
  seat: Seat;
  first: number;
  objection?: string;
}) {
  const free = freeSpots(night(), seat);
  const spots = fromGame(free, first);
  const holder = nameOf(holderIn(placeAt(night(), seat), first));
  const submit = (answers: Answers) => setView(bringIn(spots, answers));
  const title = `Who bowls for ${holder ?? 'the vacancy'}, from game ${first + 1}?`;
  return (
    <Dialog title={title} onSubmit={submit} onClose={closeDialog}>
      {free.length > 1 && (
        <p class="games" role="group" aria-label="First game">
          {free.map(({ game }) => (
            <button
              key={game}
              type="button"
              aria-pressed={game === first}
              onClick={() => setView({ dialog: { kind: 'substitute', seat, first: game } })}
            >
              From game {game + 1}
            </button>
          ))}
        </p>
      )}
      <p>
        {namesOnOffer(night(), seat, spots).map((name) => (
          <button key={name} type="button" onClick={() => submit({ name })}>
            {name}
          </button>
        ))}
      </p>
      <label>
        Another bowler <input name="name" list={LEAGUE_NAMES} autocomplete="off" autocapitalize="words" />
      </label>
      {night().match?.others && (
        <small>
          A member of the league bowls on their own average. Anybody else is new, and bowls on tonight's.
        </small>
      )}
      <HandicapField label="Their handicap" />
      <p role="alert">{objection}</p>
      <button class="primary">Bring in</button>
      <CloseButton />
    </Dialog>
  );
}

export function NearNameDialog({
  spots,
  answers,
  meant,
  objection,
}: {
  spots: readonly Spot[];
  answers: Answers;
  meant: string;
  objection?: string;
}) {
  const { name = '' } = answers;
  const choose = (chosen: string) => () => closeUnless(bringInAsNamed(spots, { ...answers, name: chosen }));
  return (
    <Dialog title={`The league has no ${name}. Do you mean ${meant}?`} onClose={closeDialog}>
      <p>
        <button type="button" class="primary" onClick={choose(meant)}>
          Yes, {meant}
        </button>
        <button type="button" onClick={choose(name)}>
          No, somebody new
        </button>
      </p>
      <p role="alert">{objection}</p>
      <CloseButton />
    </Dialog>
  );
}

const SAME_IN_A_LEAGUE =
  "The same person keeps their average. Only the secretary can change the league's spelling.";

export function RenameDialog({
  player,
  name,
  objection,
}: {
  player: number;
  name: string;
  objection?: string;
}) {
  const old = nameAt(night(), player);
  const spots = spotsOf(night(), player);
  const reason = whyNoSpelling(night(), player, name);
  function respell(): void {
    change(rename(night(), player, name));
    closeDialog();
  }
  const substitute = (first: number, form: HTMLFormElement | null) =>
    setView(bringIn(fromGame(spots, first), { ...(form && answersIn(form)), name }));
  return (
    <Dialog title={`Is ${name} a new spelling of ${old}, or a substitute?`} onClose={closeDialog}>
      <p>{reason ?? (night().match?.rules ? SAME_IN_A_LEAGUE : 'The same person keeps their handicap.')}</p>
      <button type="button" disabled={reason !== undefined} onClick={respell}>
        A new spelling
      </button>
      {spots.length > 0 && (
        <>
          <p>
            A substitute has their own {night().match?.rules ? 'average' : 'handicap'}
            {hasBowled(night(), player) &&
              `, and gets the balls that are entered for ${old} from that game on`}
            .
          </p>
          <HandicapField label="The substitute's handicap" />
        </>
      )}
      {spots.map(({ game }) => (
        <button
          key={game}
          type="button"
          onClick={({ currentTarget }) => substitute(game, currentTarget.form)}
        >
          A substitute, from game {game + 1}
        </button>
      ))}
      <p role="alert">{objection}</p>
      <CloseButton />
    </Dialog>
  );
}
