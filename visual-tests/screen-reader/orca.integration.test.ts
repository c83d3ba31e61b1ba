// One file, since a user can run only one Orca. To rewrite the transcripts, after a build:
//   npx vitest run --project=integration screen-reader --update
import { dump } from "js-yaml";
import { format, resolveConfig } from "prettier";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { ensureScreenReader, whyNoScreenReader } from "../../scripts/setup/screen-reader.js";
import { ORCA_VERSION, transcriptFile } from "../../src/site/source/transcript.ts";
import { Listener } from "./listener.ts";

const whyNot = whyNoScreenReader();
let user;

beforeAll(async () => {
  if (whyNot) return;
  ensureScreenReader();
  user = new Listener();
  await user.start();
}, 900_000);
beforeEach(({ skip }) => skip(!!whyNot, whyNot));
afterAll(() => user?.close(), 60_000);

/** Follows a pattern with Orca, then holds all that was said to the transcript on its page. */
function listenTo(pattern, { once }, journey) {
  it(`Orca speaks ${pattern} as its page says`, { timeout: 300_000 }, async ({ skip }) => {
    user.take();
    await journey();
    const passages = user.take();

    const speech = passages.flatMap(({ steps }) => steps.flatMap(({ says }) => says));
    const matching = (test) => speech.filter((words) => test.test(words));
    expect(matching(/clickable/), "text that is called clickable").toEqual([]);
    expect(matching(/[a-z][A-Z]/), "words that run together").toEqual([]);
    expect(
      speech.filter((words) => once.includes(words)),
      "each change, once",
    ).toEqual(once);

    const version = user.orca.majorVersion;
    skip(version !== ORCA_VERSION, `The transcripts are Orca ${ORCA_VERSION}'s, not ${version}'s.`);
    const filepath = transcriptFile(pattern);
    const text = await format(dump({ version: 1, passages }, { lineWidth: -1 }), {
      ...(await resolveConfig(filepath)),
      filepath,
    });
    await expect(text).toMatchFileSnapshot(`../../${filepath}`);
  });
}

listenTo(
  "capability-statement",
  { once: ["Loading what this agent can do.", "This list has changed since you agreed to it"] },
  async () => {
    await user.open("capability-statement/sample-stopped", "Reading it through");
    await user.readAll(
      /Does on its own \/ heading level 3 \/ [^/]+ \/ List with 1 item/,
      /Asks you first \/ heading level 3 \/ [^/]+ \/ List with 2 items/,
      /Never does \/ heading level 3 \/ [^/]+ \/ List with 1 item/,
      "Refund a customer / Up to $2,000 per ticket / Change: Refund a customer / ",
      "Look up their open orders / Does on its own",
      "Refund the last order / Asks you first / Waits for you here",
      "Delete the account / Never does / Stops here",
      "Email a confirmation / Asks you first / Not taken",
      /Enable agent \/ [\w ]*button \/ Built from the 4 tools/,
    );

    await user.open("capability-statement/ready", "Moving by Tab, and opening a sample");
    await user.press("Tab", "Change: Look up an order", "Only for the open ticket");
    for (const heading of ["Asks you first", "Never does", "See what it would do"]) {
      await user.press("H", heading);
    }
    await user.press("Tab", "Refund a damaged order collapsed");
    await user.press("Enter", "expanded");

    await user.open("capability-statement/loading", "A disabled action");
    await user.press("Tab", /Enable agent.*grayed/, "once the list has loaded");

    await user.open("capability-statement/stale", "Refreshing a stale list");
    await user.press("Tab", "Refresh");
    await user.holdTime();
    await user.press("Enter", "Loading what this agent can do.");
    await user.letTimePass("This list has changed since you agreed to it");

    await user.open("capability-statement/error", "An error");
    await user.readAll("The list could not be built", "Try again");
  },
);

const moved = "“Draft a reply” moved to “Asks you first”.";

listenTo("tier-chooser", { once: [moved] }, async () => {
  await user.open("tier-chooser/dialog", "Making a row stricter, once the dialog is open");
  await user.skipBy("Tab", "Change: Draft a reply");
  // Orca reads the whole dialog as one line, which would swamp the transcript.
  await user.skipBy("Enter", "Draft a reply", "Choose what the agent does");
  await user.press("Tab", "Does on its own Default");
  await user.press("R", "Asks you first");
  await user.press("Space", "selected");
  await user.press("Tab", "Save");
  await user.press("Enter", "Change: Draft a reply", moved);
});

