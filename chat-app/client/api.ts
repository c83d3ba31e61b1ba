/** Posts to a route. Its errors are shown to the person, so they are written for them. */
export async function api<Reply>(route: string, body: object): Promise<Reply> {
  const response = await fetch(`/api/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  }).catch((cause: unknown) => {
    throw new Error("The server could not be reached. Try again.", { cause });
  });
  if (!response.ok)
    throw new Error(`The server reported an error (${response.status}). Try again.`);
  return response.json();
}
