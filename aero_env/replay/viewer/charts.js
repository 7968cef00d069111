// Altitude and speed over the whole fight. Pressing on a chart goes to that moment.

import { byId, html, svg } from "./dom.js";
import { roundStep } from "./scenery.js";

function range(fight, key) {
  let [low, high] = [Infinity, -Infinity];
  for (const state of fight.frames.flatMap(({ states }) => [...states.values()])) {
    [low, high] = [Math.min(low, state[key]), Math.max(high, state[key])];
  }
  if (low > high) return [0, 1];
  const step = roundStep(Math.max(high - low, 20) / 5);
  return [Math.floor(low / step) * step, (Math.floor(high / step) + 1) * step];
}

function curve(fight, actor, key, [low, high]) {
  const points = fight.frames.flatMap(({ states }, index) => {
    const state = states.get(actor.id);
    return state ? [index / (fight.last || 1), (high - state[key]) / (high - low)] : [];
  });
  return svg("polyline", { points, stroke: actor.colour, "stroke-dasharray": actor.dash });
}

function chart(fight, key, unit, seek) {
  const [low, high] = range(fight, key);
  const curves = fight.actors.map((actor) => curve(fight, actor, key, [low, high]));
  const picture = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...curves);
  const plot = html("div", { class: "plot" }, picture);
  const follow = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    if (event.buttons) seek(Math.round(((event.x - left) / width) * fight.last));
  };
  plot.addEventListener("pointerdown", follow);
  plot.addEventListener("pointermove", follow);
  const axis = html("div", { class: "axis" }, html("span", {}, high), html("span", {}, low));
  return html("figure", {}, html("figcaption", {}, key, html("small", {}, unit)), axis, plot);
}

export function buildCharts(fight, seek) {
  byId("charts").replaceChildren(
    chart(fight, "altitude", fight.units.distance, seek),
    chart(fight, "speed", fight.units.speed, seek),
  );
  return (index) => byId("charts").style.setProperty("--now", index / (fight.last || 1));
}
