// Live play: sends the user's orders to the server, and shows the fight that comes back.

import { byId, html, onClick, onKeys } from "./dom.js";
import { showMenu } from "./orders.js";

async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new Error("The game does not answer. Is aero play still running?");
  });
  if (response.ok) return response.json();
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(detail ?? "The game failed; the terminal says why.");
}

export class LiveGame {
  queue = Promise.resolve(); // so that each click builds on the answer to the one before
  waiting = 0;

  constructor(player, view) {
    this.player = player;
    document.body.classList.add("playing");
    byId("adviser").append(...view.advisers.map((name) => html("option", { value: name }, name)));
    this.showGame(view);
    player.seek(player.fight.last);
    onClick("fly", () => this.fly(false));
    onClick("fly-on", () => this.fly(true));
    onClick("undo", () => this.ask("undo", () => ({ move: this.move })));
    onClick("again", () => this.ask("again", () => ({ move: this.move })));
    onClick("hint", () => this.ask("hint", () => ({ pilot: byId("adviser").value })));
    const press = (id) => () => byId(id).click();
    onKeys({ g: press("fly"), o: press("fly-on"), u: press("undo"), h: press("hint") });
  }

  fly(on) {
    this.ask("fly", () => this.menu && { move: this.move, orders: this.menu.orders, on });
  }

  choose(place, index) {
    this.ask("menu", () => this.menu && { orders: this.menu.orders.with(place, index) });
  }

  /** The body is made when its turn comes, and there is none if the fight has ended by then. */
  ask(path, makeBody) {
    this.countWaiting(1);
    this.queue = this.queue.then(async () => {
      try {
        const body = makeBody();
        if (body) this.show(await post(path, body));
        byId("problem").hidden = true;
      } catch (error) {
        Object.assign(byId("problem"), { textContent: error.message, hidden: false });
      }
      this.countWaiting(-1);
    });
  }

  countWaiting(change) {
    this.waiting += change;
    byId("orders").setAttribute("aria-busy", this.waiting > 0);
  }

  show(answer) {
    if (!answer.replay) return this.showOrders(answer);
    const before = this.player.fight.last;
    this.player.load(answer.replay);
    this.showGame(answer);
    if (this.player.fight.last > before) this.player.play(before);
    else this.player.seek(this.player.fight.last);
  }

  showGame({ move, title, menu, can_undo: canUndo }) {
    this.move = move;
    byId("orders-title").textContent = title;
    byId("undo").disabled = !canUndo;
    byId("hint").disabled = byId("fly").hidden = byId("fly-on").hidden = !menu;
    byId("again").hidden = Boolean(menu);
    this.showOrders(menu);
  }

  showOrders(menu) {
    this.menu = menu;
    showMenu(menu, (place, index) => this.choose(place, index));
  }
}
