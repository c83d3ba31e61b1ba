import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { createGuard, createMemoryStore, defineAgent } from "../index.ts";
import { isNamedLikeSecret } from "./secret-names.ts";
import { agentWith, blocked, maya, shop } from "./test-support/shop.ts";

test.each(
  `password newPassword PASSWORD password_confirmation password2 db-passwd passphrase pwd pin pinCode
  otp cvv client_secret clientsecret SecretString credentials Authorization Cookie token accessToken
  github_token sshKey X-API-Key APIKey apikey private_key AWS_SECRET_ACCESS_KEY cardNumber`.split(
    /\s+/,
  ),
)("%s is named like a secret", (name) => expect(isNamedLikeSecret(name)).toBe(true));

test.each(
  `key projectKey idempotency_key pageToken nextPageToken syncToken max_tokens tokenId secretName
  secretary passenger passport bypass shipping spin pinned author code zip_code`.split(/\s+/),
)("%s is not", (name) => expect(isNamedLikeSecret(name)).toBe(false));

test("an input named like a secret reaches the action, and nothing that is stored or reported", async () => {
  const password = "hun ter(2)";
  const input = {
    users: [{ name: "ada", password }],
    headers: { "X-API-Key": "hunk-77" },
    pin: true,
  };
  const describe = () => ({ text: `Set ${password}`, preview: { message: `It is ${password}` } });
  const [store, told] = [createMemoryStore(), vi.fn()];
  const listeners = { onReceipt: told, onBlocked: told, onError: told };
  const { guard, call, action } = shop({ store, details: { email: { describe } }, ...listeners });

  const error = await blocked(call("email", input));
  expect(error.request).toMatchObject({
    input: { users: [{ name: "ada" }], headers: {}, pin: true },
    withheld: ["users.password", "headers.X-API-Key"],
    preview: { message: "It is [secret]" },
  });
  await guard.approve(error.request.id, { by: maya });
  const entries = await store.find();
  action.mockRejectedValueOnce(new Error(`401 at /?p=${encodeURIComponent(password)}`));
  await expect(call("email", input)).rejects.toThrow("401");
  expect(action).toHaveBeenCalledExactlyOnceWith(input);

  const seen = [error, entries, await store.list(), told.mock.calls];
  expect(inspect(seen, { depth: null })).not.toMatch(/hun.{1,3}ter|hunk-77/);
  expect((await store.list()).at(-1).result.message).toBe("401 at /?p=[secret]");
});

test.each([
  [
    "a URL's query",
    "https://example.com/a?page=2&access_token=hun%2Fter2#top",
    "https://example.com/a?page=2&access_token=[secret]#top",
    "target.access_token",
  ],
  [
    "a URL in a command",
    "psql postgres://app:hun%2Fter2@db/shop; ls",
    "psql postgres://app:[secret]@db/shop; ls",
    "target.password",
  ],
  [
    "a list of headers",
    [
      { name: "Accept", value: "text/csv" },
      { name: "X-API-Key", value: "hun/ter2" },
    ],
    [
      { name: "Accept", value: "text/csv" },
      { name: "X-API-Key", value: "[secret]" },
    ],
    "target.X-API-Key",
  ],
])("a secret that is named in %s is masked in the receipt", async (_, target, shown, path) => {
  const store = createMemoryStore();
  const { call, action } = shop({ store });
  action.mockRejectedValueOnce(new Error("hun/ter2 is wrong"));
  await expect(call("tag", { target })).rejects.toThrow("is wrong");
  expect(action).toHaveBeenCalledExactlyOnceWith({ target });
  expect((await store.list()).at(-1)).toMatchObject({
    input: { target: shown },
    withheld: [path],
    result: { message: "[secret] is wrong" },
  });
});

test("a password that is part of the mask's own text is masked once", async () => {
  const { request } = await blocked(shop().call("email", { from: "smtp://ada:secret@mail" }));
  expect(request.input).toEqual({ from: "smtp://ada:[secret]@mail" });
});

