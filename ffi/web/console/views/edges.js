// The fields for a fighter's edges, as it is added and as it is edited.

import { MAX_ROLL, MAX_TURNS } from "../../lib/turnwise.js";
import { checkbox, field, select } from "./controls.js";
import { ANY_NUMBER, maybeNumber, numberField } from "./form.js";

/** @import { Recruit } from "../ops.js" */
/** @import { Answers } from "./form.js" */

/**
 * @param {Partial<Recruit>} recruit
 * @param {boolean} hasJoined Disables what the engine takes only from a fighter who joins.
 */
export function edgeFields(recruit, hasJoined = false) {
  const { bestOf, worstOf, redraw, tiebreak, turns, step, surprised, holding, dying } = recruit;
  const draws = bestOf ?? (worstOf ? -worstOf : 1);
  /** @type {[number, string][]} */
  const choices = [...new Set([1, 2, 3, -2, draws])].map((count) => [
    count,
    count === 1 ? "One" : `${count > 0 ? "Best" : "Worst"} of ${Math.abs(count)}`,
  ]);
  const fixed = { disabled: hasJoined };
  /** @param {string} placeholder */
  const blank = (placeholder) => ({ placeholder, required: false });
  const rolls = { min: -MAX_ROLL, max: MAX_ROLL };
  return [
    field("Draws", select(choices, draws, { name: "draws", ...fixed })),
    numberField("Redraw up to", "redraw", redraw, rolls, { ...blank("Never"), ...fixed }),
    numberField("Tie-breaker", "tiebreak", tiebreak, ANY_NUMBER, blank("Its speed")),
    numberField("Turns a round", "turns", turns, { min: 1, max: MAX_TURNS }, blank("1")),
    numberField("Each scores less by", "step", step, { ...ANY_NUMBER, min: 0 }, blank("In passes")),
    !hasJoined &&
      checkbox("Surprised: sits out its first round", { name: "surprised", checked: surprised }),
    !hasJoined &&
      checkbox("Holding: may cut in before its place comes", { name: "holding", checked: holding }),
    checkbox("Lies dying at 0 HP, until it is hit again", { name: "dying", checked: dying }),
  ];
}

/** @param {Answers} answers */
export function edgesFrom(answers) {
  const draws = Number(answers.draws ?? 1);
  return {
    bestOf: draws > 1 ? draws : undefined,
    worstOf: draws < 0 ? -draws : undefined,
    redraw: maybeNumber(answers.redraw),
    tiebreak: maybeNumber(answers.tiebreak),
    turns: maybeNumber(answers.turns),
    step: maybeNumber(answers.step),
    surprised: answers.surprised ? true : undefined,
    holding: answers.holding ? true : undefined,
    dying: answers.dying ? true : undefined,
  };
}
