// The statuses of turnwise.h, named without their prefixes.

export const STATUSES = /** @type {const} */ ({
  0: "ok",
  1: "noEvent",
  2: "noOutcome",
  10: "nullPointer",
  11: "misaligned",
  12: "bufferTooSmall",
  13: "notInitialised",
  14: "inHook",
  15: "badEnum",
  16: "badStructSize",
  17: "badCard",
  18: "eventsFull",
  19: "notASnapshot",
  20: "otherCapacity",
  21: "badScore",
  22: "unknown",
  100: "fightOver",
  101: "notBegun",
  102: "alreadyBegun",
  103: "unknownFighter",
  104: "hasLeft",
  105: "hasFallen",
  106: "notFallen",
  107: "namedTwice",
  108: "nobodyNamed",
  109: "alreadyJoined",
  110: "rejoinTooSoon",
  111: "rosterFull",
  112: "groupOfOtherTeam",
  113: "reservedId",
  114: "notTheirTurn",
  115: "alreadyActed",
  116: "sitsOut",
  117: "alreadyPutOff",
  118: "nobodyToWaitFor",
  119: "otherNotToAct",
  120: "otherIsAhead",
  121: "besideItself",
  122: "notHolding",
  123: "badSpeed",
  124: "badScore",
  125: "badTiebreak",
  126: "badDraws",
  127: "cardInDiceFight",
  128: "numberInCardFight",
  129: "cardNotInDeck",
  130: "cardInHand",
  131: "tagInUse",
  132: "unknownTag",
  133: "effectsFull",
  134: "badCount",
  200: "badCapacity",
  201: "badEffectCapacity",
  202: "badRollRange",
  203: "badMaxRounds",
  204: "badScoreBounds",
  205: "emptyDeck",
  300: "notASave",
  301: "cutShort",
  302: "altered",
  303: "newerVersion",
  304: "tooManyFighters",
  305: "tooManyEffects",
  306: "impossible",
});

/** @typedef {Exclude<(typeof STATUSES)[keyof typeof STATUSES], "ok" | "noEvent" | "noOutcome">} ErrorCode */

/**
 * Why a call is turned down.
 *
 * @typedef {object} Refusal
 * @property {ErrorCode} code
 * @property {number} status The number that C gives.
 * @property {string} message The cause in words, fit to show a player.
 */

/** A refused command, bad rules or a bad save. Nothing has changed. */
export class TurnwiseError extends Error {
  /** @param {Refusal} refusal */
  constructor({ code, status, message }) {
    super(message);
    this.name = "TurnwiseError";
    /** @readonly */
    this.code = code;
    /** @readonly */
    this.status = status;
  }
}
