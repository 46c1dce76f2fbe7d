/** The remedies of the reader name options of its own command, for which a league file has keys. */
export const inLeagueTerms = (hint: string): string =>
  hint
    .replace(/^.*--player.*\n?/gm, '')
    .replace(/(?:--column (?:"[^"]*"|\S*[^\s.,]) ?)+/g, (options) => {
      const pairs = options.match(/(?<=--column )(?:"[^"]*"|\S+)/g) ?? [];
      const keys = pairs.map((pair) => pair.replace(/^"?(.*)=(.*?)"?$/, '"$1": $2'));
      return `to the league file columns: { ${keys.join(', ')} }${options.endsWith(' ') ? ' ' : ''}`;
    })
    .replace(/--sheet /g, 'the league key sheet: ')
    .replace(/give --partial to score games in progress/, 'give the game as a marked score, such as i173')
    .trim();
