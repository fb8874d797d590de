// One event, through a client generated from the OpenAPI document. The type checker holds each call to that document.

import createClient from "openapi-fetch";

/**
 * @template T
 * @param {Promise<{ data?: T, error?: unknown }>} request
 */
async function answer(request) {
  const { data, error } = await request;
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

/**
 * Whoever has the lower number wins.
 * @param {string} baseUrl
 * @param {string} token
 * @param {string[]} names
 */
export async function play(baseUrl, token, names) {
  /** @type {import("openapi-fetch").Client<import("./generated/api.js").paths>} */
  const api = createClient({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
  const { id } = await answer(api.POST("/api/v1/tournaments", { body: { name: "Friday", rules: "vanguard", rounds: 2 } }));
  const params = { path: { id } };
  /** @param {import("./generated/api.js").components["schemas"]["Command"]} body */
  const run = (body) => answer(api.POST("/api/v1/tournaments/{id}/commands", { params, body }));

  await run({ type: "register", entrants: names.map((name) => ({ name })) });
  for (const n of [1, 2]) {
    await run({ type: "begin_round", round: n });
    const round = await answer(api.GET("/api/v1/tournaments/{id}/rounds/{n}", { params: { path: { id, n } } }));
    for (const { id: match, entrants } of round.matches) {
      await run({ type: "record_result", match, result: entrants[0].number < entrants[1].number ? "win" : "loss" });
    }
  }
  await run({ type: "close" });
  const { standings } = await answer(api.GET("/api/v1/tournaments/{id}/standings", { params }));
  const { error } = await api.POST("/api/v1/tournaments/{id}/commands", { params, body: { type: "begin_round", round: 3 } });
  return { order: standings.map((row) => row.name), refusal: error?.status };
}
