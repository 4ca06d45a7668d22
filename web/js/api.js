// One request to the server.

/**
 * Throws an error whose message is for the user.
 * @template {keyof Replies} R
 * @param {R} route
 * @param {object} request
 * @param {AbortSignal} signal Aborting closes the connection, which stops the server's work too.
 * @returns {Promise<Replies[R]>}
 */
export async function post(route, request, signal) {
  const options = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal,
  };
  const silence = () => Promise.reject(new Error("the server does not answer; is `ninefold serve` still running?"));
  const response = await fetch(`api/${route}`, options).catch(silence);
  const reply = await response.json().catch(silence);
  if (!response.ok) throw new Error(reply.error);
  return reply;
}
