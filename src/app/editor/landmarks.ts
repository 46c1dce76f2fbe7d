// The names by which a step and a screen know the same part of that screen.

export interface BoxAddress {
  /** By its number. */
  readonly team: number;
  /** None for a total from the paper. */
  readonly place?: number;
  readonly game: number;
}

export const LANDMARK = {
  box: ({ team, place, game }: BoxAddress) => `box-${team}-${place ?? 'paper'}-${game}`,
  /** By the number of either of its teams. */
  match: (team: number) => `match-${team}`,
  /** With no number, the substitutes. */
  team: (team = 0) => `team-${team}`,
  week: (week: number) => `week-${week}`,
  field: (name: string) => `field-${encodeURIComponent(name)}`,
};
