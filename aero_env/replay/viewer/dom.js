// Strings only ever enter the page as text nodes or attributes, so a name cannot become markup.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const onClick = (id, action) => byId(id).addEventListener("click", action);

export function onToggle(id, action) {
  onClick(id, () => {
    const pressed = byId(id).getAttribute("aria-pressed") !== "true";
    byId(id).setAttribute("aria-pressed", pressed);
    action(pressed);
  });
}

/** Takes an action for each key, by its lower-case name. */
export function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, key)) return;
    if (event.target.matches("select")) return;
    event.preventDefault();
    actions[key](event);
  });
}

/** An actor's name, with its side's colour and symbol. */
export const badge = (actor) =>
  html("b", { style: `color: ${actor.colour}` }, `${actor.symbol}\u00a0${actor.name}`);
