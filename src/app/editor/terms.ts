// The few facts of the core that the desk's screens are drawn from. It imports no others.
export { isPackedLeague, PACKED_EXTENSION } from '../../league/files.js';
export { byName, covers, hasPlay, hasPlayoffs, isWhollyPostponed, weekNumbered } from '../../league/model.js';
export { refuseIfTooLarge } from '../../league/packed-limits.js';
export { stakeOf } from '../../league/stakes.js';
export { hasBowlerPoints } from '../../match/rules.js';
export { emptyPlacesInWords } from '../../match/words.js';
export { SEPARATORS_IN_ORDER } from '../../read/text/rows.js';
export { SCORECARD_PAGE, WORKER_FILE } from '../../report/league/programs.js';
export { RANKINGS } from '../../scoreboard/options.js';
export { SCORING_NAMES, SCORING_SYSTEMS } from '../../scoring/rack.js';
export { FONT_FILES } from '../../write/fonts.js';
export { EMBLEM } from '../../write/look.js';
