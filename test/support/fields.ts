// Tournaments of any size. In each, the last one listed wins.
const range = (length) => Array.from({ length }, (_, at) => at);

const SURNAMES = ['Berg', 'Lind', 'Okafor', 'Marsh', 'Novak', 'Reyes', 'Tanaka', 'Dunn', 'Moreau', 'Keller'];
const GIVEN = 'Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kim Lee Max Nia Oz Pat Quin Rae Sam Tess'.split(' ');

export const bowlerNumbered = (at) => `${GIVEN[at % 20]} ${SURNAMES[Math.floor(at / 20) % 10]}`;

const gamesOf = (at, isWinner) =>
  isWinner ? '279,300,268' : [150 + (at % 37), 140 + (at % 23), 160 - (at % 19)];

export function singlesOf(size, divisions = []) {
  const rows = range(size).map((at) =>
    [divisions[at % divisions.length], bowlerNumbered(at), gamesOf(at, at === size - 1)].join(),
  );
  return {
    text: ['Division,Player,Game 1,Game 2,Game 3', ...rows].join('\n'),
    winner: bowlerNumbered(size - 1),
  };
}

export function doublesOf(size, hasLanes = false) {
  const teamOf = (team) => `The ${bowlerNumbered(team)}s`;
  const rows = range(2 * size).map((at) => {
    const team = Math.floor(at / 2);
    return [
      hasLanes ? team + 1 : '',
      teamOf(team),
      bowlerNumbered(at),
      gamesOf(at, team === size - 1),
    ].join();
  });
  return { text: ['Lanes,Team,Player,Game 1,Game 2,Game 3', ...rows].join('\n'), winner: teamOf(size - 1) };
}

export const FIELDS = {
  ...Object.fromEntries([2, 8, 20, 24].map((size) => [`${size} teams`, doublesOf(size)])),
  ...Object.fromEntries([2, 8, 24].map((size) => [`${size} teams on lanes`, doublesOf(size, true)])),
  ...Object.fromEntries([10, 40, 200].map((size) => [`${size} bowlers`, singlesOf(size)])),
  '40 bowlers in divisions': singlesOf(40, ['Men', 'Seniors', 'Women']),
  '200 bowlers in divisions': singlesOf(200, ['Men', 'Seniors', 'Women', 'Youth']),
};

/** The last line of a page of a PDF, above its number. */
export const lastLineOf = (page) =>
  page
    .split('\n')
    .filter((line) => !/^Page \d+ of \d+$/.test(line))
    .at(-1);

/** A heading, a table's headings, or a note that belongs above a table. */
export const LEADS_ON =
  /^(?:Leaderboard|Division|All divisions|The teams' games|High|Lanes \d|Place |Team |Ranked|The cut)|tied at the line/;
