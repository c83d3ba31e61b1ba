import { failureOf, findOnPath } from "./shell.js";

/**
 * Installs Debian packages where that is possible: with apt, as root. Callers look afterwards for
 * what they need, and say what to install if it is still missing.
 * @type {(...packages: string[]) => void}
 */
export const installDebianPackages = (...packages) => {
  if (!findOnPath("apt-get") || process.getuid?.() !== 0) return;
  console.log(`Installing Debian's ${packages.join(", ")}`);
  failureOf("apt-get", ["update"]);
  const failure = failureOf("apt-get", [
    "install",
    "--yes",
    "--no-install-recommends",
    ...packages,
  ]);
  if (failure !== undefined) console.log(failure);
};
