import type { Motif } from '../strokes';
import { EMBLEMS } from './emblems';
import { LIVING_THINGS } from './living-things';
import { OBJECTS } from './objects';

/**
 * The motifs that a board is named after. Each keeps within about 200 of the origin, and has two sockets or more. Seeds choose
 * among them, so their order is part of the ruleset.
 */
export const CENTREPIECES: readonly Motif[] = [
  LIVING_THINGS.blossom,
  EMBLEMS.sun,
  EMBLEMS.whirlpool,
  LIVING_THINGS.seashell,
  LIVING_THINGS.owl,
  LIVING_THINGS.moth,
  EMBLEMS.crescent,
  LIVING_THINGS.magnolia,
  LIVING_THINGS.oak,
  OBJECTS.bell,
  OBJECTS.crown,
  EMBLEMS.heart,
  EMBLEMS.eye,
  OBJECTS.anchor,
  EMBLEMS.star,
  EMBLEMS.snowflake,
  EMBLEMS.diamond,
  LIVING_THINGS.peacock,
  OBJECTS.balloon,
  OBJECTS.sailboat,
  OBJECTS.lyre,
  OBJECTS.chandelier,
  LIVING_THINGS.toadstool,
  LIVING_THINGS.cat,
];
