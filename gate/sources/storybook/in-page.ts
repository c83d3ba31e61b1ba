// These run in Storybook's iframe.html, so each stands alone.

type Listener = (payload?: { message?: string; description?: string; newPhase?: string }) => void;

interface Story {
  parameters: { gate?: unknown };
  playFunction?: unknown;
}

interface StoryStore {
  loadStory(selection: { storyId: string }): Promise<Story>;
}

declare const __STORYBOOK_ADDONS_CHANNEL__: {
  on(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
  emit(event: string, payload: object): void;
};

declare const __STORYBOOK_PREVIEW__: {
  /** Named `storyStore` before Storybook 8. */
  storyStoreValue?: StoryStore;
  storyStore: StoryStore;
  currentSelection?: { storyId: string };
  storyRenders: unknown[];
  onUpdateGlobals(update: { globals: object }): Promise<void>;
};

export interface StoryFacts {
  /** The story's `parameters.gate`. */
  options?: unknown;
  hasPlay?: boolean;
}

/** A story whose file cannot be loaded has no facts. It fails later, when it is shown. */
export function readStories(ids: string[]): Promise<StoryFacts[]> {
  const store = __STORYBOOK_PREVIEW__.storyStoreValue ?? __STORYBOOK_PREVIEW__.storyStore;
  return Promise.all(
    ids.map((storyId) =>
      store.loadStory({ storyId }).then(
        ({ parameters, playFunction }) => ({ options: parameters.gate, hasPlay: !!playFunction }),
        () => ({}),
      ),
    ),
  );
}

/** Mounts a story afresh, and resolves once its play function and its addons have finished. */
export async function showStory(
  storyId: string,
  globals: object | null,
  patience: number,
): Promise<void> {
  const channel = __STORYBOOK_ADDONS_CHANNEL__;
  const preview = __STORYBOOK_PREVIEW__;
  if (globals) {
    // Storybook would draw the open story again with the new values, just before it is replaced.
    const open = preview.storyRenders.splice(0);
    await preview.onUpdateGlobals({ globals }).finally(() => preview.storyRenders.push(...open));
  }

  const listeners = new Map<string, Listener>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  await new Promise<void>((resolve, reject) => {
    const fail: Listener = (payload) => {
      const [error] = [payload].flat();
      reject(
        `The story failed: ${error?.message ?? error?.description ?? "it could not be loaded"}`,
      );
    };
    for (const event of [
      "storyMissing",
      "storyErrored",
      "storyThrewException",
      "playFunctionThrewException",
      "unhandledErrorsWhilePlaying",
    ]) {
      listeners.set(event, fail);
    }
    // Before Storybook 8.4, `storyRendered` is the last event. Since then, the afterEach phase follows it at once.
    let phase: string | undefined;
    listeners.set("storyRenderPhaseChanged", (payload) => (phase = payload?.newPhase));
    listeners.set("storyRendered", () => setTimeout(() => phase === "afterEach" || resolve()));
    listeners.set("storyFinished", () => resolve());
    for (const [event, listener] of listeners) channel.on(event, listener);
    timer = setTimeout(reject, patience, `The story did not finish in ${patience / 1000} s.`);

    const isOpen = preview.currentSelection?.storyId === storyId;
    channel.emit(isOpen ? "forceRemount" : "setCurrentStory", { storyId, viewMode: "story" });
  }).finally(() => {
    clearTimeout(timer);
    for (const [event, listener] of listeners) channel.off(event, listener);
  });
}
