import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Server, TOKEN } from "../browser/harness.js";
import { play } from "./play.js";

const cwd = "tests/client";

test("a client generated from the OpenAPI document passes the type checker and plays an event", async (t) => {
  const server = await Server.start();
  t.after(() => server.stop());
  const url = `http://127.0.0.1:${server.port}`;
  mkdirSync(`${cwd}/generated`, { recursive: true });
  writeFileSync(`${cwd}/generated/api.json`, await (await fetch(`${url}/api/v1/openapi.json`)).text());
  const run = (line) => execFileSync("npx", ["--no", "--", ...line.split(" ")], { cwd, stdio: "inherit" });
  run("openapi-typescript generated/api.json --default-non-nullable=false --output generated/api.d.ts");
  run("tsc --noEmit --strict --allowJs --checkJs --module nodenext --target es2022 play.js");

  const { order, refusal } = await play(url, TOKEN, ["Aina", "Borys", "Chen", "Dewi"]);
  assert.deepEqual([order.length, order[0], order[3], refusal], [4, "Aina", "Dewi", 409]);
});
