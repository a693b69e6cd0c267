// A match as its commentator sees it.
import { html } from "../lib/view.js";
import { Booth } from "./booth.js";
import { MatchPage } from "./match-page.js";
import { Table } from "./table.js";

/** @type {import("../lib/router.js").Opener} */
export async function watchPage(visit) {
  const table = await Table.watch(visit);
  const booths = [new Booth(), new Booth()];
  const partOneView = () => html`
    <div class="columns top">${table.seats.map((seat, side) => booths[side].view(seat))}</div>
    <p class="quiet match-foot">This page gives away the answers. Keep it from the players until both are done.</p>
  `;
  return new MatchPage(table, partOneView);
}
