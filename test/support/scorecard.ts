// The scorecard without a browser: what a scorer can do, and what the page then shows.
// Only this file knows how `src/scorecard/` is divided.
import * as actions from '../../src/scorecard/actions.js';
import {
  corrected,
  latestSplitBall,
  positionIn,
  setBall,
  startCorrection,
  toggleSplit,
} from '../../src/scorecard/correction.js';
import { fileNameOf, toResultFile } from '../../src/scorecard/download.js';
import { markedScoreOf } from '../../src/scorecard/figures.js';
import { changesToFinishedGames } from '../../src/scorecard/finished-games.js';
import { invitedNight } from '../../src/scorecard/invitation.js';
import * as lineups from '../../src/scorecard/lineups.js';
import { matchScoreOf } from '../../src/scorecard/match-score.js';
import { leadInWords, pointsWon, remarksOnMatch } from '../../src/scorecard/match-words.js';
import {
  EMPTY_NIGHT,
  gameOf,
  leagueNameOf,
  playerNamed,
  teamsOf,
  withPlayer,
} from '../../src/scorecard/night.js';
import { fromResultFile } from '../../src/scorecard/open.js';
import * as places from '../../src/scorecard/places.js';
import { changedScores, rescored } from '../../src/scorecard/rescore.js';
import { fromSaved, toSaved } from '../../src/scorecard/storage.js';
import * as substitutes from '../../src/scorecard/substitutes.js';
import { canGoAhead, canStartNextGame, matchIsOver, turnFor, turnOf } from '../../src/scorecard/turns.js';
import { frameChanged, record, undo } from '../../src/scorecard/undo.js';
import { bowl, possibleSteps } from '../../src/scoring/rack.js';
import { siteOf } from './site.js';

/** Each action gives the page afterwards. Players go by name, and games and frames count from 1. */
export class Scorecard {
  #card;

  constructor(card = { night: EMPTY_NIGHT, past: [] }) {
    this.#card = card;
  }

