// The frame around every view: the tabs, and word of storage, updates and long work.
import { computed } from "@preact/signals";
import { Ellipsis, Gavel, GraduationCap, LayoutGrid, Search, X } from "lucide-preact";
import type { JSX } from "preact";
import { peeked } from "./blocks/links.tsx";
import { Sandbox } from "./board/sandbox.tsx";
import { sitting } from "./commands.ts";
import { cancel, progress, type Startup, slow, startup, storage } from "./engine.ts";
import { go, route } from "./router.ts";
import { Button, Icon, IconButton } from "./ui/controls.tsx";
import { useKeys } from "./ui/hooks.ts";
import { Page } from "./ui/page.tsx";
import { Toast } from "./ui/toast.tsx";
import { isFromCache, update } from "./updates.ts";
import { Campaigns } from "./views/campaign.tsx";
import { Files } from "./views/files.tsx";
import { JUDGE_VIEWS } from "./views/judge.tsx";
import { LookUp } from "./views/lookup.tsx";
import { About, More } from "./views/more.tsx";
import { Peek } from "./views/peek.tsx";
import { Errand, Play, Sitting } from "./views/sitting.tsx";
import { Exams, Lessons, Stats, Study, Topics } from "./views/study.tsx";
import { StudySettings } from "./views/study-settings.tsx";

type Views = Record<string, () => JSX.Element | null>;

const TABS: { label: string; icon: typeof Search; views: Views }[] = [
  { label: "Look up", icon: Search, views: { "": LookUp, show: LookUp } },
  { label: "Judge", icon: Gavel, views: JUDGE_VIEWS },
  { label: "Board", icon: LayoutGrid, views: { board: Sandbox, play: Play } },
  {
    label: "Study",
    icon: GraduationCap,
    views: {
      study: Study,
      sit: Sitting,
      lessons: Lessons,
      topics: Topics,
      exams: Exams,
      stats: Stats,
      plan: StudySettings,
    },
  },
  {
    label: "More",
    icon: Ellipsis,
    views: { more: More, files: Files, campaigns: Campaigns, about: About, run: Errand },
  },
];

const STORAGE_TROUBLE = {
  refused: "This browser is not letting swjudge store anything.",
  full: "This device has no room left for swjudge.",
};

/** The page is drawn while the worker gets ready, and what is typed waits for it. */
const usable = computed(() => ["opening", "ready"].includes(startup.value.stage));

function Splash({ state }: { state: Startup }): JSX.Element | null {
  if (state.stage === "starting" && isFromCache) return null;
  return (
    <main class="splash">
      <img src="icon.svg" width="88" height="88" alt="" />
      <h1>swjudge</h1>
      {state.stage === "loading" && (
        <>
          <progress value={state.share} aria-label="Downloading" />
          <p class="dim">Downloading the rules and cards. After this it works with no signal.</p>
        </>
      )}
      {state.stage === "broken" && (
        <>
          <p role="alert">
            swjudge could not start ({state.message}). It needs a connection the first time.
          </p>
          <Button primary onClick={() => location.reload()}>
            Try again
          </Button>
        </>
      )}
    </main>
  );
}

function Banners(): JSX.Element {
  const dismiss = (): void => {
    update.value = undefined;
  };
  return (
    <aside class="banners" aria-label="Messages">
      {storage.value !== "kept" && (
        <div class="banner trouble" role="alert">
          <p>
            {STORAGE_TROUBLE[storage.value]} Look-up works, but new answers and entries last only
            until you leave. <a href="#/files">Save a backup</a>
          </p>
        </div>
      )}
      {update.value && route.value.view === "more" && (
        <div class="banner">
          <p>A new version is ready.</p>
          <Button onClick={update.value}>Use it now</Button>
          <IconButton icon={X} label="Later" onClick={dismiss} />
        </div>
      )}
      {(progress.value || slow.value) && (
        <div class="banner afloat">
          <p role="status">{progress.value ?? "Working…"}</p>
          {progress.value && <Button onClick={cancel}>Cancel</Button>}
        </div>
      )}
      <Toast />
    </aside>
  );
}

function Lost(): JSX.Element {
  return (
    <Page title="No such page" parent="#/">
      <p>This address leads nowhere in swjudge. It may have been cut short when it was sent.</p>
    </Page>
  );
}

/** Coming from another tab, Study leads back to the question that is waiting. */
function tabAddress(home: string, current: boolean): string {
  const waiting = home === "study" && !current && sitting.screen.value?.activity;
  return waiting ? `#/sit/${waiting === "exam" ? "exam" : "quiz"}` : `#/${home}`;
}

export function App(): JSX.Element {
  useKeys((key) => {
    if (key !== "/") return false;
    if (!document.getElementById("search")) go("#/");
    setTimeout(() => document.getElementById("search")?.focus());
    return true;
  });
  if (!usable.value) return <Splash state={startup.value} />;
  const { view } = route.value;
  const current = TABS.find((tab) => Object.hasOwn(tab.views, view));
  const View = current?.views[view] ?? Lost;
  return (
    <div class="app">
      <Banners />
      <main>
        <View />
      </main>
      <nav class="tabs">
        <span class="brand">
          <img src="icon.svg" width="32" height="32" alt="" />
          swjudge
        </span>
        {TABS.map((tab) => (
          <a
            key={tab.label}
            href={tabAddress(Object.keys(tab.views)[0] ?? "", tab === current)}
            aria-current={tab === current ? "page" : undefined}
          >
            <Icon of={tab.icon} />
            {tab.label}
            {update.value && tab.views.more && <span class="news" title="A new version is ready" />}
          </a>
        ))}
      </nav>
      {peeked.value.length > 0 && <Peek />}
    </div>
  );
}
