// The parts that pages in content/ are made of.
export { default as Anatomy } from "./Anatomy.astro";
export { default as Criteria } from "./Criteria.astro";
export { default as DoDont } from "./DoDont.astro";
export { default as Excerpt } from "./Excerpt.astro";
export { default as Guidance } from "./Guidance.astro";
export { default as Install } from "./Install.astro";
export { default as MoreExamples } from "./MoreExamples.astro";
export { default as PatternList } from "./PatternList.astro";
export { default as Props } from "./Props.astro";
export { default as States } from "./States.astro";
export { default as SlotStyles } from "./SlotStyles.astro";
export { default as Summary } from "./Summary.astro";
export { default as TokenDownloads } from "./TokenDownloads.astro";
export { default as Transcript } from "./Transcript.astro";
export { default as Usage } from "./Usage.astro";
