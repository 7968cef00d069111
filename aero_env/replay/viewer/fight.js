// A replay, with the defaults that its file leaves out and the poses between its frames.

// Okabe and Ito's palette, which survives colour blindness. Symbols and dashes repeat the cue.
const SIDES = [
  { colour: "#56b4e9", symbol: "●", dash: "none" },
  { colour: "#ff8a3d", symbol: "▲", dash: "6 3" },
  { colour: "#f0e442", symbol: "■", dash: "2 3" },
  { colour: "#cc79a7", symbol: "◆", dash: "9 3 2 3" },
  { colour: "#2bc79b", symbol: "▼", dash: "12 4" },
  { colour: "#e6e6e6", symbol: "★", dash: "1 5" },
];
const ACTOR = {
  shape: "airplane",
  model: "",
  pilot: "",
  length: 0,
  width: 0,
  arcs: [],
  gauges: [],
};
const STATE = { pitch: 0, bank: 0, arc_pitch: 0, gauges: [], status: [] };
const SCENERY = { x: 0, y: 0, floor: 0, length: 0 };
const FEW = 4; // aircraft; with more, less is shown of each
const LENGTHS = ["x", "y", "altitude"];
const ANGLES = ["heading", "pitch", "bank", "arc_pitch"];

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export const isMissile = (actor) => actor.shape === "missile";

function between(from, to, share) {
  const state = { ...from };
  for (const key of LENGTHS) state[key] += (to[key] - from[key]) * share;
  for (const key of ANGLES) state[key] += (((to[key] - from[key] + 540) % 360) - 180) * share;
  return state;
}

export class Fight {
  constructor(replay, own) {
    Object.assign(this, { title: replay.title, units: replay.units, result: replay.result, own });
    this.actors = replay.actors.map((actor) => ({
      ...ACTOR,
      ...actor,
      ...SIDES[replay.sides.indexOf(actor.side) % SIDES.length],
    }));
    this.craft = this.actors.filter((actor) => !isMissile(actor));
    this.missiles = this.actors.filter(isMissile);
    this.crowded = this.craft.length > FEW;
    this.scenery = replay.scenery.map((each) => ({ ...SCENERY, ...each }));
    this.frames = replay.frames.map(({ label, states, events = [], unseen = [] }) => ({
      label,
      events,
      unseen,
      states: new Map(Object.entries(states).map(([id, each]) => [+id, { ...STATE, ...each }])),
    }));
    this.last = this.frames.length - 1;
    this.hits = this.frames.flatMap(({ events }, index) =>
      events.some((event) => event.kind === "hit") ? [index] : [],
    );
  }

  actor(id) {
    return this.actors.find((actor) => actor.id === id);
  }

  /** At a time in frames, which may be fractional. Undefined for an actor that is not in play. */
  state(id, time) {
    const index = Math.floor(time);
    const [from, to] = [index, index + 1].map((each) => this.frames[each]?.states.get(id));
    return from && to ? between(from, to, time - index) : from;
  }

  inPlay(time, actors = this.actors) {
    return actors
      .map((actor) => ({ actor, state: this.state(actor.id, time) }))
      .filter(({ state }) => state);
  }
}
