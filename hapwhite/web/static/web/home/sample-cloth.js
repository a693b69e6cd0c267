// A small Isinglass board in mid-play, to show what the game looks like.
import { clothView } from "../isinglass/cloth.js";
import { Layout } from "../isinglass/layout.js";

/** @import { Color, Point } from "../api/derived.js" */

// A letter for each cell's color, and a dot for the area.
const ROWS = ["gybr", "ybbgy", "..yrrb", "...ygyr", "...bgg", "y..yb", "gbyr"];
/** @type {Record<string, Color>} */
const COLORS = { r: "red", b: "blue", y: "yellow", g: "green", ".": "red" };
const CORNERS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

const places = ROWS.flatMap((row, y) => [...row].map((letter, x) => ({ letter, x: 2 * x - row.length, y: 3 * y })));

const layout = new Layout(
  places.map(({ x, y }, id) => ({
    id,
    neighbors: [],
    points: CORNERS.map(([dx, dy]) => /** @type {Point} */ ([(x + dx) * Math.sqrt(3), y + dy])),
  })),
);

export function sampleCloth() {
  return clothView(layout, {
    colors: places.map(({ letter }) => COLORS[letter]),
    area: places.flatMap(({ letter }, id) => (letter === "." ? [id] : [])),
    area_colors: ["red"],
    specials: [{ kind: "bonus", cell: 19, turns: 2 }],
  });
}
