// Values as a league file spells them.

export const inYaml = (name: string): string =>
  /^[\p{L}\d][\p{L}\d ./'&!_-]*$/u.test(name) ? name : JSON.stringify(name);

export const listInYaml = (names: readonly string[]): string => `[${names.map(inYaml).join(', ')}]`;

/** Leaves out the keys that have no value. */
export function mapInYaml(values: Readonly<Record<string, string | number | boolean | undefined>>): string {
  const pairs = Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : `${inYaml(key)}: ${inYaml(String(value))}`,
  );
  return `{ ${pairs.join(', ')} }`;
}

/** `more` has any further keys. */
export function matchLine(
  lanes: string,
  teams: readonly string[],
  more: Parameters<typeof mapInYaml>[0] = {},
): string {
  const further = Object.entries(more).flatMap(([key, value]) =>
    value === undefined ? [] : `, ${key}: ${value}`,
  );
  return `- { lanes: ${lanes}, teams: ${listInYaml(teams)}${further.join('')} }`;
}
