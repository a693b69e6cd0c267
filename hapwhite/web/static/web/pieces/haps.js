// The one rule that the client knows, so that it can teach it. In a match, only the server judges.

const ATTRIBUTES = /** @type {const} */ ({
  shape: ["circle", "triangle", "square"],
  color: ["red", "blue", "yellow"],
  background: ["black", "gray", "white"],
});

/** @typedef {keyof typeof ATTRIBUTES} Attribute */
/** @typedef {Record<Attribute, string>} Piece */
/** @typedef {{attribute: Attribute, values: string[], holds: boolean}} Check */

/**
 * @param {Piece[]} trio
 * @returns {Check[]} for each attribute, whether it is all the same or all different
 */
export function checksOf(trio) {
  return /** @type {Attribute[]} */ (Object.keys(ATTRIBUTES)).map((attribute) => {
    const values = trio.map((piece) => piece[attribute]);
    return { attribute, values, holds: new Set(values).size !== 2 };
  });
}

/** @param {Piece[]} trio */
export function isHap(trio) {
  return checksOf(trio).every(({ holds }) => holds);
}

/**
 * @param {string} call such as "126"
 * @returns {number[]}
 */
export function positionsOf(call) {
  return [...call].map(Number);
}

/**
 * @param {Piece[]} pieces
 * @param {string} call
 */
export function trioOf(pieces, call) {
  return positionsOf(call).map((position) => pieces[position - 1]);
}

/**
 * @param {Piece[]} pieces
 * @returns {string[]}
 */
export function hapsOf(pieces) {
  const calls = [];
  for (let a = 1; a <= 7; a++)
    for (let b = a + 1; b <= 8; b++) for (let c = b + 1; c <= 9; c++) calls.push(`${a}${b}${c}`);
  return calls.filter((call) => isHap(trioOf(pieces, call)));
}

/** @returns {Piece[]} nine different pieces */
export function randomBoard() {
  const { shape: shapes, color: colors, background: backgrounds } = ATTRIBUTES;
  const deck = shapes.flatMap((shape) =>
    colors.flatMap((color) => backgrounds.map((background) => ({ shape, color, background }))),
  );
  return Array.from({ length: 9 }, () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0]);
}

/** A board to teach with. 126 and 135 are among its five haps, and 249 fails on color alone. */
export const EXAMPLE = [
  ["yellow", "circle", "white"],
  ["red", "triangle", "gray"],
  ["red", "square", "white"],
  ["red", "square", "gray"],
  ["blue", "triangle", "white"],
  ["blue", "square", "black"],
  ["yellow", "circle", "black"],
  ["yellow", "square", "gray"],
  ["yellow", "circle", "gray"],
].map(([color, shape, background]) => ({ color, shape, background }));
