- name: The values are not sorted
  task: median
  hint: The middle is meant by size, not by position.
  reference: [{old: np.sort(x), new: x}]
- name: Sorts the caller's array
  task: median
  hint: Sort a copy.
  reference: [{old: ordered = np.sort(x), new: x.sort(); ordered = x}]
- name: Repeated values count once
  task: median
  hint: Every value counts, however often it occurs.
  reference: [{old: np.sort(x), new: np.unique(x)}]
- name: Takes the upper of the middle two
  task: median
  hint: With an even count, two values share the middle.
  reference: [{old: (n - 1) // 2, new: n // 2}]
- name: Takes the lower of the middle two
  task: median
  hint: With an even count, two values share the middle.
  reference: [{old: "[n // 2]", new: "[(n - 1) // 2]"}]
- name: Averages two values for an odd count too
  task: median
  hint: With an odd count, one value is in the middle.
  reference: [{old: (n - 1) // 2, new: n // 2 - 1}]
- name: Rounds down
  task: median
  hint: The mean of two whole numbers need not be whole.
  reference: [{old: "]) / 2", new: "]) // 2"}]
- name: The mean in place of the median
  task: median
  hint: Only the order of the outer values matters, not their size.
  reference: [{old: "(ordered[(n - 1) // 2] + ordered[n // 2]) / 2", new: ordered.mean()}]
