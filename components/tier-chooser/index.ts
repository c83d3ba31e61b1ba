export { tierChooserLabels, type TierChooserLabels } from "./labels";
export type { ChoosableRow, TierChooserProps } from "./props";
export { TierChooser } from "./tier-chooser";
