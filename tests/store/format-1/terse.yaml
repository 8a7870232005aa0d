format: 1
system: Be brief.
instructions:
  outing: "{question} Use five words at most."
