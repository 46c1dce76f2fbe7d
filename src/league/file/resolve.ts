// What the files state to a League: defaults filled in, names tied to teams and bowlers, and all of it checked.
import type { Fault } from '../../errors.js';
import { USUAL_RULES } from '../../match/rules.js';
import type { Problems } from '../../problems.js';
import { isMeaning, MEANINGS } from '../../read/table/headings.js';
import { quote } from '../../text.js';
import { type Context, contextOf } from '../faults.js';
import type { League, Segment } from '../model.js';
import { placeOfBye } from './bye.js';
import { resolveMembers } from './members.js';
import { isRosterHeading } from './roster-rows.js';
import { changedRules, seasonRulesOf } from './rules.js';
import type { StatedLeague, StatedRoster } from './schema.js';
import type { Stated } from './stated.js';
import { resolveWeeks } from './weeks.js';

function segmentsOf({ data, originOf }: Stated<StatedLeague>, context: Context): Segment[] {
  const { segments = [], firstWeek = 1 } = data;
  return segments.map(({ name, from }, index) => {
    const before = segments[index - 1];
    if (before ? from <= before.from : from > firstWeek) {
      const hint = `List the segments in order, the first from week ${firstWeek} or before.`;
      context.refuse(originOf(['segments', index]), `${name} cannot begin in week ${from}`, hint);
    }
    return { name, from, to: (segments[index + 1]?.from ?? Infinity) - 1 };
  });
}

export function resolveLeague(
  stated: Stated<StatedLeague>,
  roster: Stated<StatedRoster>,
  problems: Problems,
): League | Fault {
  const context = contextOf(problems);
  const { data, originOf } = stated;
  const rules = {
    ...seasonRulesOf(data),
    firstRules: changedRules(USUAL_RULES, stated, data.lineup, context),
  };
  for (const [index, [, meaning]] of (data.columns ?? []).entries()) {
    if (!isMeaning(meaning) && !isRosterHeading(meaning))
      context.refuse(
        originOf(['columns', index]),
        `a column cannot mean ${quote(meaning)}`,
        `Try ${MEANINGS}.`,
      );
  }
  const fileAt = (key: 'roster' | 'results') =>
    data[key] === undefined ? undefined : { path: data[key], line: originOf([key]).line };
  const segments = segmentsOf(stated, context);
  const members = resolveMembers(
    roster,
    { hasHandicap: rules.firstRules.handicap !== undefined, placeOfBye: placeOfBye(roster, data) },
    context,
  );
  return problems.unlessFailed({
    ...rules,
    ...members,
    file: originOf([]).file,
    name: data.name,
    heading: data.heading ?? [],
    roster: fileAt('roster'),
    resultsFolder: fileAt('results'),
    entry: data.entry ?? 'csv',
    columns: Object.fromEntries(data.columns ?? []),
    sheet: data.sheet,
    firstWeek: data.firstWeek ?? 1,
    segments,
    weeks: members.teams.length > 0 ? resolveWeeks(stated, { ...rules, segments }, members, context) : [],
  });
}