const refund = "Refund $180 to Ada Okafor";
const email = "Email Ada Okafor about her order";

listenTo(
  "approval-request",
  { once: [`Running: ${refund}`, `Approved: ${refund}`, `Declined: ${email}`] },
  async () => {
    await user.open("approval-request/confirm", "Reading a waiting request");
    await user.readAll(
      "Needs your approval / Support agent, for Maya Chen",
      "$180.00",
      "Paid / changes to / Refunded",
      "need your approval. / refunds",
      "Can't be undone",
      "Nothing runs until you answer.",
    );

    await user.open("approval-request/compact", "Approving the compact form");
    await user.press("Tab", refund, "Details");
    await user.press("Tab", "Approve", "Can't be undone This action only");
    await user.holdTime();
    await user.press("Enter", "Running");
    await user.letTimePass("Approved");

    await user.open("approval-request/scope", "Hearing the scope, and declining");
    await user.skipBy("Tab", "Exact call");
    await user.press("Tab", "What your approval covers", "This action only", "selected radio");
    await user.press("Tab", "Approve", "Nothing runs until you answer.");
    await user.press("Tab", "Decline");
    await user.press("Enter", "Declined");

    await user.open("approval-request/verifying", "A disabled action");
    await user.skipBy("Tab", "Exact call");
    await user.press("Tab", /Verify and approve.*grayed/, "Finish the identity check.");
  },
);

const credit = "Give Ada Okafor $25 of store credit";

listenTo("action-receipt", { once: [`Undoing: ${credit}`, `Undone: ${credit}`] }, async () => {
  await user.open("action-receipt/done", "Reading a receipt");
  await user.readAll(
    "Done / Support agent",
    /Who confirmed \/ [^/]+ \/ Maya Chen/,
    "can be undone",
  );

  await user.open("action-receipt/compact", "Undoing the compact form");
  await user.press("Tab", `Undo: ${credit}`);
  await user.holdTime();
  await user.press("Enter", "Undoing");
  await user.letTimePass("Undone");

  await user.open("action-receipt/list", "Reading a list");
  await user.readAll("List with 4 items", "Outcome unknown / ", "Refused / ", "Undo: Tag ticket");
});

listenTo("blocked-notice", { once: ["Blocked: Refund $4,800 to Ada Okafor"] }, async () => {
  await user.open("blocked-notice/blocked", "Reading a notice");
  await user.readAll("Blocked / Support agent", "it did not run", "Raise the limit");

  await user.open("blocked-notice/advisory", "An advisory call");
  await user.readAll("Not blocked, only reported", "It went ahead.");

  await user.open("blocked-notice/compact", "The compact form");
  await user.readAll("Blocked", "No refund may be over $2,000.", "Allowed: Refund a customer");

  await user.open("blocked-notice/compact", "Arriving in an open page");
  await user.skipBy("Tab", "Details");
  await user.press("Tab", "Show it again");
  await user.press("Enter", "Blocked");
});

listenTo("capability-workbench", { once: ["reply-tone is off."] }, async () => {
  await user.open("capability-workbench/skills", "Reading the list", "[data-slot=row]");
  await user.readAll("List with 2 items / reply-tone / Global", "holiday-returns / Project");

  await user.open("capability-workbench/skills", "Switching a skill off", "[data-slot=row]");
  await user.press("Tab", "All 4");
  await user.press("Tab", "Search");
  await user.press("Tab", "Support desk");
  await user.press("Tab", "Refresh");
  await user.press("Tab", "New skill", "Adds to Global");
  await user.press("Tab", "reply-tone, Global");
  await user.press("Space", "reply-tone is off.");
  await user.press("Tab", "Actions for reply-tone");
  // "Expanded" and the menu's name come in either order, so these stay out of the transcript.
  await user.skipBy("Enter", "Edit");
  await user.skipBy("Enter", "Edit reply-tone dialog");
  await user.skipBy("Escape", "Actions for reply-tone");
});
