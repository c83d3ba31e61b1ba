import { failureOf, findOnPath } from "./shell.js";

/**
 * Installs a package into a folder of its own, where there is micromamba. Callers look afterwards
 * for what they need, and say what to install if it is still missing.
 * @type {(name: string, prefix: string) => void}
 */
export const installFromCondaForge = (name, prefix) => {
  const micromamba = findOnPath("micromamba");
  if (!micromamba) return;
  console.log(`Installing ${name} from conda-forge into .toolchain/`);
  const failure = failureOf(micromamba, [
    ...["create", "--yes", "--prefix", prefix],
    ...["--override-channels", "--channel", "conda-forge", name],
  ]);
  if (failure !== undefined) console.log(failure);
};
