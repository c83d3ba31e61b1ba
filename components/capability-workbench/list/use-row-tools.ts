import { useEffect, useMemo, useRef } from "react";
import type { LayerProps } from "../layer";
import type { CapabilityWorkbenchProps } from "../props";
import type { CheckedItem, Words } from "../read-props";

/** What every row shares. */
export interface RowTools {
  t: Words;
  layer: LayerProps;
  armedFor: number;
  toggle?: (row: CheckedItem) => void;
  edit?: (row: CheckedItem, opener: HTMLElement | null) => void;
  reveal?: (row: CheckedItem) => void;
  remove?: (row: CheckedItem) => void;
  onArmedChange: (isArmed: boolean) => void;
}

const ARMED_FOR = 5000;

/** Keeps one identity, even as the parent passes new callbacks, so that typing redraws no row. */
export function useRowTools(
  props: CapabilityWorkbenchProps,
  { t, layer, onArmedChange, edit }: Pick<RowTools, "t" | "layer" | "onArmedChange" | "edit">,
): RowTools {
  const latest = useRef({ ...props, edit });
  useEffect(() => {
    latest.current = { ...props, edit };
  });

  const armedFor = Number(props.armedFor) > 0 ? Number(props.armedFor) : ARMED_FOR;
  const canToggle = !!props.onToggle;
  const canEdit = !!props.onUpdate;
  const canReveal = !!props.onReveal;
  const canDelete = !!props.onDelete;

  return useMemo(
    () => ({
      t,
      layer,
      armedFor,
      onArmedChange,
      toggle: canToggle ? (row) => latest.current.onToggle?.(row.target, !row.enabled) : undefined,
      edit: canEdit ? (row, opener) => latest.current.edit?.(row, opener) : undefined,
      reveal: canReveal ? (row) => latest.current.onReveal?.(row.target) : undefined,
      remove: canDelete ? (row) => latest.current.onDelete?.(row.target) : undefined,
    }),
    [t, layer, armedFor, onArmedChange, canToggle, canEdit, canReveal, canDelete],
  );
}
