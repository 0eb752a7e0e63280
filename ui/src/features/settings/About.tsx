import { version } from "../../../../package.json";
import { Sheep } from "../../shared/art/Sheep.tsx";
import { Page } from "../../shared/components/Page.tsx";
import { text } from "../../shared/i18n/text.ts";
import { Licences } from "./Licences.tsx";
import { LogFile } from "./LogFile.tsx";

export function About() {
  const words = text().about;
  return (
    <Page name="about" title={words.title}>
      <section class="card stack about">
        <Sheep mood="delighted" />
        <h2>{`${text().appName} ${version}`}</h2>
        <p>{words.body}</p>
      </section>
      <LogFile />
      <Licences />
    </Page>
  );
}
