// The list of players, and what can be done to each.
import { Fragment } from 'preact';
import { range } from '../../lists.js';
import { holderIn, holdersOf, type Role, roleOf, VACANCY } from '../../match/places.js';
import { nameKey } from '../../read/names.js';
import { addPlayer, catchUp, gameToCatchUp, leave, rejoin, rename } from '../../scorecard/actions.js';
import { isNewcomer, knownAverage, knownHandicap } from '../../scorecard/figures.js';
import {
  benchOf,
  gamesStated,
  placeAt,
  playersAt,
  roleIn,
  type Seat,
  seatIn,
  seatOf,
  seatsInOrder,
  teamOf,
} from '../../scorecard/lineups.js';
import { hasBowled, listingOf, nameAt, teamsOf } from '../../scorecard/night.js';
import { canChangeSides, changeSides, move, seatOnOtherTeam } from '../../scorecard/places.js';
import type { Night } from '../../scorecard/schemas.js';
import { freeSpots, fromGame, likelyFirstGame, removePlayer } from '../../scorecard/substitutes.js';
import { gameInHand, teamBowlsOn, isInMidGame } from '../../scorecard/turns.js';
import { allOf } from '../../text.js';
import { answersIn } from '../parts/dialog.js';
import { today } from '../parts/files.js';
import { askFigure, askName, objectionToPlayer, withUnfinishedScored } from './questions.js';
import { change, night as currentNight, setView, type View } from './state.js';
import { bringIn, LEAGUE_NAMES, LeagueNames, placeInWords } from './substitutes.js';
import { clear } from './whole-night.js';

/** The button for a player who bowls no more tonight. */
export function leavingLabel(night: Night, player: number): string {
  if (!night.match) return 'Leave';
  return isInMidGame(night, player) ? 'Hurt' : 'Absent';
}

/** The games in which they have a place, of those that their team has not finished. The last may stand for all later ones. */
function gamesAhead(night: Night, player: number): number[] {
  const inHand = gameInHand(night, teamOf(night, player));
  const games = [inHand, ...gamesStated(night).filter((game) => game > inHand)];
  return games.filter((game) => roleIn(night, player, game));
}

/** Nothing for one who has been replaced. */
function roleAhead(night: Night, player: number): Role | undefined {
  const last = gamesAhead(night, player).at(-1);
  return last === undefined ? undefined : roleIn(night, player, last);
}

function whereTheyAre(night: Night, player: number): string | undefined {
  if (!seatOf(night, player)) return 'on the bench';
  const games = gamesAhead(night, player);
  const first = games.find((game) => roleIn(night, player, game) === 'bowls');
  if (games.length === 0) return 'replaced';
  if (first === undefined) return !night.match && hasBowled(night, player) ? 'has left' : 'absent';
  if (!roleIn(night, player, Infinity)) return `replaced from game ${(games.at(-1) ?? 0) + 2}`;
  const waits = first > 0 && !roleIn(night, player, first - 1) && !hasBowled(night, player, first);
  const hasMissedThisGame = first > night.game && roleIn(night, player, night.game) !== 'bowls';
  return waits || hasMissedThisGame ? `starts with game ${first + 1}` : undefined;
}

function remarksOn(night: Night, player: number): string {
  const { team, cells } = night.players[player] ?? {};
  const average = knownAverage(night, player);
  const handicap = knownHandicap(night, player);
  const remarks = [
    !night.match && (team ?? cells?.at(-1)?.Team),
    average !== undefined && `average ${average}`,
    isNewcomer(night, player) && "New: bowls on tonight's average",
    handicap !== undefined && `handicap ${handicap}`,
    listingOf(night, player)?.prebowled && 'has bowled ahead',
    whereTheyAre(night, player),
  ];
  return remarks.filter(Boolean).join(' · ');
}

function toOtherTeam(night: Night, seat: Seat): void {
  const namesAt = (each: Seat) => holdersOf(placeAt(night, each));
  const others = namesAt(seatOnOtherTeam(night, seat));
  const swap = `The other team has no vacancy, so ${allOf(namesAt(seat))} would change places with ${allOf(others)}.`;
  change(changeSides(night, seat), '', others.length > 0 ? [swap] : []);
}

const action = (whose: string, label: string, onClick: () => void, shown = label, disabled = false) => (
  <button key={label} aria-label={`${label} ${whose}`} disabled={disabled} onClick={onClick}>
    {shown}
  </button>
);

