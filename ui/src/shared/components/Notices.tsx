import "./notices.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announcement, showError, toast } from "../app/messages.ts";
import { Icon } from "../art/Icon.tsx";
import { call, unsaved } from "../backend/call.ts";
import { overview } from "../backend/overview.ts";
import { text } from "../i18n/text.ts";
import { useDeferred } from "../lib/frames.ts";
import { placeClear } from "../lib/placeClear.ts";
import { IconButton } from "./Button.tsx";

const TOAST_MS = 5000;
const RETRY_MS = 3000;

/** Notices outside any screen: problems with the save, errors, and the live region. */
export function Notices() {
  const { recovery, interruptedImport } = overview();
  // The banner goes as soon as there is room again, even if the player does nothing.
  useSignalEffect(() => {
    if (unsaved.value !== "cannotWrite") return;
    const timer = setInterval(() => call("retry_saving", {}).catch(showError), RETRY_MS);
    return () => clearInterval(timer);
  });
  return (
    <aside aria-label={text().common.notices}>
      {recovery && <Banner name={recovery} words={text().recovery[recovery]} />}
      {interruptedImport && (
        <Banner name={interruptedImport} words={text().transfer.interrupted[interruptedImport]} />
      )}
      {unsaved.value && (
        <Banner key={unsaved.value} name={unsaved.value} words={text().unsaved[unsaved.value]} />
      )}
      <Toast />
      <LiveRegion />
    </aside>
  );
}

function Banner({ name, words }: { name: string; words: string }) {
  const dismissed = useSignal(false);
  if (dismissed.value) return null;
  const dismiss = () => {
    dismissed.value = true;
  };
  return (
    <div class="banner" role="alert" data-notice={name}>
      <Icon name="triangle-alert" />
      <p>{words}</p>
      <IconButton icon="x" action="dismiss" label={text().common.close} onClick={dismiss} />
    </div>
  );
}

export function Toast() {
  useSignalEffect(() => {
    if (!toast.value) return;
    const timer = setTimeout(() => {
      toast.value = null;
    }, TOAST_MS);
    return () => clearTimeout(timer);
  });
  return <div role="alert">{toast.value && <ToastCard key={toast.value} words={toast.value.words} />}</div>;
}

function ToastCard({ words }: { words: string }) {
  const card = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (card.current) placeClear(card.current, card.current.closest("dialog") ?? document.body);
  }, []);
  return (
    <p ref={card} class="card toast">
      {words}
    </p>
  );
}

function LiveRegion() {
  const news = useDeferred(() => announcement.value).value;
  return (
    <div class="offscreen" role="status">
      <p key={news}>{news.words}</p>
    </div>
  );
}
