// Steps the colour planes of one tile, once plane 0 has been stepped. A newborn has exactly three parents, and
// colour bits are 0 in dead cells, so counting a colour plane over a 3 by 3 block counts the parents with that bit.
//
// Both functions return the columns in which the result differs from what it overwrote.

import { Logic } from "./logic";

/** A survivor keeps its bit, and a newborn takes `inherited`. */
function colorBit(alive: v128, nextAlive: v128, own: v128, inherited: v128): v128 {
  return v128.and(nextAlive, v128.or(own, v128.andnot(inherited, alive)));
}

/** Immigration: a newborn takes the majority. */
export function stepImmigrationTile(
  source: usize,
  target: usize,
  stride: usize,
  rows: i32,
  plane: usize,
): v128 {
  let differences = i64x2.splat(0);
  let aboveOnes = differences;
  let aboveTwos = differences;
  let ownOnes = differences;
  let ownTwos = differences;
  let own = differences;
  // The first two turns only count the rows above.
  let offset: usize = -(stride * 2);
  for (let row = -2; row < rows; row++, offset += stride) {
    const at = source + plane + offset + stride;
    const below = v128.load(at);
    const west = Logic.west(at, below);
    const east = Logic.east(at, below);
    const belowOnes = Logic.ones(west, east, below);
    const belowTwos = Logic.twos(west, east, below);
    if (row >= 0) {
      const majority = Logic.several(aboveOnes, aboveTwos, ownOnes, ownTwos, belowOnes, belowTwos);
      const next = inline.always(
        colorBit(v128.load(source + offset), v128.load(target + offset), own, majority),
      );
      differences = v128.or(differences, v128.xor(next, v128.load(target + plane + offset)));
      v128.store(target + plane + offset, next);
    }
    aboveOnes = ownOnes;
    aboveTwos = ownTwos;
    own = below;
    ownOnes = belowOnes;
    ownTwos = belowTwos;
  }
  return differences;
}

/**
 * Quad: a newborn takes the majority of each bit, inverted when its parents all differ. That is when they
 * disagree on the low bit, on the high bit, and on whether the two bits are equal.
 */
export function stepQuadTile(source: usize, target: usize, stride: usize, rows: i32, plane: usize): v128 {
  let differences = i64x2.splat(0);
  // For each of the low bit, the high bit and their exclusive or: the counts of the row above (0) and this one (1).
  let lowOnes0 = differences;
  let lowTwos0 = differences;
  let lowOnes1 = differences;
  let lowTwos1 = differences;
  let highOnes0 = differences;
  let highTwos0 = differences;
  let highOnes1 = differences;
  let highTwos1 = differences;
  let unequalTwos0 = differences;
  let unequalTwos1 = differences;
  let offset: usize = -(stride * 2);
  for (let row = -2; row < rows; row++, offset += stride) {
    const lowAt = source + plane + offset + stride;
    const highAt = lowAt + plane;
    const low = v128.load(lowAt);
    const lowWest = Logic.west(lowAt, low);
    const lowEast = Logic.east(lowAt, low);
    const high = v128.load(highAt);
    const highWest = Logic.west(highAt, high);
    const highEast = Logic.east(highAt, high);
    const lowOnes2 = Logic.ones(lowWest, lowEast, low);
    const lowTwos2 = Logic.twos(lowWest, lowEast, low);
    const highOnes2 = Logic.ones(highWest, highEast, high);
    const highTwos2 = Logic.twos(highWest, highEast, high);
    const unequalTwos2 = Logic.twos(
      v128.xor(lowWest, highWest),
      v128.xor(lowEast, highEast),
      v128.xor(low, high),
    );
    if (row >= 0) {
      const lowMajority = Logic.several(lowOnes0, lowTwos0, lowOnes1, lowTwos1, lowOnes2, lowTwos2);
      const highMajority = Logic.several(highOnes0, highTwos0, highOnes1, highTwos1, highOnes2, highTwos2);
      const lowSplit = v128.xor(lowMajority, Logic.ones(lowOnes0, lowOnes1, lowOnes2));
      const highSplit = v128.xor(highMajority, Logic.ones(highOnes0, highOnes1, highOnes2));
      const unequalSplit = Logic.split(
        v128.xor(lowOnes0, highOnes0),
        unequalTwos0,
        v128.xor(lowOnes1, highOnes1),
        unequalTwos1,
        v128.xor(lowOnes2, highOnes2),
        unequalTwos2,
      );
      const allDiffer = v128.and(v128.and(lowSplit, highSplit), unequalSplit);
      const alive = v128.load(source + offset);
      const nextAlive = v128.load(target + offset);
      const ownLow = v128.load(lowAt - stride);
      const ownHigh = v128.load(highAt - stride);
      const nextLow = inline.always(colorBit(alive, nextAlive, ownLow, v128.xor(lowMajority, allDiffer)));
      const nextHigh = inline.always(colorBit(alive, nextAlive, ownHigh, v128.xor(highMajority, allDiffer)));
      const to = target + plane + offset;
      differences = v128.or(differences, v128.xor(nextLow, v128.load(to)));
      differences = v128.or(differences, v128.xor(nextHigh, v128.load(to + plane)));
      v128.store(to, nextLow);
      v128.store(to + plane, nextHigh);
    }
    lowOnes0 = lowOnes1;
    lowTwos0 = lowTwos1;
    lowOnes1 = lowOnes2;
    lowTwos1 = lowTwos2;
    highOnes0 = highOnes1;
    highTwos0 = highTwos1;
    highOnes1 = highOnes2;
    highTwos1 = highTwos2;
    unequalTwos0 = unequalTwos1;
    unequalTwos1 = unequalTwos2;
  }
  return differences;
}