/** They stand with whoever holds the place last. */
function placeActions(night: Night, seat: Seat, whose: string) {
  const { team, order = [] } = night.lineups[seat.lineup] ?? {};
  const first = team === undefined ? undefined : likelyFirstGame(night, seat);
  const isVacant = holderIn(placeAt(night, seat), Infinity) === VACANCY;
  return [
    action(whose, 'Move up', () => change(move(night, seat, -1)), '↑', order[0] === seat.place),
    action(whose, 'Move down', () => change(move(night, seat, 1)), '↓', order.at(-1) === seat.place),
    first !== undefined &&
      action(whose, isVacant ? 'Fill' : 'Substitute', () =>
        setView({ dialog: { kind: 'substitute', seat, first } }),
      ),
  ];
}

/** In a match, a new name may be another person's. */
function startRenaming(night: Night, player: number): void {
  const name = askName(night, player);
  if (name === undefined) return;
  const isInDoubt = night.match !== undefined && nameKey(name) !== nameKey(nameAt(night, player));
  if (isInDoubt) setView({ dialog: { kind: 'rename', player, name } });
  else change(rename(night, player, name));
}

function PlayerItem({ night, player }: { night: Night; player: number }) {
  const { match } = night;
  const name = nameAt(night, player);
  const seat = seatIn(night, player, Infinity);
  const role = teamBowlsOn(night, teamOf(night, player)) ? roleAhead(night, player) : undefined;
  const missed = gameToCatchUp(night, player);
  const hasAnAbsence = range(night.game + 2).some((game) => roleIn(night, player, game) === 'absent');
  const button = (label: string, act: (night: Night, player: number) => Night) =>
    action(name, label, () => change(act(night, player)));
  return (
    <li>
      <p>
        <bdi>{name}</bdi> <small>{remarksOn(night, player)}</small>
      </p>
      {seat && placeActions(night, seat, name)}
      {role === 'absent' && button('Rejoin', rejoin)}
      {role === 'bowls' &&
        (match ?? hasBowled(night, player)) &&
        button(leavingLabel(night, player), () => withUnfinishedScored(night, leave(night, player)))}
      {match?.rules &&
        listingOf(night, player)?.average === undefined &&
        button('Average', askFigure('average'))}
      {match && !match.rules && button('Handicap', askFigure('handicap'))}
      {match && !match.rules && hasAnAbsence && button('Absent score', askFigure('absentScore'))}
      {seat &&
        match?.week === undefined &&
        teamOf(night, player) &&
        canChangeSides(night, seat) &&
        action(name, 'Other team', () => toOtherTeam(night, seat))}
      {action(name, 'Rename', () => startRenaming(night, player))}
      {!hasBowled(night, player) && button('Remove', removePlayer)}
      {role !== 'absent' && missed !== undefined && button(`Catch up game ${missed + 1}`, catchUp)}
    </li>
  );
}

function LineupList({ night, lineup }: { night: Night; lineup: number }) {
  const team = night.lineups[lineup]?.team;
  const item = (player: number) => <PlayerItem key={nameAt(night, player)} night={night} player={player} />;
  return (
    <>
      {night.match && <h2>{team ?? 'With no place'}</h2>}
      <ul>
        {seatsInOrder(night, lineup).map((seat) => (
          <Fragment key={nameAt(night, playersAt(night, seat)[0] ?? -1) || seat.place}>
            {playersAt(night, seat).map(item)}
            {holderIn(placeAt(night, seat), Infinity) === VACANCY && (
              <li>
                <p>
                  <i>Vacancy</i>
                </p>
                {placeActions(night, seat, `vacancy ${seat.place + 1} of ${team}`)}
              </li>
            )}
          </Fragment>
        ))}
        {team !== undefined && benchOf(night, team).map(item)}
      </ul>
    </>
  );
}

/** A vacancy is proposed first, and then an absentee's place. Any other must be chosen. */
function PlaceChoice({ night, lineup }: { night: Night; lineup: number }) {
  const seats = seatsInOrder(night, lineup).filter((seat) => likelyFirstGame(night, seat) !== undefined);
  const holderAt = (seat: Seat) => holderIn(placeAt(night, seat), likelyFirstGame(night, seat) ?? 0);
  const proposed =
    seats.find((seat) => holderAt(seat) === VACANCY) ??
    seats.find((seat) => roleOf(holderAt(seat)) === 'absent');
  const words = (seat: Seat) => {
    const first = likelyFirstGame(night, seat) ?? 0;
    return placeInWords([holderAt(seat)]) + (first > 0 ? `, from game ${first + 1}` : '');
  };
  return (
    <p class="field">
      <label for="place">In place of</label>
      <select id="place" name="place" key={`${lineup} ${proposed?.place} ${seats.map(words).join()}`}>
        {!proposed && <option value="">{seats.length > 0 ? 'Choose…' : 'No game is left'}</option>}
        {(proposed ? [proposed, ...seats.filter((seat) => seat !== proposed)] : seats).map((seat) => (
          <option key={seat.place} value={seat.place}>
            {words(seat)}
          </option>
        ))}
      </select>
    </p>
  );
}

