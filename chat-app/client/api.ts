/** Gets from a route, or posts to it if there is a body. */
export async function api<Reply>(route: string, body?: object): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  const init = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`/api/${route}`, init);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}
