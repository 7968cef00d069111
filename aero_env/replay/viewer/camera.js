// An orthographic view that frames the fight by itself, and that the user tilts, turns and zooms.

import { byId, onClick, onKeys, onToggle } from "./dom.js";
import { clamp } from "./fight.js";
import { extremesOf } from "./shapes.js";
import { dot, minus, placeOf, radians, sweep } from "./space.js";

const WINDOW = 8; // frames either side of now, over which the framing is smoothed
const SMALLEST_SPAN = 22;
const NEAR = 45; // a missile so close to an aircraft is kept in view
const [HEADROOM, LEGROOM] = [6, 22]; // kept in view above and below each actor

function extent(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return [(low + high) / 2, Math.max(high - low, SMALLEST_SPAN)];
}

export class Camera {
  turn = 0;
  tilt = 58; // degrees from straight down
  zoom = 1;
  following = true;

  constructor(canvas, redraw) {
    this.redraw = redraw;
    this.listenToPointers(canvas);
    onToggle("follow", (following) => this.set({ following, zoom: 1 }));
    onClick("zoom-in", () => this.move(0, 0, 1.25));
    onClick("zoom-out", () => this.move(0, 0, 0.8));
    for (const button of document.querySelectorAll("[data-tilt]")) {
      button.addEventListener("click", () => this.set({ tilt: +button.dataset.tilt, turn: 0 }));
    }
    onKeys({
      a: () => this.move(-10, 0),
      d: () => this.move(10, 0),
      w: () => this.move(0, 6),
      s: () => this.move(0, -6),
      "+": () => byId("zoom-in").click(),
      "=": () => byId("zoom-in").click(),
      "-": () => byId("zoom-out").click(),
      f: () => byId("follow").click(),
    });
  }

  set(changes) {
    Object.assign(this, changes);
    this.redraw();
  }

  move(turn, tilt, zoom = 1) {
    this.set({
      turn: this.turn + turn,
      tilt: clamp(this.tilt + tilt, 0, 90),
      zoom: clamp(this.zoom * zoom, 0.2, 12),
    });
  }

  listenToPointers(canvas) {
    const pointers = new Map();
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) || 1;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
    });
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("pointermove", (event) => {
      const before = pointers.get(event.pointerId);
      if (!before) return;
      const other = [...pointers.values()].find((each) => each !== before);
      if (other) this.move(0, 0, apart(event, other) / apart(before, other));
      else this.move((event.x - before.x) * 0.4, (before.y - event.y) * 0.3);
      pointers.set(event.pointerId, event);
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.move(0, 0, 0.998 ** event.deltaY);
    });
  }

  /** What should be in view. */
  subjects(fight, time) {
    const inPlay = fight.inPlay(time, fight.craft);
    const places = inPlay.flatMap(({ actor, state }) => extremesOf(actor, state));
    const isNear = (place) => places.some((each) => Math.hypot(...minus(each, place)) < NEAR);
    const missiles = fight.inPlay(time, fight.missiles).map(({ state }) => placeOf(state));
    const nearest = ({ x, y, length }) =>
      places.map(([, north]) => [x, clamp(north, y - length / 2, y + length / 2), 0]);
    const runways = fight.scenery.filter(({ kind }) => kind === "runway");
    const column = ([x, y, z]) => [z + HEADROOM, Math.max(z - LEGROOM, 0)].map((up) => [x, y, up]);
    if (this.following)
      return [...places.flatMap(column), ...missiles.filter(isNear), ...runways.flatMap(nearest)];
    const rim = ({ x, y, radius }) =>
      sweep(0, 360, 24, (sine, cosine) => [x + radius * sine, y + radius * cosine, 0]);
    return [...places.flatMap(column), ...fight.scenery.flatMap(rim)];
  }

  /** The centre and the span of the subjects along an axis, averaged over the frames around. */
  framing(fight, time, axis) {
    let [centre, span, total] = [0, 0, 0];
    for (let offset = -WINDOW; offset <= WINDOW; offset++) {
      const then = clamp(time + offset, 0, fight.last);
      const aloft = fight.inPlay(then, fight.craft).map(({ state }) => dot(placeOf(state), axis));
      if (!aloft.length) continue;
      const [middle, width] = extent(this.subjects(fight, then).map((each) => dot(each, axis)));
      const weight = (WINDOW + 1 - Math.abs(offset)) ** 2;
      const closeness = 1 - 1 / Math.max(this.zoom, 1); // zooming in closes on the actors
      centre += weight * (middle + (extent(aloft)[0] - middle) * closeness);
      span += weight * width;
      total += weight;
    }
    return total ? [centre / total, span / total] : [0, 10 * SMALLEST_SPAN];
  }

  /** The projection for one picture. */
  lens(fight, time, width, height) {
    const [turn, tilt] = [radians(this.turn), radians(this.tilt)];
    const right = [Math.cos(turn), Math.sin(turn), 0];
    const up = [-right[1] * Math.cos(tilt), right[0] * Math.cos(tilt), Math.sin(tilt)];
    const toward = [right[1] * Math.sin(tilt), -right[0] * Math.sin(tilt), Math.cos(tilt)];
    const [[x, across], [y, tall]] = [right, up].map((axis) => this.framing(fight, time, axis));
    const fill = this.following ? 0.66 : 0.8;
    const scale = this.zoom * fill * Math.min(width / across, height / tall);
    const project = (point) => [
      width / 2 + (dot(point, right) - x) * scale,
      height / 2 - (dot(point, up) - y) * scale,
    ];
    return { project, scale, toward, width, height };
  }
}
