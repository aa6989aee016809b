// The page round the game: its header, the dialog of settings, and the look that they give it.

import { byId } from "./dom.ts";
import type { Settings } from "./settings.ts";

/** A screen lower than this, in pixels, is a phone's with the keyboard up, or on its side. */
const LOW_SCREEN = 480;

export interface ChromeListener {
  /** The game stands still behind a dialog. */
  dialogOpened(): void;
  /** Only now do the PC and the language change, so that the arrow keys can go through their lists. */
  settingsClosed(): void;
}

export function wireChrome(settings: Settings, listener: ChromeListener): void {
  wireHeader(settings, listener);
  for (const name of ["size", "theme", "panes"] as const) {
    const list = byId<HTMLSelectElement>(`choose-${name}`);
    list.addEventListener("change", () => settings.set(name, list.value));
    settings.watch([name], () => {
      list.value = settings.get(name);
    });
  }
  byId("settings").addEventListener("close", () => listener.settingsClosed());
  followSettings(settings);
  followKeyboard();
}

function wireHeader(settings: Settings, listener: ChromeListener): void {
  for (const [name, pressed] of [
    ["view", "reading"],
    ["sound", "on"],
  ] as const) {
    const button = byId(`toggle-${name}`);
    button.addEventListener("click", () => settings.step(name));
    settings.watch([name], () => {
      button.ariaPressed = String(settings.get(name) === pressed);
    });
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
    button.addEventListener("click", () => {
      listener.dialogOpened();
      byId<HTMLDialogElement>(button.dataset.opens as string).showModal();
    });
  }
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
}

function followSettings(settings: Settings): void {
  const root = document.documentElement;
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  const apply = (): void => {
    const theme = settings.get("theme");
    // Left to itself, the page is dark round the monitor.
    const isLight = theme === "auto" ? prefersLight.matches && settings.isReading : theme === "light";
    root.dataset.theme = isLight ? "light" : "dark";
    root.dataset.view = settings.get("view");
    root.style.setProperty("--scale", String(Number(settings.get("size")) / 100));
    const bar = getComputedStyle(root).getPropertyValue("--backdrop");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", bar);
  };
  settings.watch(["theme", "view", "size"], apply);
  prefersLight.addEventListener("change", apply);
}

/** Safari lays its keyboard over the page, and only the visual viewport tells what is left. */
function followKeyboard(): void {
  const viewport = window.visualViewport as VisualViewport;
  const measure = (): void => {
    const height = Math.round(viewport.height * viewport.scale);
    document.body.style.setProperty("--height", `${height}px`);
    document.body.classList.toggle("is-low", height < LOW_SCREEN);
    if (viewport.scale === 1) scrollTo(0, 0);
  };
  viewport.addEventListener("resize", measure);
  measure();
}
