// The page as `ninefold serve` gives it.

import { Refusal } from "./api.js";
import { start } from "./start.js";

/** The statuses of a request that is wrong or too large. */
const REFUSALS = [400, 413];

/** @type {import("./api.js").Engine} */
async function askServer(route, body, signal) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body, signal };
  const silence = () => Promise.reject(new Error("the server does not answer; is `ninefold serve` still running?"));
  const response = await fetch(`api/${route}`, options).catch(silence);
  const reply = await response.json().catch(silence);
  if (!response.ok) throw REFUSALS.includes(response.status) ? new Refusal(reply.error) : new Error(reply.error);
  return reply;
}

await start(askServer);