function AddForm({ night, view }: { night: Night; view: View }) {
  const teams = teamsOf(night);
  const withVacancy = night.lineups.find(({ places }) =>
    places.some((place) => place.at(-1) === VACANCY),
  )?.team;
  const lineup = Math.max(0, teams.indexOf(view.team ?? withVacancy ?? ''));

  function add(form: HTMLFormElement): Pick<View, 'objection' | 'dialog'> {
    const answers = answersIn(form);
    const { name = '', place } = answers;
    if (teams.length > 0 && !place)
      return {
        objection: `${teams[lineup]} has no vacancy. Choose whose place ${name || 'the bowler'} takes, or the other team.`,
      };
    const seat = { lineup, place: Number(place) };
    if (teams.length > 0)
      return bringIn(fromGame(freeSpots(night, seat), likelyFirstGame(night, seat) ?? 0), answers);
    const objection = objectionToPlayer(name, night);
    const dated = night.players.length === 0 ? { ...night, date: night.date ?? today() } : night;
    if (!objection) change(addPlayer(dated, name), `Added ${name}.`);
    return { objection };
  }

  function submit(form: HTMLFormElement): void {
    const { objection, dialog } = add(form);
    // Once a team is full, the form goes on to the other.
    const isFull = currentNight().lineups[lineup]?.places.every((place) => place.at(-1) !== VACANCY);
    setView({ objection, dialog, team: isFull && !objection ? undefined : view.team });
    if (objection) document.getElementById('name-message')?.scrollIntoView({ block: 'nearest' });
    else for (const input of form.querySelectorAll('input')) input.value = '';
  }

  return (
    <form
      id="add"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {teams.length > 0 && (
        <>
          <p class="field">
            <label for="team">Team</label>
            <select
              id="team"
              value={teams[lineup]}
              onChange={({ currentTarget }) => setView({ team: currentTarget.value })}
            >
              {teams.map((team) => (
                <option key={team} value={team}>
                  {team}
                </option>
              ))}
            </select>
          </p>
          <PlaceChoice night={night} lineup={lineup} />
        </>
      )}
      {night.match && !night.match.rules && (
        <p class="field">
          <label for="handicap">Handicap</label>
          <input id="handicap" name="handicap" inputMode="numeric" autocomplete="off" />
        </p>
      )}
      <p class="field">
        <label for="name">Name</label>
        <input
          id="name"
          name="name"
          list={night.match?.others && LEAGUE_NAMES}
          autocomplete="off"
          autocapitalize="words"
        />
        <button class="primary">Add player</button>
      </p>
      <p id="name-message" role="alert">
        {!view.dialog && view.objection}
      </p>
    </form>
  );
}

export function Players({ night, view }: { night: Night; view: View }) {
  const { match, date = '' } = night;
  const setDate = (typed: string) => change({ ...night, date: /^\d{4}-/.test(typed) ? typed : undefined });
  // Setting it while a year is being typed would start that again.
  const showDate = (input: HTMLInputElement | null) => {
    if (input && input !== document.activeElement) input.value = date;
  };
  return (
    <details id="setup" open={view.showsPlayers}>
      <summary
        onClick={(tap) => {
          tap.preventDefault();
          setView({ showsPlayers: !view.showsPlayers });
        }}
      >
        Players
      </summary>
      <AddForm night={night} view={view} />
      <LeagueNames night={night} />
      <div id="players">
        {night.lineups.map((_, lineup) => (
          <LineupList key={lineup} night={night} lineup={lineup} />
        ))}
      </div>
      <p class="field">
        <label for="date">Date</label>
        <input
          id="date"
          type="date"
          ref={showDate}
          onChange={({ currentTarget }) => setDate(currentTarget.value)}
        />
        <button disabled={night.players.length === 0 && !match} onClick={clear}>
          Clear
        </button>
      </p>
      {match?.week === undefined && (
        <p class="field">
          <button onClick={() => setView({ dialog: { kind: 'match' } })}>
            {match ? 'Change the match' : 'Set up a match'}
          </button>
        </p>
      )}
    </details>
  );
}
