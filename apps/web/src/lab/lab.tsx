import type { Input } from "@parms/api/client";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useApi } from "../state/api.ts";
import { href, queryString, useQuery } from "../state/query.ts";
import { useText } from "../text/index.ts";
import { Heading } from "../ui/heading.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Empty } from "../ui/notice.tsx";
import { Report } from "./report.tsx";
import { type Settings, SettingsForm } from "./settings.tsx";

/** The server reads and checks the values, as it does those of any URL. */
function inputOf(settings: string): Input<"evaluation"> | undefined {
  return settings ? Object.fromEntries(new URLSearchParams(settings)) : undefined;
}

/** The URL holds this run's settings, and the previous run's as `before`, so a comparison can be shared. */
export function LabPage(): VNode {
  const { lab } = useText();
  const { route } = useLocation();
  const { before = "", ...given } = useQuery().query;
  const settings = queryString(given);
  const run = useApi("evaluation", inputOf(settings));
  const previous = useApi("evaluation", inputOf(before));
  const start = (next: Settings): void => {
    const repeats = queryString(next) === settings;
    route(href("/lab", { ...next, before: run.data && !repeats ? settings : before }), repeats);
  };
  return (
    <div class="wide">
      <Heading title={lab.title} lead={lab.lead} />
      <div class="lab">
        <Loaded request={useApi("presets", {})}>
          {(presets) => <SettingsForm {...presets} given={settings} onRun={start} />}
        </Loaded>
        {settings ? (
          <Loaded request={run} steady>
            {(result) => <Report run={result} before={run.data && previous.data} />}
          </Loaded>
        ) : (
          <Empty icon="flask" title={lab.empty}>
            <p>{lab.emptyDetail}</p>
          </Empty>
        )}
      </div>
    </div>
  );
}
