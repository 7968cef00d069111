// The dice log. Pressing an entry goes to its moment.

import { badge, byId, html } from "./dom.js";

/** Keeps a modifier such as "-2 range" on one line. */
const unbroken = (text) => text.replace(/ ([+-]\d+) /g, " $1\u00a0");

function entry(fight, { label, events }, index, seek) {
  const lines = events.map(({ kind, actor, text }) =>
    html("p", { "data-kind": kind }, badge(fight.actor(actor)), " ", unbroken(text)),
  );
  const node = html("article", {}, html("h3", {}, label), ...lines);
  node.addEventListener("click", () => seek(index));
  return { index, node };
}

export function buildLog(fight, seek) {
  const log = byId("log");
  const entries = fight.frames.flatMap((frame, index) =>
    frame.events.length ? [entry(fight, frame, index, seek)] : [],
  );
  log.replaceChildren(...entries.map(({ node }) => node));
  return (now) => {
    for (const { index, node } of entries) {
      node.classList.toggle("now", index === now);
      node.classList.toggle("future", index > now);
    }
    const latest = entries.findLast(({ index, node }) => index <= now && node.offsetParent)?.node;
    const bottom = latest ? latest.offsetTop + latest.offsetHeight : 0;
    log.scrollTop = Math.min(bottom - log.clientHeight * 0.7, latest?.offsetTop ?? 0);
  };
}
