const PAGE_SIZE = 100;

/** The part of GitHub's REST API that the comment uses. Paths start within the repository. */
export interface GitHub {
  /** Every page of a list. `field` names the list where the answer wraps it in an object. */
  list<Item>(path: string, query?: Record<string, string>, field?: string): Promise<Item[]>;
  send(method: "POST" | "PATCH", path: string, body: object): Promise<void>;
}

/** `repository` is the API's address for one repository. */
export function connectToGitHub(repository: string, token: string): GitHub {
  const request = async (method: string, path: string, body?: object) => {
    const response = await fetch(`${repository}/${path}`, {
      method,
      headers: { accept: "application/vnd.github+json", authorization: `Bearer ${token}` },
      body: body ? JSON.stringify(body) : null,
    });
    if (response.ok) return response.json();
    throw new Error(
      `GitHub answered ${method} ${path} with status ${response.status}, so the comment was not written. Check the job's permissions.`,
    );
  };

  return {
    async list(path, query, field) {
      const items = [];
      for (let page = 1; ; page++) {
        const search = new URLSearchParams({ ...query, per_page: `${PAGE_SIZE}`, page: `${page}` });
        const answer = await request("GET", `${path}?${search}`);
        const more = field ? answer[field] : answer;
        items.push(...more);
        if (more.length < PAGE_SIZE) return items;
      }
    },
    send: request,
  };
}
