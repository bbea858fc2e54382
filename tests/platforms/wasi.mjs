// Runs a WASI program on this process's standard streams: node wasi.mjs PROGRAM.wasm

import { readFile } from "node:fs/promises";
import { WASI } from "node:wasi";

const wasi = new WASI({ version: "preview1" });
const program = await readFile(process.argv[2]);
const { instance } = await WebAssembly.instantiate(program, wasi.getImportObject());
process.exitCode = wasi.start(instance);
