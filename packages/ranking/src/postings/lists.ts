/** Many lists of numbers in two arrays. List `n` runs from `starts[n]` to `starts[n + 1]`. */
export interface Lists {
  starts: Uint32Array;
  items: Uint32Array;
}

export function packLists(lists: readonly (readonly number[])[]): Lists {
  const starts = new Uint32Array(lists.length + 1);
  for (let list = 0; list < lists.length; list++) starts[list + 1] = starts[list] + lists[list].length;
  const items = new Uint32Array(starts[lists.length]);
  for (let list = 0; list < lists.length; list++) items.set(lists[list], starts[list]);
  return { starts, items };
}
