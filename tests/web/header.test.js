// Holds the binding's copy of the ABI to include/turnwise.h.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as abi from "../../ffi/web/lib/abi.js";
import { codecOf } from "../../ffi/web/lib/codecs.js";
import { STATUSES } from "../../ffi/web/lib/errors.js";
import { run, source } from "./support.js";

const { ENUMS, STRUCTS, ...CONSTANTS } = abi;
const header = source("include/turnwise.h").replace(/\/\/.*|\/\*[^]*?\*\//g, "");
const all = (pattern, text = header) => [...text.matchAll(pattern)].map((match) => match[1]);
const snake = (name) => name.replace(/(?<!^)[A-Z]/g, "_$&").toLowerCase();

/** Has the C compiler judge each claim. */
function holdInC(claims) {
  const asserts = claims.map((claim) => `_Static_assert(${claim}, ${JSON.stringify(claim)});`);
  const include = fileURLToPath(new URL("../../include", import.meta.url));
  const input = ["#include <stddef.h>", "#include <turnwise.h>", ...asserts].join("\n");
  run(process.env.CC ?? "cc", ["-std=c11", "-fsyntax-only", "-I", include, "-xc", "-"], { input });
}

test("every function is called", () => {
  const files = readdirSync(new URL("../../ffi/web/lib", import.meta.url)).filter((name) =>
    name.endsWith(".js"),
  );
  const called = all(
    /(?:\bc\.|#send\(")(tw_\w+)/g,
    files.map((name) => source(`ffi/web/lib/${name}`)).join(),
  );
  // tw_poll_events does the same for many events at once.
  called.push("tw_poll_event");
  assert.deepEqual(new Set(called), new Set(all(/\b(tw_\w+)\(/g)));
});

test("every constant has the header's value", () => {
  const defined = all(/#define (TW_\w+) /g);
  const values = new Map(Object.entries(CONSTANTS).map(([name, value]) => [`TW_${name}`, value]));
  for (const [type, names] of Object.entries(ENUMS)) {
    for (const [value, name] of names.entries()) {
      const constant = `TW_${type === "EventKind" ? "event" : snake(type)}_${snake(name ?? "none")}`;
      if (constant !== "TW_event_none") values.set(constant.toUpperCase(), value);
    }
  }
  for (const [value, name] of Object.entries(STATUSES)) {
    const prefix =
      value < 10 ? "" : ["ERROR_", "REFUSED_", "RULES_", "LOAD_"][Math.floor(value / 100)];
    values.set(`TW_${prefix}${snake(name).toUpperCase()}`, value);
  }
  assert.deepEqual(new Set(values.keys()), new Set(defined));
  holdInC([...values].map(([name, value]) => `${name} == ${value}`));
});

test("every struct has the header's fields, types and offsets", () => {
  const scalars = {
    bool: "TwBool",
    u8: "uint8_t",
    u32: "uint32_t",
    i32: "int32_t",
    u64: "uint64_t",
    f64: "double",
  };
  assert.deepEqual(new Set(Object.keys(STRUCTS)), new Set(all(/struct Tw(\w+) \{/g)));
  const claims = [];
  for (const [struct, fields] of Object.entries(STRUCTS)) {
    const [body] = all(new RegExp(`struct Tw${struct} \\{([^}]*)`, "g"));
    assert.deepEqual(Object.keys(fields).map(snake), all(/(\w+)(?:\[\d+\])?;/g, body));
    let offset = 0;
    for (const [name, type] of Object.entries(fields)) {
      claims.push(`offsetof(Tw${struct}, ${snake(name)}) == ${offset}`);
      offset += typeof type === "number" ? type : codecOf(type).size;
      if (typeof type === "number") continue;
      // To the compiler every enum is one type, so its name is compared as text.
      if (type in ENUMS) assert.match(body, new RegExp(`Tw${type} ${snake(name)};`));
      claims.push(
        `_Generic(((Tw${struct} *)0)->${snake(name)}, ${scalars[type] ?? `Tw${type}`}: 1, default: 0)`,
      );
    }
    claims.push(`sizeof(Tw${struct}) == ${codecOf(struct).size}`);
  }
  holdInC(claims);
});
