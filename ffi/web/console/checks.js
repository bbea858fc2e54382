// Checks for untrusted JSON, from which the type checker also learns its shape.

/**
 * @template T
 * @typedef {(value: unknown) => value is T} Check
 */

/**
 * @template C
 * @typedef {C extends Check<infer T> ? T : never} Checked
 */

/**
 * @template Fields
 * @typedef {{ [K in keyof Fields as undefined extends Checked<Fields[K]> ? never : K]: Checked<Fields[K]> }
 *   & { [K in keyof Fields as undefined extends Checked<Fields[K]> ? K : never]?: Checked<Fields[K]> }} Shaped
 */

/** @type {Check<boolean>} */
export const flag = (value) => typeof value === "boolean";

/** @type {Check<number>} */
export const number = /** @returns {value is number} */ (value) =>
  typeof value === "number" && Number.isFinite(value);

/** @type {Check<Record<string, unknown>>} */
export const record = /** @returns {value is Record<string, unknown>} */ (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(min: number, max: number) => Check<number>} */
export const whole = (min, max) => /** @returns {value is number} */ (value) =>
  number(value) && Number.isInteger(value) && min <= value && value <= max;

/** @type {(pattern: RegExp) => Check<string>} */
export const text = (pattern) => /** @returns {value is string} */ (value) =>
  typeof value === "string" && pattern.test(value);

/**
 * @template const T
 * @param {readonly T[]} allowed
 */
export const oneOf = (allowed) =>
  /** @type {Check<T>} */ ((value) => allowed.some((one) => one === value));

/**
 * @template A, B
 * @param {Check<A>} first
 * @param {Check<B>} second
 * @returns {Check<A | B>}
 */
export const either = (first, second) => (value) => first(value) || second(value);

/**
 * @template T
 * @param {Check<T>} check
 */
export const optional = (check) => either(oneOf([undefined]), check);

/**
 * @template T
 * @param {Check<T>} check
 */
export const listOf = (check) =>
  /** @type {Check<T[]>} */ ((value) => Array.isArray(value) && value.every(check));

/**
 * The first field of `value` that is unknown or fails its check.
 *
 * @param {Record<string, Check<unknown>>} fields
 * @param {Record<string, unknown>} value
 */
export function badField(fields, value) {
  const names = [...Object.keys(fields), ...Object.keys(value)];
  return names.find((name) => !Object.hasOwn(fields, name) || !fields[name](value[name]));
}
