- name: Divides by one row too many
  task: mean
  hint: Count the rows again.
  reference: [{old: / len(X), new: / (len(X) + 1)}]
  alternative: [{old: / len(column), new: / (len(column) + 1)}]
