// Names for new files.
import { extname } from 'pathe';

export const stemOf = (name: string): string => name.slice(0, name.length - extname(name).length);

export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${stemOf(name)}-${number}${extname(name)}`;
  return free;
}
