import "./page.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeScreen, type Screen } from "../app/navigation.ts";
import { text } from "../i18n/text.ts";
import { IconButton } from "./Button.tsx";

interface Props {
  name: Screen;
  title: string;
  /** Shown at the end of the title bar. */
  aside?: ComponentChildren;
  /** Stays in view below the scrolling content. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A menu screen: a title bar with Back, over content that scrolls. */
export function Page({ name, title, aside, footer, children }: Props) {
  return (
    <main class="page" data-screen={name}>
      <header class="page-bar">
        <IconButton icon="chevron-left" action="back" label={text().common.back} onClick={closeScreen} />
        <ScreenTitle class="sign">{title}</ScreenTitle>
        <div class="page-aside">{aside}</div>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: WebKit scrolls by keyboard only what has the focus */}
      <div class="page-scroll" tabIndex={0}>
        <div class="page-content">{children}</div>
      </div>
      {footer && <div class="page-footer">{footer}</div>}
    </main>
  );
}

/** Takes the focus as its screen opens, so that keyboard and screen reader start from the top. */
export function ScreenTitle(props: { class?: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return <h1 ref={heading} tabIndex={-1} {...props} />;
}
