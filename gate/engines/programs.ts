import which from "which";

const PROGRAMS = {
  firefox: {
    names: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    advice: "On Debian: sudo apt-get install firefox-esr",
  },
  geckodriver: { names: ["geckodriver"], advice: "Put Mozilla's geckodriver on PATH." },
  WebKitWebDriver: {
    names: ["WebKitWebDriver"],
    advice: "It needs Linux. On Debian: sudo apt-get install webkit2gtk-driver xvfb",
  },
  Xvfb: { names: ["Xvfb"], advice: "On Debian: sudo apt-get install xvfb" },
};

/** The path of a program that an engine needs. The error says what to install. */
export function findProgram(program: keyof typeof PROGRAMS): string {
  const { names, advice } = PROGRAMS[program];
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (path) return path;
  throw new Error(`${program} is not installed. ${advice}`);
}
