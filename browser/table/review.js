// A finished game, stepped through on the board. The verdicts come later than the moves, since they take a search.

/** @import { MoveMaker } from "../board/moves.js" */
import { told } from "../board/moves.js";
import { readFlight, readScene } from "../board/scene.js";
import { byId, data, kit, say } from "../shared/page.js";
import { request } from "../shared/requests.js";

/** @type {Aside[]} */
const ASIDES = ["instead", "threat"];

export class Review {
  isOpen = false;
  /** @type {Frames} */
  #game = null;
  /** @type {Reply<Judged>} */
  #judged = null;
  #at = 0;
  #match = 0;
  #reader = ""; // their name
  #wanted = new AbortController();
  #progress = "";
  /** @type {{ name: Aside, at: number }} */
  #aside = null; // a line that was not played: its name, and how far along it we are

  /**
   * @param {MoveMaker} maker
   * @param {() => void} onClose
   */
  constructor(maker, onClose) {
    this.maker = maker;
    byId("close-review").onclick = () => history.back();
    byId("judge-on").onclick = () => this.#judge();
    addEventListener("popstate", () => {
      if (!this.isOpen) return;
      this.#wanted.abort();
      [this.isOpen, this.#game, byId("review").hidden] = [false, null, true];
      onClose();
      byId("open-review").focus();
    });
    byId("earlier").onclick = () => this.#go(this.#aside ? this.#at : this.#at - 1);
    byId("later").onclick = () => (this.#aside ? this.#follow(this.#aside.name) : this.#go(this.#at + 1, 0));
    byId("slider").oninput = () => this.#go(Number(byId("slider").value));
    byId("turning-point").onclick = () => this.#go(this.#judged.turning_point, 0);
    for (const name of ASIDES) byId(name).onclick = () => this.#follow(name);
  }

  /** @type {(what: string, call?: Call) => Promise<Reply<any>>} */
  #ask = (what, call) => request(`/api/tables/${data.table}/${what}?match=${this.#match}`, call);

  /** @type {(match: number, reader?: string) => Promise<void>} */
  async open(match, reader) {
    [this.#match, this.#reader] = [match, reader];
    const game = await this.#ask("frames");
    if (game.errors) return void (byId("outcome").textContent = game.errors[0].message);
    if (!this.isOpen) history.pushState("review", ""); // so that a phone's Back button leads to the game
    [this.isOpen, this.#game, this.#judged] = [true, game, null];
    [byId("review").hidden, byId("ending").hidden] = [false, true];
    byId("slider").max = String(game.frames.length - 1);
    this.#go(game.frames.length - 1);
    byId("slider").focus();
    this.#judge();
  }

  // Unless the reader has begun to step through it, it opens on their own last mistake.
  async #judge() {
    const game = this.#game;
    this.#wanted.abort();
    const { signal } = (this.#wanted = new AbortController());
    [this.#judged, this.#aside, this.#progress] = [null, null, ""];
    this.#show(Infinity);
    /** @type {Call["onProgress"]} */
    const onProgress = ({ done, total }) => {
      this.#progress = total ? say("out_of", { n: done, total }) : "";
      this.#tell();
    };
    const judged = await this.#ask("review", { signal, onProgress });
    if (signal.aborted) return;
    this.#judged = judged;
    /** @type {(move: Judged["moves"][0], index: number) => boolean} */
    const isOwnMistake = (move, index) =>
      move.instead.length > 0 && game.players[game.frames[index + 1].player].name === this.#reader;
    const mistake = (judged.moves?.findLastIndex(isOwnMistake) ?? -1) + 1;
    if (mistake && this.#at === game.frames.length - 1) this.#go(mistake, 0);
    else this.#tell();
  }

  /** @param {number} at */
  #go(at, flown = Infinity) {
    [this.#at, this.#aside] = [Math.min(Math.max(at, 0), this.#game.frames.length - 1), null];
    byId("slider").value = String(this.#at);
    this.#show(flown);
  }

  /**
   * One move further along a line, and after its last back to the game.
   * @param {Aside} name
   */
  #follow(name) {
    const at = this.#aside?.name === name ? this.#aside.at + 1 : 0;
    if (at === this.#move()[name].length) return this.#go(this.#at);
    this.#aside = { name, at };
    this.#show(0);
  }

  #move = () => this.#judged?.moves?.[this.#at - 1];
  #frame = () => (this.#aside ? this.#move()[this.#aside.name][this.#aside.at] : this.#game.frames[this.#at]);

  /** @param {number} flown */
  #show(flown) {
    this.maker.show({ ...readScene(this.#frame()), named: byId("notation").checked, flown });
    this.#tell();
  }

  #tell() {
    const [frame, move, judged] = [this.#frame(), this.#move(), this.#judged];
    const player = this.#game.players[frame.player];
    const facts = player && { name: player.name, colour: kit.paintOf(player.colour).name };
    const said = [];
    if (this.#aside)
      said.push(
        say(`${this.#aside.name}_move`, { ...facts, n: this.#aside.at + 1, total: move[this.#aside.name].length }),
      );
    else said.push(player ? say("move_of", { ...facts, n: this.#at }) : say("the_start"));
    if (player)
      said.push(
        frame.flights.length
          ? told(kit, readScene(frame), frame.flights.slice(0, 1).map(readFlight))
          : say("passed", facts),
      );
    if (frame.move && byId("notation").checked) said.push(`\u2066${frame.move}\u2069`);
    if (!judged || judged.errors) said.push(judged?.errors[0].message ?? `${say("judging")} ${this.#progress}`);
    else if (!this.#aside && move && move.verdict !== "fine") said.push(say(`verdict_${move.verdict}`));
    else if (!judged.complete) said.push(say("cut_short"));
    else if (!judged.turning_point) said.push(say("no_mistake"));
    byId("judged").textContent = said.map((sentence) => sentence[0].toUpperCase() + sentence.slice(1)).join(" ");
    // Until every move is judged, the last mistake found may not be the turning point.
    byId("turning-point").hidden = Boolean(judged && !judged.complete);
    byId("judge-on").hidden = !byId("turning-point").hidden;
    byId("turning-point").disabled = !judged?.turning_point;
    for (const name of ASIDES) byId(name).disabled = !move?.[name].length;
  }
}
