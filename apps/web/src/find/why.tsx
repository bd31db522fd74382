import type { VNode } from "preact";
import { type Answer, useApi } from "../state/api.ts";
import { useText } from "../text/index.ts";

type Explanation = NonNullable<Answer["explanation"]>;

interface PartsProps {
  parts: readonly Explanation[];
  /** The value that fills a bar. */
  scale: number;
  nameOf(id: string): string;
}

/** The engine ends a term's label with the streams that hold it: `term (from "word") in a, b`. */
const WITH_STREAMS = /^(.*"\)) in (.+)$/s;

function Parts({ parts, scale, nameOf }: PartsProps): VNode {
  return (
    <ul>
      {parts.map(({ label, value, parts: inner }) => {
        const [, term = label, streams] = WITH_STREAMS.exec(label) ?? [];
        return (
          <li key={label}>
            <div class="part">
              <span>
                <bdi dir={streams ? "ltr" : "auto"}>{nameOf(term)}</bdi>
              </span>
              <span class={value < 0 ? "bar against" : "bar"} style={{ "--share": Math.abs(value) / scale }} />
              <span dir="ltr">{value.toFixed(2)}</span>
            </div>
            {streams && <small>{streams.split(", ").map(nameOf).join(" · ")}</small>}
            {inner && <Parts parts={inner} scale={scale} nameOf={nameOf} />}
          </li>
        );
      })}
    </ul>
  );
}

export function Why({ explanation, streams }: { explanation: Explanation; streams: readonly string[] }): VNode {
  const { find, study } = useText();
  const commentaries = useApi("commentaries", {}).data?.commentaries;
  const nameOf = (id: string): string =>
    find.labels[id] ?? study.titles[id] ?? commentaries?.find((one) => one.id === id)?.title ?? id;
  const { value, parts = [] } = explanation;
  return (
    <div class="why">
      <h3>
        {find.score} <bdi dir="ltr">{value.toFixed(2)}</bdi>
      </h3>
      <Parts parts={parts} scale={Math.max(1e-9, ...parts.map((part) => Math.abs(part.value)))} nameOf={nameOf} />
      <h3>{find.streams}</h3>
      <p>{streams.map(nameOf).join(" · ")}</p>
    </div>
  );
}
