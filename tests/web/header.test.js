// The binding covers the whole of include/turnwise.h.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { source } from "./support.js";

const header = source("include/turnwise.h").replace(/\/\/.*|\/\*[^]*?\*\//g, "");
const all = (pattern, text = header) => [...text.matchAll(pattern)].map((match) => match[1]);

test("every function is called", () => {
  const files = readdirSync(new URL("../../ffi/web/lib", import.meta.url)).filter((name) =>
    name.endsWith(".js"),
  );
  const called = all(
    /(?:\bc\.|\.send\(")(tw_\w+)/g,
    files.map((name) => source(`ffi/web/lib/${name}`)).join(),
  );
  // Each of these has a more general form, which is called in its place.
  called.push(
    "tw_poll_event",
    "tw_event_count",
    "tw_init",
    "tw_fight_size",
    "tw_max_events",
    "tw_max_save_size",
  );
  // Any fight here can be given a handler, so none is made without a queue.
  called.push("tw_fight_size_without_events", "tw_init_without_events");
  assert.deepEqual(new Set(called), new Set(all(/\b(tw_\w+)\(/g)));
});
