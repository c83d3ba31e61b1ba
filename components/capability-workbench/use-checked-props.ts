import { useMemo } from "react";
import { createFormatter } from "../shared/messages";
import { useWarning } from "../shared/use-warning";
import { capabilityWorkbenchLabels } from "./default-labels";
import type { CapabilityWorkbenchProps } from "./props";
import { readRows, readSettings, type CheckedItem, type Settings, type Words } from "./read-props";

/** The props made safe to draw. Rows and words keep their identity, so typing redraws few rows. */
export function useCheckedProps(
  props: CapabilityWorkbenchProps,
): Settings & { rows: CheckedItem[]; t: Words } {
  const settings = readSettings(props);
  const list = useRows(settings.isUsable && props.items, settings.kind, settings.project?.path);

  // Compared by value, because labels are often written inline.
  const language = JSON.stringify({ labels: props.labels, locale: props.locale });
  const words = useMemo(() => {
    const problems: string[] = [];
    const { t } = createFormatter(capabilityWorkbenchLabels, JSON.parse(language), problems);
    return { t, problems };
  }, [language]);

  const problems = [settings, list, words].flatMap((part) => part.problems);
  useWarning("CapabilityWorkbench", problems);
  return { ...settings, rows: list.rows, t: words.t };
}

const useRows: typeof readRows = (items, kind, projectPath) =>
  useMemo(() => readRows(items, kind, projectPath), [items, kind, projectPath]);
