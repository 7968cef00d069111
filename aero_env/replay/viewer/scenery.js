// The ground, and what stands on it.

import { INK } from "./pen.js";
import { sweep } from "./space.js";

const GROUND = "#15233a";
const LINES = "#7f9cc9";

/** The smallest of 1, 2, 5, 10, 20, ... that is at least `least`. */
export function roundStep(least) {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * [1, 2, 5, 10].find((factor) => decade * factor >= least);
}

const rim = ({ x, y, radius }, height) =>
  sweep(0, 360, 96, (sine, cosine) => [x + radius * sine, y + radius * cosine, height]);

function drawGrid(pen, { x, y, radius, floor }) {
  const step = roundStep(radius / 10);
  for (let offset = -Math.floor(radius / step) * step; offset < radius; offset += step) {
    const half = Math.sqrt(Math.max(radius ** 2 - offset ** 2, 0));
    const style = { alpha: offset ? 0.14 : 0.32 };
    const northward = [-half, half].map((along) => [x + offset, y + along, floor]);
    const eastward = [-half, half].map((along) => [x + along, y + offset, floor]);
    pen.line(northward, LINES, style);
    pen.line(eastward, LINES, style);
  }
}

function drawArena(pen, arena) {
  pen.fill(rim(arena, arena.floor), GROUND);
  drawGrid(pen, arena);
  pen.line(rim(arena, arena.floor), LINES, { alpha: 0.7, width: 1.5 });
  pen.line(rim(arena, arena.ceiling), LINES, { alpha: 0.18, dash: [3, 7] });
}

function drawVolume(pen, volume) {
  for (const height of [volume.floor, volume.ceiling]) pen.fill(rim(volume, height), LINES, 0.15);
}

export function drawScenery(pen, scenery) {
  for (const each of scenery) (each.kind === "arena" ? drawArena : drawVolume)(pen, each);
}

export function drawScale(pen, unit) {
  const length = roundStep(40 / pen.scale);
  const [right, y, pixels] = [pen.width - 18, 30, length * pen.scale];
  Object.assign(pen.context, { fillStyle: INK, globalAlpha: 0.6 });
  pen.context.fillRect(right - pixels, y, pixels, 2);
  pen.text(`${+length.toFixed(2)} ${unit}`, [right - pixels / 2, y - 6], INK, { alpha: 0.7 });
}

export function drawCompass(pen) {
  const [[x, y], [u, v]] = [0, 1].map((north) => pen.project([0, north / pen.scale, 0]));
  const along = (pixels) => [pen.width - 40 + (u - x) * pixels, 70 + (v - y) * pixels];
  pen.context.beginPath();
  for (const pixels of [-14, 14]) pen.context.lineTo(...along(pixels));
  Object.assign(pen.context, { strokeStyle: INK, globalAlpha: 0.6, lineWidth: 1.5 });
  pen.context.stroke();
  const [left, top] = along(26);
  pen.text("N", [left, top + 4], INK, { alpha: 0.7 });
}
