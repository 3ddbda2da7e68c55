"""Grade a class: collect the sources, judge them in parallel, apply policy, write the outputs."""
