// Some programs pad a game that ends in an open tenth with one more 0 or F.
import type { Fault } from '../errors.js';
import { type Ball, clearsRack, type FrameBalls, pinsOf } from '../scoring/rack.js';

export const isFiller = (ball: Ball, tenth: FrameBalls | undefined): boolean =>
  pinsOf(ball) === 0 && tenth !== undefined && !tenth.marks.some(clearsRack);

export const FILLER_DROPPED: Fault = {
  code: 'filler-ball',
  message: 'dropped a filler ball after an open tenth frame',
  hint: 'An open tenth has two balls. Delete the third to be rid of this warning.',
};
