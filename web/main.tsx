import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/card.css";
import "./ui/forced-colours.css";
import "./ui/gestures.ts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { showLanguage } from "./app/language.ts";
import { address, embedded } from "./app/router.ts";
import { imposed } from "./app/settings.ts";
import { Routes } from "./routes.tsx";

if (embedded) imposed.language.value = address.value.searchParams.get("lang");

const measuring =
  CSS.supports("container-type", "size") || import("./ui/containers.ts").then((module) => module.measureContainers());

// The first paint waits for the language, so that no one sees the page turn round.
effect(() => {
  void Promise.all([showLanguage(), measuring]).then(() =>
    render(<Routes />, document.getElementById("app") as HTMLElement),
  );
});
