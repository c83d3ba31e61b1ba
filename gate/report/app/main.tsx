import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { PictureAddresses } from "./pictures.tsx";
import { Report } from "./report.tsx";

const dark = matchMedia("(prefers-color-scheme: dark)");
const followSystem = () =>
  (document.documentElement.dataset.theme = dark.matches ? "dark" : "light");
dark.addEventListener("change", followSystem);
followSystem();

const read = (id: string) => JSON.parse(document.getElementById(id)?.textContent ?? "");
const root = createRoot(document.getElementById("viewer") ?? document.body);
// Drawn at once, so that its keys work when the page has loaded.
flushSync(() =>
  root.render(
    <PictureAddresses value={read("pictures")}>
      <Report first={read("review")} />
    </PictureAddresses>,
  ),
);
