// The package build compiles JSX to calls of these. Because every module imports them from here, a
// bundle that leaves React external has one import of them, and not one for each module.
export { createElement, Fragment } from "react";
