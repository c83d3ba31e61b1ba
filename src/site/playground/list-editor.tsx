import { useRef, type ReactElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { freeId } from "./draft.ts";
import type { Message } from "./drafts/session.ts";
import { quietButton } from "./styles.tsx";

interface ListEditorProps<Item> {
  /** What one item is called, in lower case. */
  noun: string;
  items: readonly Item[];
  blank: (id: string) => Item;
  onChange: (items: Item[], message?: Message) => void;
  children: (item: Item, change: (changes: Partial<Item>, message?: Message) => void) => ReactNode;
}

/** A list of fieldsets that can be added, reordered and removed. Focus stays near each change. */
export function ListEditor<Item extends { id: string }>(
  props: ListEditorProps<Item>,
): ReactElement {
  const { noun, items, blank, onChange, children } = props;
  const list = useRef<HTMLDivElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  const commit = (next: Item[], message?: Message) => flushSync(() => onChange(next, message));
  const fieldsetAt = (index: number) =>
    list.current?.querySelectorAll<HTMLElement>(":scope > fieldset")[index];

  const add = () => {
    commit([...items, blank(freeId(noun, items))]);
    fieldsetAt(items.length)?.querySelector("input")?.focus();
  };
  const moveUp = (item: Item, index: number, button: HTMLElement) => {
    commit(items.toSpliced(index, 1).toSpliced(index - 1, 0, item));
    // The first item has no Move up button to keep the focus.
    (button.isConnected ? button : fieldsetAt(0))?.focus();
  };
  const remove = (index: number) => {
    commit(items.toSpliced(index, 1), { text: `Removed ${noun} ${index + 1}.`, offersUndo: true });
    (fieldsetAt(index) ?? addButton.current)?.focus();
  };

  return (
    <div>
      <div ref={list}>
        {items.map((item, index) => {
          const name = `${noun} ${index + 1}`;
          return (
            <fieldset
              key={item.id}
              tabIndex={-1}
              className="rounded-control border-border relative mb-3 min-w-0 border p-3"
            >
              <legend className="float-start mb-2 w-full text-sm font-semibold capitalize">
                {name}
              </legend>
              <div className="clear-both grid grid-cols-1 gap-2 @sm:grid-cols-6">
                {children(item, (changes, message) =>
                  onChange(items.with(index, { ...item, ...changes }), message),
                )}
              </div>
              <div className="absolute end-1.5 top-2.5 flex">
                {index > 0 && (
                  <button
                    type="button"
                    aria-label={`Move up: ${name}`}
                    className={quietButton}
                    onClick={({ currentTarget }) => moveUp(item, index, currentTarget)}
                  >
                    Move up
                  </button>
                )}
                <button
                  type="button"
                  aria-label={`Remove ${name}`}
                  className={quietButton}
                  onClick={() => remove(index)}
                >
                  Remove
                </button>
              </div>
            </fieldset>
          );
        })}
      </div>
      <button ref={addButton} type="button" className="site-control" onClick={add}>
        Add a {noun}
      </button>
    </div>
  );
}
