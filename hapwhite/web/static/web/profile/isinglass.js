// A player's progress at Isinglass, a level at a time.
import { html, nothing } from "../lib/view.js";
import { plural, sentence, signed } from "../lib/words.js";
import { chartView, dayOf } from "./chart.js";
import { figureView, share } from "./tally.js";

/** @import { LevelProgress, PlayerStats, ScoreRecord } from "../api/shapes.js" */

/**
 * @param {PlayerStats} stats
 * @param {(progress: LevelProgress) => unknown} earlierButton
 */
export function isinglassView({ isinglass, isinglass_progress }, earlierButton) {
  /** @param {LevelProgress} progress */
  const panel = (progress) => {
    const { level, scores } = progress;
    const points = scores.points.map(({ session, at, score }) => ({
      href: session && `/isinglass/${session}`,
      at,
      value: score,
    }));
    return html`
      <section class="panel stack" aria-labelledby="isinglass-${level}">
        <h2 id="isinglass-${level}">Isinglass, ${level}</h2>
        ${figuresView(
          progress,
          isinglass.find((best) => best.level === level),
        )}
        ${chartView("Score", points, signed, plural(points.length, "session"))} ${earlierButton(progress)}
      </section>
    `;
  };
  return isinglass_progress.length ? html`<div class="columns top">${isinglass_progress.map(panel)}</div>` : nothing;
}

/**
 * @param {LevelProgress} progress
 * @param {ScoreRecord | undefined} best
 */
function figuresView({ boards, cleared, cleared_share, turns_over_best, scores }, best) {
  const latest = scores.points[scores.points.length - 1];
  const over = turns_over_best === null ? "–" : signed(Number(turns_over_best.toFixed(1)));
  return html`
    <dl class="figures">
      ${best ? figureView("Best score", signed(best.score), noteOn(best)) : nothing}
      ${figureView("Latest score", signed(latest.score), dayOf(latest.at))}
      ${figureView("Boards cleared", share(cleared_share, 0), `${cleared} of the last ${boards}`)}
      ${figureView("Turns over best", over, "a cleared board, against its best known line")}
    </dl>
  `;
}

/** @param {ScoreRecord} best */
function noteOn({ grade, ended_at, too_fast }) {
  return too_fast ? "listed with the bots" : `${sentence(grade)}, ${dayOf(ended_at)}`;
}
