import type { Output } from "@parms/api/client";
import { changeChart, htmlTable, successBitmap, type Table } from "@parms/eval/charts";
import type { VNode } from "preact";
import { type Text, useText } from "../text/index.ts";
import { References } from "../verse/card.tsx";

type Run = Output<"evaluation">;

/** The charts escape every text that they are given. */
function Drawn({ markup }: { markup: string }): VNode {
  return <div class="drawn" dangerouslySetInnerHTML={{ __html: markup }} />;
}

function metricsTable(run: Run, before: Run | undefined, { lab }: Text): Table {
  const titles = before ? [lab.metric, lab.now, lab.before, lab.change] : [lab.metric, lab.now];
  const rows = Object.entries(run.metrics).map(([name, value]) => {
    const was = before?.metrics[name];
    return [name, value, was, was === undefined ? undefined : value - was].slice(0, titles.length);
  });
  return { title: lab.results, columns: titles.map((title) => ({ title })), rows };
}

function Questions({ run: { questions, cutoff } }: { run: Run }): VNode {
  const { lab } = useText();
  return (
    <details class="questions">
      <summary>
        {lab.questions} ({questions.length})
      </summary>
      <ol>
        {questions.map(({ id, text, gold, rank, answers }) => (
          <li key={id}>
            <p lang="en" dir="ltr">
              <b>{id}</b> {text}
            </p>
            <p class="byline">
              <span class={rank && rank <= cutoff ? "tag good" : "tag"}>
                {lab.rank} {rank ?? "–"}
              </span>
              <span>
                {lab.gold}: <References refs={gold} />
              </span>
              <span>
                {lab.found}: <References refs={answers} />
              </span>
            </p>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Report({ run, before }: { run: Run; before?: Run }): VNode {
  const text = useText();
  const { lab } = text;
  const { questions, cutoff } = run;
  return (
    <div class="report">
      <span class="unseen" role="status">
        success@{cutoff} {run.metrics[`success@${cutoff}`]?.toFixed(2)}
      </span>
      <figure class="card">
        <figcaption>{lab.bitmap}</figcaption>
        <Drawn markup={successBitmap(questions, cutoff)} />
      </figure>
      <figure class="card">
        <figcaption>{lab.changes}</figcaption>
        {before ? (
          <Drawn markup={changeChart(before.questions, questions, cutoff)} />
        ) : (
          <p class="lead">{lab.runAgain}</p>
        )}
      </figure>
      <Drawn markup={htmlTable(metricsTable(run, before, text))} />
      <Questions run={run} />
    </div>
  );
}
