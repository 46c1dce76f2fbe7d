// What a fault is about, where its own words speak of a file's text: a flag, a key, a tab or a remark. A shell that
// shows no text words each of these in its own way. The words of any other fault hold wherever they are shown.

/** Of a table of scores. */
export type TableTopic =
  | 'wrongEncoding'
  | 'notResults'
  | 'unknownLayout'
  | 'mixedLines'
  | 'needsHeader'
  | 'unknownHeadings'
  | 'onlyTeams'
  | 'columnsOfScores'
  | 'gamesDownTheSide'
  | 'totalWithHandicap'
  | 'missingGameColumn'
  | 'unreadColumn'
  | 'averagesOfTonight'
  | 'noAverages'
  | 'noHandicaps'
  | 'unusedColumn'
  | 'unusedPlayer'
  | 'fileTwice'
  | 'openQuote'
  | 'oneCell'
  | 'resultsInOneCell'
  | 'cellsBeyondHeader'
  | 'wordsUnderHeadings'
  | 'nameEndsInNumber'
  | 'slidCells'
  | 'dateInCell'
  | 'longRemark'
  | 'noGame'
  | 'ballMissing'
  | 'ballTooMany'
  | 'ballInDoubt'
  | 'skippedSums'
  | 'skippedLine'
  | 'mayBeNoBowler'
  | 'titleOfBlock'
  | 'twoEntries'
  | 'sumBesideUnread'
  | 'secondTable'
  | 'rowTwice';

/** Of a league. */
export type LeagueTopic =
  /** Only a change to the text of one of its files mends it. */
  | 'leagueText'
  | 'noLeague'
  | 'rosterHeadings'
  | 'rosterText'
  | 'nameTaken'
  | 'formerNameTaken'
  | 'leavesBeforeJoining'
  | 'noDivision'
  | 'oddAverage'
  | 'unknownName'
  | 'noTeam'
  | 'wrongBowler'
  | 'lineupOrder'
  | 'shortLineup'
  | 'listedAsAbsent'
  | 'missingScores'
  | 'copiedWeek'
  | 'twoFilesOfScores'
  | 'skippedWeek'
  | 'teamInNoMatch'
  | 'otherPairs'
  | 'unpairedRound'
  | 'outdatedPairs'
  | 'needlessRollOff'
  | 'rollOffWithNoClaim'
  | 'oddDate'
  | 'dayOfMakeUp'
  | 'anotherLeaguesSite'
  | 'publishedWeekLost'
  | 'lineupTooSmall'
  | 'needsPercent'
  | 'needsBasis'
  | 'basisOfATeam';

/** Of a league, where a shell needs these facts to word the message itself. */
export type TopicWithFacts =
  /** `must` follows "It": "must be a whole number". `heading` is that of a roster's column. */
  | { readonly id: 'badValue'; readonly typed?: string; readonly must: string; readonly heading?: string }
  | { readonly id: 'shareLeft'; readonly percent: number }
  | { readonly id: 'scoresWithNoMatch'; readonly team: string; readonly week: number }
  | { readonly id: 'scoresClash'; readonly bowler: string }
  | { readonly id: 'gameTooMany'; readonly bowler: string; readonly games: number }
  | { readonly id: 'rollOffOutOfOrder'; readonly week: number };

export type Topic = TableTopic | LeagueTopic | TopicWithFacts;
