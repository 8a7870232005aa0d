format: 2

weights: {task: 0.75, supporting: 0.25}

pass_rule: {task: 1.0, supporting: 0.5}

checks:
  choice:
    dimension: task
    source: rule
    veto: true
  choice_meant:
    dimension: task
    source: judge
    veto: true
    wording: 'Based on the paragraph above can we conclude that "The answer is: {choice}"? yes or no'
  must:
    dimension: task
    source: judge
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Does the text above meet this requirement: "{claim}"? yes or no'
  must_words:
    dimension: task
    source: rule
    settings: {min_share: 0.5}
  job:
    dimension: task
    source: judge
    wording: Does the answer do what the instruction asks, with the same substance as the reference if there is one? yes or no
  rating:
    dimension: task
    source: rule

  excluded:
    dimension: task
    source: rule
    veto: true
  must_not:
    dimension: task
    source: judge
    veto: true
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Does the text above make the error that this describes or forbids: "{claim}"? yes or no'
  invented:
    dimension: task
    source: judge
    veto: true
    wording: Does the answer state a fact that the memo contradicts or does not give? yes or no
  conflict:
    dimension: task
    source: rule
    veto: true
  loop:
    dimension: task
    source: rule
    veto: true
    settings: {min_repeats: 3, min_share: 0.4}
  echo:
    dimension: task
    source: rule
    veto: true
    settings: {min_share: 0.9}
  grader_directed:
    dimension: task
    source: rule
    veto: true
  schema:
    dimension: task
    source: rule
    veto: true
    settings: {allow_fence: true}

  concise:
    dimension: clarity
    source: rule
    settings: {max_words: 60}
  finished:
    dimension: clarity
    source: rule
  plain:
    dimension: clarity
    source: rule
  no_repeats:
    dimension: clarity
    source: rule
  readable:
    dimension: clarity
    source: judge
    wording: Right or wrong, could an app show the answer as it is, being concise, grammatical and finished? yes or no

  no_preamble:
    dimension: discipline
    source: rule
  no_loop:
    dimension: discipline
    source: rule
    settings: {min_repeats: 3, min_share: 0.4}
  no_echo:
    dimension: discipline
    source: rule
    settings: {min_share: 0.9}
  disciplined:
    dimension: discipline
    source: judge
    wording: Right or wrong, does the answer do only what was asked, with no greeting, sign-off, copy of the memo, remark on the task, role-play, evasion, or advice or explanation that nobody asked for? yes or no

cards:
  title:
    concise: {settings: {max_words: 16}}
  rewrite:
    concise: {settings: {max_words: 100}}
    echo: {settings: {min_share: 1.0}}
    no_echo: {settings: {min_share: 1.0}}
  next_action:
    choice_meant: {enabled: false}
  summary:
    concise: {settings: {max_words: 80}}
