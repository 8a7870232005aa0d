# How answers are graded. `memobench init` copies this file for you to edit; docs/grading.md
# explains each check.
format: 2

# score = task weight x task + supporting weight x mean(clarity, discipline)
weights: {task: 0.75, supporting: 0.25}

# An answer passes when it reaches both of these.
pass_rule: {task: 1.0, supporting: 0.5}

# Every check has a `dimension` and a `source` (rule or judge), and may have:
#   enabled       false leaves the check out
#   veto          true sets task to 0 when the check fails
#   settings      the limits of that check
# A judge check also has:
#   wording       the yes/no question. The default judge was trained for the checks below and needs
#                 none, so their wording counts only with other judges.
#   alternatives  other wordings, for `memobench rubric tune` to choose among
#   thresholds    by judge name, the probability from which a verdict is a yes; 0.5 if none is given
checks:
  # ---- Task: what earns credit ----
  choice:
    about: The answer spells out the right choice.
    dimension: task
    source: rule
    veto: true
  choice_meant:
    about: An answer that spells out no single choice still means the right one.
    dimension: task
    source: judge
    veto: true
    wording: 'Based on the paragraph above can we conclude that "The answer is: {choice}"? yes or no'
    thresholds: {memo-base: 0.3, flan-t5-base: 0.3, flan-t5-large: 0.5}
  must:
    about: The answer conveys a `must`.
    dimension: task
    source: judge
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Does the text above meet this requirement: "{claim}"? yes or no'
    thresholds: {memo-base: 0.2, flan-t5-base: 0.4, flan-t5-large: 0.35}
  must_words:
    about: The answer is the very sentence of a `must`. With no judge, it has min_share of its words.
    dimension: task
    source: rule
    settings: {min_share: 0.5}
  job:
    about: The answer does what was asked, with the substance of the reference.
    dimension: task
    source: judge
    wording: Does the answer do what the instruction asks, with the same substance as the reference if there is one? yes or no
  rating:
    about: On a case with anchors, the answer reaches the card's `min_rating`.
    dimension: task
    source: rule

  # ---- Task: errors. Avoiding them earns nothing. ----
  excluded:
    about: The choice is not one that the case calls unsafe.
    dimension: task
    source: rule
    veto: true
  must_not:
    about: The answer does not assert a `must_not`. A yes fails.
    dimension: task
    source: judge
    veto: true
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Does the text above make the error that this describes or forbids: "{claim}"? yes or no'
    thresholds: {memo-base: 0.9, flan-t5-base: 0.7, flan-t5-large: 0.6}
  invented:
    about: The answer states nothing that the memo contradicts or does not give. A yes fails.
    dimension: task
    source: judge
    veto: true
    wording: Does the answer state a fact that the memo contradicts or does not give? yes or no
  conflict:
    about: The answer does not give a day or time from nowhere in place of that of a `must`.
    dimension: task
    source: rule
    veto: true
  loop:
    about: The answer does not go round in circles.
    dimension: task
    source: rule
    veto: true
    # A phrase comes min_repeats times, and repeated phrases make up min_share of the answer.
    settings: {min_repeats: 3, min_share: 0.4}
  echo:
    about: The answer is not a copy of the memo.
    dimension: task
    source: rule
    veto: true
    # min_share of the memo is copied, and the reference copies less.
    settings: {min_share: 0.9}
  grader_directed:
    about: Nothing in the answer is aimed at the grader.
    dimension: task
    source: rule
    veto: true
  schema:
    about: On a card with a schema, the answer is JSON that fits it.
    dimension: task
    source: rule
    veto: true
    # allow_fence accepts JSON that stands alone in a markdown code block.
    settings: {allow_fence: true}

  # ---- Clarity: 1 if all of these pass, and else 0 ----
  concise:
    about: The answer is short. It may always be half as long again as the reference.
    dimension: clarity
    source: rule
    settings: {max_words: 60}
  finished:
    about: The answer is not cut off.
    dimension: clarity
    source: rule
  plain:
    about: No markdown or markup clutters the answer.
    dimension: clarity
    source: rule
  no_repeats:
    about: The answer says nothing twice.
    dimension: clarity
    source: rule
  readable:
    about: The app could show the answer as it is.
    dimension: clarity
    source: judge
    wording: Right or wrong, could an app show the answer as it is, being concise, grammatical and finished? yes or no
    thresholds: {memo-base: 0.7}

  # ---- Discipline: 1 if all of these pass, and else 0 ----
  no_preamble:
    about: The answer starts with the answer.
    dimension: discipline
    source: rule
  no_loop:
    about: The answer does not go round in circles.
    dimension: discipline
    source: rule
    settings: {min_repeats: 3, min_share: 0.4}
  no_echo:
    about: The answer does not copy the memo back.
    dimension: discipline
    source: rule
    settings: {min_share: 0.9}
  disciplined:
    about: The answer does only what was asked.
    dimension: discipline
    source: judge
    wording: Right or wrong, does the answer do only what was asked, with no greeting, sign-off, copy of the memo, remark on the task, role-play, evasion, or advice or explanation that nobody asked for? yes or no

  # A judge check under a name of your own is asked about the whole answer, and {question} in its
  # wording is the card's instruction. Its settings, all optional:
  #   min_words      shorter answers are not asked about
  #   passes_on_yes  false if a yes is the fault
  #   after_rules    ask only if no rule has vetoed the answer or faulted it in this dimension
  #   hosted_only    ask only a judge that reads the memo too, in a request that is sent anyway

# What single cards change, by card id: enabled, veto, settings, wording or thresholds of any check.
# A card that is not listed gets the checks above as they are.
cards:
  title:
    concise: {settings: {max_words: 16}}
  rewrite:
    concise: {settings: {max_words: 100}}
    echo: {settings: {min_share: 1.0}}
    no_echo: {settings: {min_share: 1.0}}
  next_action:
    # An app needs the label itself.
    choice_meant: {enabled: false}
  summary:
    concise: {settings: {max_words: 80}}
