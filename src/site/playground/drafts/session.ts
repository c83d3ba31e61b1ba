import { firstDraft, type Draft } from "../draft.ts";
import { fromHash, isDraftLink, LinkError } from "../link.ts";
import { deleteRecord } from "./database.ts";
import {
  listDrafts,
  newId,
  recallForTab,
  rememberForTab,
  saveDraft,
  type SavedDraft,
  type Slot,
} from "./saved-drafts.ts";

const MAX_UNDO_STEPS = 100;

/** Says what has just happened. The next change clears it, because it may no longer be true. */
export interface Message {
  text: string;
  isProblem?: boolean;
  offersUndo?: boolean;
  action?: { label: string; run: () => void };
}

export interface SessionState {
  draft: Draft;
  past: Draft[];
  future: Draft[];
  /** The draft came from a link, so a narrow screen shows the statement before the form. */
  isShared: boolean;
  saving: "done" | "pending" | "refused";
  message?: Message;
  /** The draft's files, if the last change was to add or replace some. */
  addedFiles?: Draft["files"];
}

const opened = (draft: Draft): SessionState => ({
  draft,
  past: [],
  future: [],
  isShared: false,
  saving: "done",
  message: undefined,
  addedFiles: undefined,
});

function fieldInUse(): Element | undefined {
  const { activeElement } = document;
  return activeElement?.matches("textarea, input:not([type])") ? activeElement : undefined;
}

/** The open draft. Every change is saved and can be undone, and no draft overwrites another. */
export class Session {
  state: SessionState = opened(firstDraft);
  #listeners = new Set<() => void>();
  /** A new object each time that a draft is opened, so that a slow save goes to the right draft. */
  #open: { slot?: Slot } = {};
  #saves: Promise<void> = Promise.resolve();
  #tasks: Promise<unknown> = Promise.resolve();
  #lastField: Element | undefined;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get draftId(): string | undefined {
    return this.#open.slot?.id;
  }

  say = (message?: Message): void => this.#set({ message });

  change = (changes: Partial<Draft>, message?: Message): void => {
    const { draft, past } = this.state;
    // Continuous typing in one field is one step of Undo.
    const field = message ? undefined : fieldInUse();
    const steps =
      field && field === this.#lastField ? past : [...past, draft].slice(-MAX_UNDO_STEPS);
    this.#commit({ draft: { ...draft, ...changes }, past: steps, future: [], message });
    this.#lastField = field;
  };

  /** Runs a task after those that were started before it, so that it sees their changes. */
  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#tasks.then(task);
    this.#tasks = result.catch(() => {});
    return result;
  }

  addFiles(changes: Partial<Draft>, message: Message): void {
    this.change({ ...changes, source: "files" }, message);
    this.#set({ addedFiles: changes.files });
  }

  undo = (): void => {
    const { draft, past, future } = this.state;
    const before = past.at(-1);
    if (!before) return;
    const message = { text: "Undone." };
    this.#commit({ draft: before, past: past.slice(0, -1), future: [draft, ...future], message });
  };

  redo = (): void => {
    const { draft, past, future } = this.state;
    const [after, ...rest] = future;
    if (!after) return;
    this.#commit({
      draft: after,
      past: [...past, draft],
      future: rest,
      message: { text: "Redone." },
    });
  };

  /** With no argument, starts a new draft from the example. */
  open = (saved?: SavedDraft): void => {
    leaveLink();
    this.#show(saved);
    rememberForTab(saved?.id ?? "");
  };

  async list(): Promise<SavedDraft[]> {
    await this.#saves;
    return listDrafts();
  }

  async delete(id: string): Promise<void> {
    await this.#saves;
    await deleteRecord(id);
    if (id === this.draftId) this.open();
  }

  /** Opens the link in the address, or else the tab's own draft, or else the newest. */
  async followAddress(): Promise<void> {
    const before = this.state.draft;
    const own = await this.#ownDraft();
    let shared: Draft | undefined;
    let message: Message | undefined;
    try {
      if (isDraftLink(location.hash)) shared = await fromHash(location.hash);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      message = { text: error.message, isProblem: true };
    }
    // The person has started to edit, so their draft must not be replaced.
    if (this.state.draft !== before) return;
    if (shared) return this.#showShared(shared, own);
    if ((own || before !== firstDraft) && this.state.saving !== "refused") this.#show(own);
    if (message) this.say(message);
  }

  async #ownDraft(): Promise<SavedDraft | undefined> {
    const remembered = recallForTab();
    if (remembered && isDraftLink(remembered)) {
      const draft = await fromHash(remembered).catch(() => undefined);
      if (draft) this.#save({ draft });
    }
    const drafts = await this.list();
    const id = recallForTab();
    // An empty id means a new draft that has not been changed yet.
    return id === "" ? undefined : (drafts.find((it) => it.id === id) ?? drafts[0]);
  }

  #showShared(shared: Draft, own: SavedDraft | undefined): void {
    // A link to written rows contains no files.
    const lacksFiles = shared.source === "rows" && shared.files.length === 0;
    this.#open = {};
    this.#set({
      ...opened(lacksFiles ? { ...shared, files: firstDraft.files } : shared),
      isShared: true,
      past: this.#unsaved,
      message: own && {
        text: "This is a shared draft. Your own draft is still saved.",
        action: { label: "Back to my draft", run: () => this.open(own) },
      },
    });
  }

  /** If the browser refused to save a draft, Undo can still bring it back. */
  get #unsaved(): Draft[] {
    return this.state.saving === "refused" ? [this.state.draft] : [];
  }

  #show(saved?: SavedDraft): void {
    this.#open = { slot: saved && { id: saved.id, revision: saved.revision } };
    this.#lastField = undefined;
    this.#set({
      ...opened(saved?.draft ?? firstDraft),
      past: [...(saved?.past ?? []), ...this.#unsaved],
    });
  }

  #commit(changes: Partial<SessionState>): void {
    leaveLink();
    this.#lastField = undefined;
    this.#save({ ...changes, addedFiles: undefined });
  }

  #save(changes: Partial<SessionState>): void {
    this.#set({ ...changes, saving: this.state.saving === "refused" ? "refused" : "pending" });
    const open = this.#open;
    const { draft, past } = this.state;
    const isOutdated = () => open === this.#open && draft !== this.state.draft;
    this.#saves = this.#saves.then(async () => {
      if (isOutdated()) return;
      const slot = await saveDraft(open.slot ?? { id: newId() }, draft, past).catch(
        () => undefined,
      );
      open.slot = slot ?? open.slot;
      if (open !== this.#open) return;
      if (slot) rememberForTab(slot.id);
      if (!isOutdated()) this.#set({ saving: slot ? "done" : "refused" });
    });
  }

  #set(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

/** Removes the link from the address after a change, so that a reload does not go back to it. */
function leaveLink(): void {
  if (isDraftLink(location.hash)) history.replaceState(null, "", location.pathname);
}
