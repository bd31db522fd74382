import type { Verse } from "../state/api.ts";
import type { Text } from "../text/index.ts";
import { toast } from "../ui/toast.tsx";
import { citation } from "./citation.ts";

/** Browsers have no `navigator.clipboard` on plain HTTP, which is how a classroom's network reaches the server. */
function copyByEvent(content: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", content);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

export async function copyVerses(verses: readonly Verse[], text: Text): Promise<void> {
  const content = verses.map((verse) => citation(verse, text)).join("\n\n\n");
  const copied = isSecureContext
    ? await navigator.clipboard.writeText(content).then(
        () => true,
        () => false,
      )
    : copyByEvent(content);
  toast(copied ? text.verse.copied : text.verse.notCopied);
}
