// The ground, and what stands on it.

import { INK, NIGHT } from "./pen.js";
import { sweep } from "./space.js";

const GROUND = "#15233a";
const LINES = "#7f9cc9";
const [TARMAC, CLOUD] = ["#333f54", "#c3cfe2"];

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

function drawRunway(pen, { x, y, radius, length }) {
  const at = (across, along) => [x + across * radius, y + (along * length) / 2, 0];
  const strip = (left, right, near, far) => [
    at(left, near),
    at(right, near),
    at(right, far),
    at(left, far),
  ];
  pen.fill(strip(-1, 1, -1, 1), TARMAC);
  pen.line([...strip(-1, 1, -1, 1), at(-1, -1)], INK, { alpha: 0.5 });
  for (let dash = -8; dash < 8; dash++) {
    pen.fill(strip(-0.03, 0.03, (dash + 0.25) / 10, (dash + 0.75) / 10), INK, 0.6);
  }
  for (const across of [-0.75, -0.45, -0.15, 0.15, 0.45, 0.75]) {
    for (const end of [-1, 1]) {
      pen.fill(strip(across - 0.07, across + 0.07, 0.88 * end, 0.97 * end), INK, 0.6);
    }
  }
}

function drawCloud(pen, cloud) {
  pen.fill(rim(cloud, 0), NIGHT, 0.3);
  pen.ball([cloud.x, cloud.y, (cloud.floor + cloud.ceiling) / 2], cloud.radius, CLOUD, 0.3);
}

const KINDS = new Map(Object.entries({ arena: drawArena, runway: drawRunway, cloud: drawCloud }));

export function drawScenery(pen, scenery) {
  for (const each of scenery) (KINDS.get(each.kind) ?? drawVolume)(pen, each);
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
