// The figures on these sheets are worked out from the rules in test/league/*fixture.test.ts.
import { keepsPrinting } from '../support/sheets.js';

const LEAGUE = 'fixtures/league/league.yaml';
const SEASON = 'fixtures/season/league.yaml';
const RULINGS = 'fixtures/release-1/rulings/league.yaml';

keepsPrinting(`league standings ${LEAGUE}`, 'table csv html pdf xlsx');
keepsPrinting(`league standings ${RULINGS}`, 'table');
keepsPrinting(`league recap ${LEAGUE} --week 1`, 'table csv html pdf xlsx');
keepsPrinting(`league recap ${RULINGS} --week 1`, 'table pdf');
keepsPrinting(`league recap ${LEAGUE} --week 5`, 'table pdf');
keepsPrinting(`league standings ${SEASON}`, 'table pdf');
keepsPrinting(`league recap ${SEASON}`, 'table');
keepsPrinting(`league averages ${SEASON}`, 'table html pdf');
keepsPrinting(`league schedule ${SEASON}`, 'table html pdf json');
keepsPrinting(`league bowler ${SEASON} cat`, 'table pdf json');
keepsPrinting(`league bowler ${LEAGUE} "Bo Lindqvist"`, 'table html');
keepsPrinting(`league entry ${SEASON}`, 'csv xlsx');
