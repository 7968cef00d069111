// Actors as flat-shaded solids. Points are [ahead, right, up].

import { NIGHT } from "./pen.js";
import { bodyFrame, dot, normalOf } from "./space.js";

const LIGHT = [-0.35, -0.35, 0.87];

const mirror = (face) => face.map(([ahead, right, up]) => [ahead, -right, up]).reverse();
const bothSides = (...faces) => [...faces, ...faces.map(mirror)];

function spindle(length, waist, girth) {
  const [nose, tail] = [length, -length].map((ahead) => [ahead, 0, 0]);
  const [top, keel] = [girth, -girth].map((up) => [waist, 0, up]);
  const flank = [waist, girth, 0];
  return bothSides(
    [nose, top, flank],
    [tail, flank, top],
    [nose, flank, keel],
    [tail, keel, flank],
  );
}

// biome-ignore format: a face to a line
const AIRPLANE = [
  ...spindle(1, 0.4, 0.17),
  ...bothSides(
    [[0.45, 0.14, 0], [-0.08, 0.1, 0], [-0.08, 1.05, 0.07], [0.16, 1.05, 0.07]],
    [[-0.62, 0.03, 0], [-0.98, 0, 0], [-1, 0.42, 0], [-0.85, 0.42, 0]],
  ),
  [[-0.5, 0, 0.05], [-0.98, 0, 0], [-1.02, 0, 0.48], [-0.86, 0, 0.48]],
];
const SHAPES = new Map([["airplane", AIRPLANE]]);
const UNKNOWN = spindle(0.7, 0, 0.25);

const facesOf = (actor, place) =>
  (SHAPES.get(actor.shape) ?? UNKNOWN).map((face) => face.map(place));

export function drawShadow(pen, actor, state, size) {
  for (const face of facesOf(actor, bodyFrame(state, size * 0.7))) {
    const flat = face.map(([x, y]) => [x, y, 0]);
    pen.fill(flat, actor.colour, 0.22);
  }
}

/** An aircraft seen from below is dark, so that inverted flight shows. */
export function drawShape(pen, actor, state, size) {
  const place = bodyFrame(state, size);
  const depth = (face) => face.reduce((sum, each) => sum + dot(each, pen.toward), 0) / face.length;
  const belly = depth([place([0, 0, -1])]) - depth([place([0, 0, 0])]) > 0.3 * size;
  for (const face of facesOf(actor, place).sort((a, b) => depth(a) - depth(b))) {
    const lit = Math.abs(dot(normalOf(face), LIGHT));
    pen.fill(face, actor.colour);
    pen.fill(face, NIGHT, (belly ? 0.5 : 0) + 0.35 * (1 - lit));
    pen.line([...face, face[0]], belly ? actor.colour : "#fff", { alpha: 0.55, width: 0.7 });
  }
}
