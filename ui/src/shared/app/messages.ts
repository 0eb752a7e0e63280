import { signal } from "@preact/signals";
import { asCommandError } from "../backend/call.ts";
import { describeError } from "../i18n/text.ts";

/** A line for screen readers. It is an object, so that the same words twice are news twice. */
export const announcement = signal({ words: "" });
export const toast = signal<{ words: string } | null>(null);

export interface Asked {
  title: string;
  detail: string;
  yes: string;
  /** Saying yes throws nothing away. */
  harmless?: boolean;
}

export const question = signal<(Asked & { answer: (yes: boolean) => void }) | null>(null);

export function announce(words: string): void {
  announcement.value = { words };
}

/** Shows why a command failed, unless the player has moved on from it anyway. */
export function report(thrown: unknown): void {
  const error = asCommandError(thrown);
  if (error.code !== "cancelled" && error.code !== "staleGame") toast.value = { words: describeError(error) };
}

export function ask(asked: Asked): Promise<boolean> {
  return new Promise((resolve) => {
    question.value?.answer(false);
    const answer = (yes: boolean) => {
      question.value = null;
      resolve(yes);
    };
    question.value = { ...asked, answer };
  });
}
