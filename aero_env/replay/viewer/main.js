import { byId } from "./dom.js";
import { LiveGame } from "./live.js";
import { Player } from "./player.js";

const view = JSON.parse(byId("data").textContent);
const player = new Player(view.replay, view.own);
if (view.advisers) new LiveGame(player, view);
