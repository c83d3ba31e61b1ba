import "@fontsource-variable/inter/wght.css";
import { useEffect, useRef, useSyncExternalStore, type ReactElement } from "react";
import { createRoot } from "react-dom/client";
import "upfront-ui/styles.css";
import { Conversation } from "./conversation.tsx";
import { DemoControls } from "./demo-controls.tsx";
import "./main.css";
import { Settings, settings } from "./settings.tsx";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

function App(): ReactElement {
  const isSettings = useSyncExternalStore(onHashChange, () => location.hash === "#settings");
  const { isEnabled, statement } = useSyncExternalStore(settings.subscribe, settings.getSnapshot);
  // The statement takes the chat's place until the person has agreed to it.
  const showsChat = !isSettings && isEnabled === true;
  const isStarting = isEnabled === undefined && statement.status === "loading";
  const main = useRef<HTMLElement>(null);

  useEffect(() => void settings.check(), [isSettings]);
  useEffect(() => {
    document.title = showsChat ? "Shop support" : "Settings – Shop support";
    if (!showsChat) scrollTo({ top: 0 });
    // The button that had the focus has gone with its page.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [showsChat]);

  return (
    <>
      <header className="header">
        Shop support
        <nav>
          <a href="#chat" aria-current={isSettings ? undefined : "page"}>
            Chat
          </a>
          <a href="#settings" aria-current={isSettings ? "page" : undefined}>
            Settings
          </a>
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Conversation isShown={showsChat} onError={settings.check} />
        {!showsChat && !isStarting && (
          <section className="settings">
            <div className="page-title">
              <h1>{isSettings ? "Settings" : "Before you chat"}</h1>
            </div>
            <Settings />
            {isSettings && <DemoControls />}
          </section>
        )}
      </main>
    </>
  );
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const applyTheme = (): boolean => document.documentElement.classList.toggle("dark", dark.matches);
dark.addEventListener("change", applyTheme);
applyTheme();
addEventListener("focus", settings.check);

createRoot(document.querySelector("#app") as HTMLElement).render(<App />);
