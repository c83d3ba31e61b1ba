import { useState, type ReactElement } from "react";

const SUGGESTIONS = [
  "Where is my order?",
  "Send it to 3 Mill Lane",
  "Refund $80",
  "Refund $15",
  "Delete my account",
];

interface ComposerProps {
  /** A reply is coming in. A typed message stays in the field until it can be sent. */
  isBusy: boolean;
  onSend: (text: string) => void;
}

export function Composer({ isBusy, onSend }: ComposerProps): ReactElement {
  const [text, setText] = useState("");
  return (
    <form
      className="composer"
      onSubmit={(event) => {
        event.preventDefault();
        if (isBusy || !text.trim()) return;
        onSend(text.trim());
        setText("");
      }}
    >
      <div className="suggestions" role="group" aria-label="Suggestions">
        {SUGGESTIONS.map((suggestion) => (
          <button
            key={suggestion}
            type="button"
            className="chip"
            aria-disabled={isBusy}
            // The second click of a double click is ignored.
            onClick={({ detail }) => !isBusy && detail < 2 && onSend(suggestion)}
          >
            {suggestion}
          </button>
        ))}
      </div>
      <div className="field">
        <input
          aria-label="Message"
          placeholder="Ask about your order"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="button primary" aria-disabled={isBusy}>
          Send
        </button>
      </div>
    </form>
  );
}
