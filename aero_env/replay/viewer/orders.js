// The menu of legal orders, and what the chosen ones come to.

import { byId, html } from "./dom.js";

const EXTRAS = ["special", "target"]; // parts that are shown only when they offer a choice

const percent = (share) => `${Math.round(100 * share)}%`;

function figures({ difficulty, risk, roll_to_hit: roll, odds_to_hit: odds, shots, warnings }) {
  return [
    difficulty !== null && html("span", {}, `D${difficulty}`),
    risk > 0 && html("span", { class: "risk" }, `risk ${percent(risk)}`),
    roll !== null &&
      odds > 0 &&
      html(
        "span",
        shots.length ? { class: "odds" } : { title: "The fire order holds at these odds" },
        `hit ${percent(odds)}`,
      ),
    warnings.length > 0 && html("span", { class: "risk", title: warnings.join("; ") }, "⚠"),
  ].filter(Boolean);
}

function part(name, choices, chosen, choose) {
  const buttons = choices.map(({ index, name: choice, words, forecast }) => {
    const details = html("small", {}, ...figures(forecast));
    const attributes = { type: "button", id: `${name}-${index}`, "aria-pressed": index === chosen };
    const button = html("button", attributes, html("span", {}, words), details);
    button.dataset.name = choice;
    button.addEventListener("click", () => choose(index));
    return button;
  });
  const node = html("fieldset", { id: name }, html("legend", {}, name), ...buttons);
  node.hidden = EXTRAS.includes(name) && choices.length === 1;
  return node;
}

function controlWords({ handling, control_roll: roll, risk }) {
  if (roll === null) return `Handling ${handling}: no control roll.`;
  if (risk === 1) return `Handling ${handling}: control is lost, with no roll.`;
  return `Handling ${handling}: control needs ${roll} on one die, a ${percent(risk)} risk.`;
}

function shotWords({ roll_to_hit: roll, odds_to_hit: odds, shots }) {
  if (roll === null) return "No shot.";
  const verb = shots.length ? "Fires" : "Holds fire";
  return `${verb} if the enemy flies straight: needs ${roll} (${percent(odds)}).`;
}

function summary({ forecast, orders }) {
  const said = Object.entries(forecast.words)
    .filter(([name], place) => orders[place] || name !== "special")
    .map(([, words]) => words);
  const cautions = [
    ...forecast.dropped.map((name) => `the ${name} order is ruled out by the others`),
    ...forecast.warnings,
  ];
  return [
    html("p", {}, html("b", {}, said.join(", "))),
    html("p", {}, `${controlWords(forecast)} ${shotWords(forecast)}`),
    ...cautions.map((words) => html("p", { class: "risk" }, `⚠ ${words}`)),
  ];
}

/** `choose` is given the place of a part, and the choice made for it. */
export function showMenu(menu, choose) {
  const focused = document.activeElement.id;
  const parts = Object.entries(menu?.choices ?? {}).map(([name, choices], place) =>
    part(name, choices, menu.orders[place], (index) => choose(place, index)),
  );
  byId("parts").replaceChildren(...parts);
  byId("forecast").replaceChildren(...(menu ? summary(menu) : []));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}
