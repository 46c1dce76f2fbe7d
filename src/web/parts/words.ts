// What the pages call things.
import type { Scoring } from '../../scoring/rack.js';

export const SCORING_NAMES: Record<Scoring, string> = {
  traditional: 'Traditional',
  'current-frame': 'Current frame',
  'no-tap': 'Nine-pin no-tap',
};
