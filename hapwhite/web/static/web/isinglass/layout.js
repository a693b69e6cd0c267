// A board's cells as SVG needs them. The API gives each cell's corners, so nothing here knows one tiling from another.

/** @import { Point } from "../api/derived.js" */
/** @import { CellShape } from "../api/shapes.js" */

const HEM = 0.2;

export class Layout {
  /** @param {CellShape[]} cells */
  constructor(cells) {
    this.cells = cells;
    this.centers = cells.map(({ points }) => mean(points));
    this.outlines = cells.map(({ points }) => `M${points.join("L")}z`);
    /** Where each cell's stitches run, a little inside its edges. */
    this.hems = cells.map(({ points }, id) => `M${points.map((point) => toward(this.centers[id], point)).join("L")}z`);
    const [a, b] = cells[0].points;
    const [middle, center] = [mean([a, b]), this.centers[0]];
    /** From a cell's center to its edges: the unit that lines and symbols are sized in. */
    this.radius = Math.hypot(middle[0] - center[0], middle[1] - center[1]);
    this.viewBox = boxAround(
      cells.flatMap(({ points }) => points),
      this.radius,
    );
  }

  /**
   * @param {number[]} ids
   * @returns {string} a path along every edge that has just one of these cells beside it
   */
  border(ids) {
    /** @type {Set<string>} */
    const edges = new Set();
    for (const { points } of ids.map((id) => this.cells[id])) {
      points.forEach((point, index) => {
        const edge = [point, points[(index + 1) % points.length]].map(String).sort().join("L");
        if (!edges.delete(edge)) edges.add(edge);
      });
    }
    return [...edges].map((edge) => `M${edge}`).join("");
  }

  /**
   * @param {number} origin
   * @returns {number[]} for each cell, its steps from the origin as a share of the farthest cell's
   */
  ripple(origin) {
    const steps = new Map([[origin, 0]]);
    for (const [id, distance] of steps) {
      for (const neighbor of this.cells[id].neighbors) if (!steps.has(neighbor)) steps.set(neighbor, distance + 1);
    }
    const farthest = Math.max(1, ...steps.values());
    return this.cells.map(({ id }) => (steps.get(id) ?? 0) / farthest);
  }

  /**
   * @param {number} id
   * @returns {string} a transform under which that cell's inner circle is the unit circle
   */
  at(id) {
    return `translate(${this.centers[id].join(" ")}) scale(${this.radius})`;
  }
}

/**
 * @param {Point} center
 * @param {Point} corner
 */
function toward(center, corner) {
  return corner.map((figure, axis) => (figure + (center[axis] - figure) * HEM).toFixed(3));
}

/**
 * @param {Point[]} points
 * @returns {Point}
 */
function mean(points) {
  const along = (/** @type {number} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [along(0), along(1)];
}

/**
 * @param {Point[]} points
 * @param {number} margin
 */
function boxAround(points, margin) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return `${left} ${top} ${Math.max(...xs) + margin - left} ${Math.max(...ys) + margin - top}`;
}
