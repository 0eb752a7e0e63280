import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { version } from "../../../package.json";
import { report } from "../app/messages.ts";
import { Sheep } from "../art/Sheep.tsx";
import { Page } from "../components/Page.tsx";
import { text } from "../i18n/text.ts";

export function About() {
  const words = text().about;
  const notices = useSignal("");
  useEffect(() => {
    fetch("/notices.txt")
      .then(async (file) => {
        notices.value = await file.text();
      })
      .catch(report);
  }, []);
  return (
    <Page name="about" title={words.title}>
      <section class="card stack about">
        <Sheep mood="delighted" />
        <h2>{`${text().appName} ${version}`}</h2>
        <p>{words.body}</p>
      </section>
      <section class="card stack">
        <h2>{words.licences}</h2>
        <p class="licences" lang="en">
          {notices.value}
        </p>
      </section>
    </Page>
  );
}
