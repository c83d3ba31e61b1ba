import { useSyncExternalStore, type ReactElement } from "react";
import { CapabilityStatement, TierChooser } from "upfront-ui";
import { createSettingsClient } from "upfront-ui/policy";
import { api } from "./api.ts";
import { timeZone } from "./time-zone.ts";

export const settings = createSettingsClient((request) => api("settings", request));

const tierLabels = {
  auto: { title: "Does on its own", note: "Without asking you" },
  ask: { title: "Asks you first", note: "Waits for your approval" },
  never: { title: "Never does", note: "Refused if it tries" },
};

export function Settings(): ReactElement {
  const { statement, chooser } = useSyncExternalStore(settings.subscribe, settings.getSnapshot);
  return (
    <>
      <CapabilityStatement {...statement} tierLabels={tierLabels} timeZone={timeZone} />
      <TierChooser {...chooser} tierLabels={tierLabels} />
    </>
  );
}
