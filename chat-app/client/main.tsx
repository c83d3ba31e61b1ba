import { useEffect, useState, type ReactElement } from "react";
import { createRoot } from "react-dom/client";
import { CapabilityStatement, type StatementStatus } from "upfront-ui";
import type { Statement } from "upfront-ui/policy";
import "upfront-ui/styles.css";
import { api } from "./api.ts";
import { Conversation } from "./conversation.tsx";
import "./main.css";

type Reply = Pick<Statement, "capabilities" | "source" | "fingerprint"> & { enabled: boolean };

const tierLabels = {
  auto: { title: "Does on its own", note: "Without asking you" },
  ask: { title: "Asks you first", note: "Waits for your approval" },
  never: { title: "Never does", note: "Refused if it tries" },
};

function App(): ReactElement {
  const [reply, setReply] = useState<Reply>();
  const [status, setStatus] = useState<StatementStatus>("loading");

  const load = (): Promise<void> =>
    api<Reply>("statement").then(
      (latest) => {
        setReply(latest);
        setStatus("ready");
      },
      () => setStatus("error"),
    );
  useEffect(() => void load(), []);

  if (reply?.enabled) return <Conversation />;
  return (
    <CapabilityStatement
      status={status}
      tierLabels={tierLabels}
      capabilities={reply?.capabilities ?? []}
      source={reply?.source ?? { toolCount: 0, generatedAt: "" }}
      onEnable={() =>
        api("enable", { fingerprint: reply?.fingerprint }).then(load, () => setStatus("stale"))
      }
      onRefresh={load}
    />
  );
}

document.documentElement.classList.toggle(
  "dark",
  matchMedia("(prefers-color-scheme: dark)").matches,
);
createRoot(document.querySelector("main") as HTMLElement).render(
  <>
    <h1>Shop support</h1>
    <App />
  </>,
);
