import { datasetById } from "@parms/datasets";
import { readCommentary } from "../data/ontologies.ts";
import type { Stream } from "./stream.ts";

export function commentary(id: string): Stream {
  return {
    name: id,
    datasets: (_, language) => (datasetById(id).language === language ? [id] : []),
    texts(resources) {
      const passages = readCommentary(resources, id);
      return (verse) => [passages[verse]];
    },
  };
}
