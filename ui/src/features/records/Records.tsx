import "./records.css";
import { useSignal } from "@preact/signals";
import { Choice } from "../../shared/components/Fields.tsx";
import { Page } from "../../shared/components/Page.tsx";
import { text } from "../../shared/i18n/text.ts";
import { Achievements } from "./Achievements.tsx";
import { HighScores } from "./HighScores.tsx";
import { Statistics } from "./Statistics.tsx";

const TABS = { scores: HighScores, statistics: Statistics, achievements: Achievements };
type Tab = keyof typeof TABS;

export function Records() {
  const words = text().records;
  const tab = useSignal<Tab>("scores");
  const Content = TABS[tab.value];
  return (
    <Page name="records" title={words.title}>
      <Choice
        name="tab"
        legend={words.title}
        look="tabs"
        options={(Object.keys(TABS) as Tab[]).map((name) => [name, words[name]] as const)}
        value={tab.value}
        onChange={(name) => {
          tab.value = name;
        }}
      />
      <Content />
    </Page>
  );
}
