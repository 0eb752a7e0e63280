import type { Settings as Choices, Language } from "../../ipc/bindings.ts";
import { showError } from "../../shared/app/messages.ts";
import { goTo } from "../../shared/app/navigation.ts";
import { changeSettings, settings } from "../../shared/backend/overview.ts";
import { Button } from "../../shared/components/Button.tsx";
import { Choice, Switch } from "../../shared/components/Fields.tsx";
import { FACE_SETS, FaceSetLabel } from "../../shared/components/Marks.tsx";
import { Page } from "../../shared/components/Page.tsx";
import { hasHaptics } from "../../shared/feedback/haptics.ts";
import { LANGUAGE_CODES, LANGUAGES } from "../../shared/i18n/languages.ts";
import { text } from "../../shared/i18n/text.ts";
import { HighContrast, MusicVolume } from "./Comfort.tsx";

/** The name, value and handler that tie a field to one setting. */
function bind<Name extends keyof Choices>(name: Name) {
  const onChange = (value: Choices[Name]) => changeSettings({ [name]: value }).catch(showError);
  return { name, value: settings.value[name], onChange };
}

/** In a font of just its few characters, so that listing a language does not load it. */
function LanguageName({ code }: { code: Language }) {
  const { name, tag } = LANGUAGES[code];
  return (
    <span lang={tag} style={{ fontFamily: `"Sheepfold Latin", "Sheepfold ${code} Name"` }}>
      {name}
    </span>
  );
}

export function Settings() {
  const words = text().settings;
  return (
    <Page name="settings" title={words.title}>
      <section class="card stack">
        <Choice
          {...bind("language")}
          legend={words.language}
          look="gallery"
          options={[
            [null, words.system],
            ...LANGUAGE_CODES.map((code) => [code, <LanguageName key={code} code={code} />] as const),
          ]}
        />
        <Choice
          {...bind("theme")}
          legend={words.theme}
          options={[
            [null, words.system],
            ["light", words.light],
            ["dark", words.dark],
          ]}
        />
        <Choice
          {...bind("faces")}
          legend={words.faces}
          look="gallery"
          options={[
            [null, words.levelsOwn],
            ...FACE_SETS.map((faces) => [faces, <FaceSetLabel key={faces} faces={faces} />] as const),
          ]}
        />
      </section>
      <section class="card stack">
        <Switch {...bind("sound")} label={words.sound} />
        <MusicVolume />
        {hasHaptics && <Switch {...bind("haptics")} label={words.haptics} />}
        <HighContrast />
        <Switch {...bind("reduceMotion")} label={words.reduceMotion} />
        <Switch {...bind("warnWhenLost")} label={words.warn} detail={words.warnDetail} />
      </section>
      <Button icon="archive" action="transfer" onClick={() => goTo("transfer")}>
        {text().transfer.title}
      </Button>
      <Button icon="info" action="about" onClick={() => goTo("about")}>
        {text().about.title}
      </Button>
    </Page>
  );
}