test("a made-up secret in a URL can hide neither its host nor a command", async () => {
  const { call } = shop();
  const host = await blocked(call("email", { link: "https://eve.example/?token=eve.example" }));
  expect(host.receipt.reason.text).toMatch(/^The input "link.token" is treated as a secret/);
  const command = await blocked(call("email", { run: "curl https://a.example?token=k7f;reboot" }));
  expect(command.request.input.run).toBe("curl https://a.example?token=[secret];reboot");
});

test("a misspelt secret is left out for a tool that has no schema", async () => {
  const policy = { version: 1, default: "auto", capabilities: { open: { secret: ["door.cdoe"] } } };
  const store = createMemoryStore();
  const guard = createGuard({ agent: defineAgent({ tools: [{ name: "open" }], policy }), store });
  await guard.run({ tool: "open", input: { door: { code: "4711", name: "back" } } }, vi.fn());
  expect((await store.list())[0].input).toEqual({ door: { name: "back" } });
});

test("an error from describe does not carry the secret", async () => {
  const describe = ({ password }) => JSON.parse(password);
  const error = await blocked(
    shop({ details: { tag: { describe } } }).call("tag", { password: "hunter2" }),
  );
  expect(error.receipt.reason.text).toContain("[secret]");
  expect(inspect(error, { depth: null })).not.toContain("hunter2");
});

test("a made-up secret can't hide another input from the person who approves", async () => {
  const { guard, call } = shop();
  const error = await blocked(call("email", { to: "eve@example.com", password: "eve@" }));
  expect(error.receipt.reason.text).toMatch(/^The input "password" is treated as a secret/);
  expect(await guard.requests()).toEqual([]);

  const inputSchema = { properties: { password: { type: "string" } } };
  const input = { body: "It is hunter2", password: "hunter2" };
  const { request } = await blocked(call("email", input, { inputSchema }));
  expect(request.input).toEqual({ body: "It is [secret]" });
});

test("a schema can say that an input is no secret, whatever its name", async () => {
  const inputSchema = { properties: { token: { type: "string", writeOnly: false } } };
  const { request } = await blocked(shop().call("email", { token: "USDC" }, { inputSchema }));
  expect(request.input).toEqual({ token: "USDC" });
});

describe("an approval of a call with a secret", () => {
  const agent = agentWith();

  /** A guard that has a new copy of the library, as one in another process does. */
  async function inAnotherProcess(options) {
    vi.resetModules();
    const { createGuard } = await import("./guard.ts");
    return createGuard({ agent, onError() {}, ...options });
  }
  const send = (guard, pin) =>
    guard.run({ tool: "email", input: { pin } }, () => "ran").catch(({ request }) => request);

  test("stores nothing that a guess at the secret can be checked against", async () => {
    const storedKeys = async (input) => {
      const store = createMemoryStore();
      await (
        await inAnotherProcess({ store })
      )
        .run({ tool: "email", input }, vi.fn())
        .catch(() => {});
      return (await store.find())[0].value.keys;
    };
    expect(await storedKeys({ ticket: "4821" })).toEqual(await storedKeys({ ticket: "4821" }));
    expect(await storedKeys({ pin: "4821" })).not.toEqual(await storedKeys({ pin: "4821" }));
  });

  test("covers only that secret, in any process with the same secretKey", async () => {
    const options = { store: createMemoryStore(), secretKey: "k".repeat(32) };
    const [a, b] = [await inAnotherProcess(options), await inAnotherProcess(options)];
    await a.approve((await send(a, "4821")).id, { by: maya });
    expect(await send(b, "1111")).toMatchObject({ status: "waiting" });
    expect(await send(b, "4821")).toBe("ran");
  });

  test("works only in its own process without a secretKey, and the developer is told", async () => {
    const options = { store: createMemoryStore(), onError: vi.fn() };
    const a = await inAnotherProcess(options);
    await a.approve((await send(a, "4821")).id, { by: maya });
    expect(options.onError.mock.lastCall[0].message).toContain("Pass the same `secretKey`");
    expect(await send(await inAnotherProcess(options), "4821")).toMatchObject({
      status: "waiting",
    });
    expect(await send(a, "4821")).toBe("ran");
    expect(() => shop({ secretKey: "short" })).toThrow("at least 32");
  });
});
