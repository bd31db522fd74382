/** One step of slow work. The task has ended when `done` reaches `total`. */
export interface Progress {
  task: string;
  done: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;