  static of = (names, settings = {}) =>
    [...names].reduce((page, name) => page.add(name), Scorecard.#with({ ...EMPTY_NIGHT, ...settings }));

  /** Nothing if what was saved is refused. */
  static reloaded(saved) {
    const card = fromSaved(saved);
    return card && new Scorecard(card);
  }

  static linked = (hash) => Scorecard.#with(invitedNight(hash));

  /** The first match that a league's site links to. */
  static async ofLeague(league, files = {}) {
    const [, hash] = /href="scorecard\.html(#[^"]*)/.exec((await siteOf(league, files)).markup('week-01'));
    return Scorecard.linked(hash);
  }

  /** Gives the messages, and the page unless the file is refused. */
  static async open(content, scoring = 'traditional') {
    const { night, ...said } = await fromResultFile({ name: 'night', content }, scoring);
    return night ? { page: Scorecard.#with(night), ...said } : said;
  }

  static #with = (night) => new Scorecard({ night, past: [] });

  get #night() {
    return this.#card.night;
  }

  #place = (name) => (name === undefined ? undefined : playerNamed(this.#night, name));
  #after = (act, ...values) => new Scorecard(record(this.#card, act(this.#night, ...values)));
  #toPlayer =
    (act) =>
    (name, ...values) =>
      this.#after(act, this.#place(name), ...values);

  #seat = (name) => lineups.seatOf(this.#night, this.#place(name));
  #toSeat =
    (act) =>
    (name, ...values) =>
      this.#seat(name) ? this.#after(act, this.#seat(name), ...values) : this;

  add = (name) => this.#after(actions.addPlayer, name);
  #take = (spots, name, { from, handicap }) =>
    this.#after(substitutes.takeSpots, substitutes.fromGame(spots, from - 1), { name, handicap });

  #takeSeat(seat, name, { from = substitutes.likelyFirstGame(this.#night, seat) + 1, handicap } = {}) {
    return this.#take(substitutes.freeSpots(this.#night, seat), name, { from, handicap });
  }

  /** `place` counts from 1. With no `from`, it is from the game that the page proposes. */
  fill = (team, place, name, handicap?, from?) =>
    this.#takeSeat({ lineup: this.teams().indexOf(team), place: place - 1 }, name, { from, handicap });
  substitute = (name, other, from?) => this.#takeSeat(this.#seat(name), other, { from });
  /** As Rename does for a name that is a substitute's. */
  handOver = (name, other, from = 1) =>
    this.#take(substitutes.spotsOf(this.#night, this.#place(name)), other, { from });
  /** With no `whose`, their games count for nobody. */
  placeUnplaced = (name, whose?) =>
    this.#after(places.placeUnplaced, this.#place(name), whose && this.#seat(whose));
  remove = this.#toPlayer(substitutes.removePlayer);
  move = this.#toSeat(places.move);
  bringUp = this.#toPlayer(actions.bringUp);
  sitOut = this.#toPlayer(actions.sitOut);
  leave = this.#toPlayer(actions.leave);
  rejoin = this.#toPlayer(actions.rejoin);
  catchUp = this.#toPlayer(actions.catchUp);
  changeSides = this.#toSeat(places.changeSides);
  setFigures = this.#toPlayer((night, player, figures) => withPlayer(night, player, () => figures));
  rename = this.#toPlayer(actions.rename);
  stateScore = this.#toPlayer((night, player, game, pins) =>
    actions.stateScore(night, player, game - 1, pins),
  );
  skipTurn = () => this.#after(actions.skipTurn);
  nextGame = (team?) => this.#after(actions.nextGame, team);
  newNight = (date) => this.#after(actions.newNight, date);
  setUpMatch = (teams, games, lineup = 1, vacancyScore?) =>
    this.#after(places.setUpMatch, {
      teams,
      games,
      lineup: Math.max(lineup, places.fewestPlaces(this.#night)),
      vacancyScore,
    });
  split = () => this.#after(toggleSplit);
  setScoring = (scoring) => this.#after((night) => rescored(night, scoring).night);
  undo = () => new Scorecard(undo(this.#card));

  /** Each ball is bowled by this player, or by whoever is up. */
  bowl = (balls, name?) =>
    balls.reduce((page, ball) => (name ? page.bringUp(name) : page).#after(actions.roll, ball), this);

  /** Enters balls into a frame for as long as `choose` gives one. Nothing if the frame cannot stand so. */
  correct(name, game, frame, choose) {
    const night = this.#night;
    let correction = startCorrection(night, { player: this.#place(name), game: game - 1, frame });
    for (let entered = 0; ; entered++) {
      const position = positionIn(correction, night.scoring);
      const keys = possibleSteps(position).map(({ ball }) => ball);
      const ball = choose({ entered, keys, canStand: corrected(night, correction) !== undefined });
      if (ball === undefined) break;
      correction = setBall(correction, bowl(position, ball));
    }
    const next = corrected(night, correction);
    return next && this.#after(() => next);
  }

  names = () => this.#night.players.map(({ name }) => name);
  order = () => lineups.bowlingOrder(this.#night).map((player) => this.names()[player]);
  bench = (team) => lineups.benchOf(this.#night, team).map((player) => this.names()[player]);
  unplaced = () => lineups.unplacedPlayers(this.#night).map((player) => this.names()[player]);
  places = (team) => this.#night.lineups.find((lineup) => lineup.team === team).places;
  teams = () => teamsOf(this.#night);
  gamesBegun = () => this.#night.game + 1;
  up = () => this.names()[turnOf(this.#night)?.player];
  canBowl = (name) => turnFor(this.#night, this.#place(name)) !== undefined;
  /** The one in which they have their next ball, from 0. */
  gameOf = (name) => turnFor(this.#night, this.#place(name))?.game;
  isInMidFrame = () => turnOf(this.#night)?.position.balls.length > 0;
  canSplit = () => latestSplitBall(this.#night) !== undefined;
  canStartNextGame = () => canStartNextGame(this.#night);
  canGoAhead = (team) => canGoAhead(this.#night, team);
  teamOf = (name) => this.#night.players[this.#place(name)].team;
  lead = () => leadInWords(this.#night, matchScoreOf(this.#night));
  questionBefore = (next) => changesToFinishedGames(this.#night, next.#night).join(' ');
  isMatchOver = () => matchIsOver(this.#night);
  frames = (name, game = 1) => gameOf(this.#night, this.#place(name), game - 1).frames;
  balls = (name, game = 1) => this.frames(name, game).flatMap(({ balls }) => balls);
  markedScore = (name, game = 1) => markedScoreOf(this.#night, this.#place(name), game - 1);
  download = () => toResultFile(this.#night);
  downloadName = () => fileNameOf(this.#night);
  saved = () => toSaved(this.#card);

  /** The balls that the keypad offers. */
  keys(name?) {
    const turn = turnOf((name ? this.bringUp(name) : this).#night);
    return turn ? possibleSteps(turn.position).map(({ ball }) => ball) : [];
  }

  marks = (name, game = 1) =>
    this.frames(name, game)
      .map(({ marks }) => marks.join(''))
      .join(' ');

  /** Each team with its totals and its points, and the remarks under them. */
  match() {
    const score = matchScoreOf(this.#night);
    const table = score.sides.map((side) => [side.team, side.totals, pointsWon(side)]);
    return { table, remarks: remarksOnMatch(this.#night, score) };
  }

  /** For each team, what counts in each game that it has finished, with its total and any points that are decided. */
  finishedGames() {
    return matchScoreOf(this.#night).sides.flatMap(({ team, game: inHand, totals, points, rows }) =>
      totals.slice(0, inHand).map((total, game) => {
        const own = points.filter((each) => each.game === game).map(({ won }) => won);
        const kinds = rows.flatMap(({ scores }) => scores[game]?.kind ?? []).join();
        return { team, game, total, kinds, won: own.length > 0 ? own.reduce((a, b) => a + b) : undefined };
      }),
    );
  }

  /** The points of each bowler who has won any; nothing while the page calls a game uncertain. */
  bowlersPoints() {
    const { sides, isCertain } = matchScoreOf(this.#night);
    const won = {};
    for (const { bowler, won: points } of sides.flatMap((side) => side.points)) {
      const name = bowler !== undefined && leagueNameOf(this.#night.players[bowler]);
      if (name && points > 0) won[name] = (won[name] ?? 0) + points;
    }
    return isCertain.every(Boolean) ? won : undefined;
  }

  /** What the page asks about before it changes the scoring system. */
  effectsOfScoring(scoring) {
    const { night, dropped, added } = rescored(this.#night, scoring);
    return { dropped, added, scores: changedScores(this.#night, night) };
  }

  /** The player, game and frame that Undo brings into view. */
  inViewAfterUndo() {
    const changed = frameChanged(this.#night, this.undo().#night);
    return changed && [this.names()[changed.player], changed.game + 1, changed.frame];
  }

  /** The night as it is saved, without its past. */
  night = () => ({ ...JSON.parse(this.saved()), past: undefined });

  /** The same without who bowled when, which a download does not keep. */
  nightInOrder() {
    const night = this.night();
    return { ...night, balls: night.balls.toSorted((a, b) => a.player - b.player || a.game - b.game) };
  }
}
