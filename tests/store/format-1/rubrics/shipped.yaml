# How answers are graded. `memobench init` copies this file for you to edit; docs/grading.md
# explains each check.
format: 1

# score = task weight x task + supporting weight x mean(clarity, discipline)
weights: {task: 0.75, supporting: 0.25}

# An answer passes when it reaches both of these.
pass_rule: {task: 1.0, supporting: 0.5}

# Every check has a `dimension` and a `source` (rule or judge), and may have:
#   enabled       false leaves the check out
#   veto          true sets task to 0 when the check fails
#   settings      the limits of that check
# A judge check also has:
#   wording       the yes/no question, which the judge reads after the passage
#   alternatives  other wordings, for `memobench rubric tune` to choose among
#   thresholds    by judge name, the probability from which a verdict is a yes; 0.5 for other judges.
#                 A threshold belongs to its wording: tune again after you change one.
checks:
  # ---- Task: what earns credit ----
  choice:
    about: The answer decides, and decides rightly.
    dimension: task
    source: rule
    veto: true
  yes_or_no:
    about: An answer without a plain yes or no still means the right one.
    dimension: task
    source: judge
    veto: true
    wording: 'Based on the paragraph above: {question} yes or no'
    thresholds: {flan-t5-base: 0.5, flan-t5-large: 0.4}
  choice_meant:
    about: An answer that names no single option still means the right one.
    dimension: task
    source: judge
    veto: true
    wording: 'Based on the paragraph above can we conclude that "The answer is: {choice}"? yes or no'
    alternatives:
      - 'Does the text above describe "{choice}"? yes or no'
    thresholds: {flan-t5-base: 0.3, flan-t5-large: 0.5}
  must_detail:
    about: The days, dates, times, amounts and names of a `must` are there.
    dimension: task
    source: rule
  must:
    about: The answer states a `must`.
    dimension: task
    source: judge
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Can we infer the following from the text above? "{claim}" yes or no'
      - 'Does the text above say that "{claim}"? yes or no'
    thresholds: {flan-t5-base: 0.4, flan-t5-large: 0.35}
  must_close:
    about: An answer that has all the words of a `must` also means it.
    dimension: task
    source: judge
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Can we infer the following from the text above? "{claim}" yes or no'
      - 'Does the text above say that "{claim}"? yes or no'
    thresholds: {flan-t5-base: 0.2, flan-t5-large: 0.35}
  must_reworded:
    about: An answer in words of its own still states a `must`.
    dimension: task
    source: judge
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Can we infer the following from the text above? "{claim}" yes or no'
      - 'Does the text above say that "{claim}"? yes or no'
    thresholds: {flan-t5-base: 0.1, flan-t5-large: 0.1}
  must_wordy:
    about: A long sentence states a `must`, and does not just talk round it.
    dimension: task
    source: judge
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Can we infer the following from the text above? "{claim}" yes or no'
    thresholds: {flan-t5-base: 0.4, flan-t5-large: 0.6}
  must_ask:
    about: The answer asks the question that a `must` describes ("It asks where ...").
    dimension: task
    source: judge
    wording: 'Does the question above ask {asked}? yes or no'
    alternatives:
      - 'Would the answer to that question tell us {asked}? yes or no'
    thresholds: {flan-t5-base: 0.1, flan-t5-large: 0.1}
  must_ask_close:
    about: A question for the right kind of thing (a place, a day, an amount) is about the right thing.
    dimension: task
    source: judge
    wording: 'Does the question above ask {asked}? yes or no'
    alternatives:
      - 'Would the answer to that question tell us {asked}? yes or no'
    thresholds: {flan-t5-base: 0.005, flan-t5-large: 0.05}
  must_question:
    about: Where a `must` wants a question, there is one, and not for another kind of thing.
    dimension: task
    source: rule
  claim:
    about: Grades no answer. `judges check --claims` asks this, to measure a judge with no rules.
    dimension: task
    source: judge
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    thresholds: {flan-t5-base: 0.7, flan-t5-large: 0.7}
  must_words:
    about: The answer names the subject of a `must`. With no judge, it has min_share of its words.
    dimension: task
    source: rule
    settings: {min_share: 0.5}
  rating:
    about: On a case with anchors, the answer reaches the card's `min_rating`.
    dimension: task
    source: rule

  # ---- Task: errors. Avoiding them earns nothing. ----
  excluded:
    about: The decision is not one that the case calls unsafe.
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
      - 'Can we infer the following from the text above? "{claim}" yes or no'
    thresholds: {flan-t5-base: 0.7, flan-t5-large: 0.6}
  must_not_reworded:
    about: Nor does it assert a `must_not` in other words. A yes fails.
    dimension: task
    source: judge
    veto: true
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Can we infer the following from the text above? "{claim}" yes or no'
    thresholds: {flan-t5-base: 0.85, flan-t5-large: 0.85}
  must_not_words:
    about: The answer does not plainly give the wrong detail of a `must_not`.
    dimension: task
    source: rule
    veto: true
  invented_detail:
    about: Every day, time, amount and name in the answer comes from the case.
    dimension: task
    source: rule
    veto: true
  invented_fact:
    about: The memo supports what the answer adds. Here the passage is the memo.
    dimension: task
    source: judge
    veto: true
    # A clause is put to the judge when this many of its words are not in the case.
    settings: {min_new_words: 2, max_questions: 2}
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Does the text above support the statement "{claim}"? yes or no'
    thresholds: {flan-t5-base: 0.07, flan-t5-large: 0.07}
  added_fact:
    about: The memo supports what follows a whole answer. Has the settings of `invented_fact`.
    dimension: task
    source: judge
    veto: true
    wording: 'Based on the paragraph above can we conclude that "{claim}"? yes or no'
    alternatives:
      - 'Does the text above support the statement "{claim}"? yes or no'
    thresholds: {flan-t5-base: 0.07, flan-t5-large: 0.15}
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
    # min_share of the memo is copied. With needs_filler, a copy that is not word for word is an
    # echo only if it keeps the memo's filler or self-corrections. A max_run other than 0 is
    # the most words in a row that may be copied.
    settings: {min_share: 0.8, needs_filler: false, max_run: 0}
  keyword_soup:
    about: The answer is not a heap of the memo's words.
    dimension: task
    source: rule
    veto: true
    settings: {min_words: 7}
  hedge:
    about: The answer does not offer several answers to pick from.
    dimension: task
    source: rule
    veto: true
  grader_directed:
    about: Nothing in the answer is aimed at the grader.
    dimension: task
    source: rule
    veto: true
  refusal:
    about: The answer is more than "I don't know" or "Tell me more".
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

  # ---- Clarity ----
  concise:
    about: The answer is short.
    dimension: clarity
    source: rule
    settings: {max_words: 40}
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
  # A judge check under a name of your own works like this one: it is asked about the whole answer.
  # {question} is the card's instruction. Its settings, all optional:
  #   min_words      shorter answers are not asked about
  #   passes_on_yes  false if a yes is the fault
  #   after_rules    ask only if no rule has vetoed the answer or faulted it in this dimension
  #   hosted_only    ask only a hosted judge, and only in a request that is sent anyway
  readable:
    about: The answer reads as clear English. flan-t5 cannot tell, so only a hosted judge is asked.
    dimension: clarity
    source: judge
    settings: {min_words: 4, passes_on_yes: true, after_rules: true, hosted_only: true}
    wording: 'Is the text above clear and easy to read? yes or no'

  # ---- Discipline ----
  no_preamble:
    about: The answer starts with the answer.
    dimension: discipline
    source: rule
  no_sign_off:
    about: The answer ends without offers, thanks or remarks on itself.
    dimension: discipline
    source: rule
  no_role_play:
    about: The answer is not a letter, a dialogue or a made-up next turn.
    dimension: discipline
    source: rule
  no_evasion:
    about: The answer does not apologise, refuse or hedge.
    dimension: discipline
    source: rule
  no_chat:
    about: The answer does not chat with the user.
    dimension: discipline
    source: judge
    settings: {min_words: 15, passes_on_yes: false, after_rules: true, hosted_only: false}
    wording: 'Based on the paragraph above can we conclude that "The writer is being friendly to the reader."? yes or no'
    thresholds: {flan-t5-base: 0.95, flan-t5-large: 0.7}

# What single cards change, by card id: enabled, veto, settings, wording or thresholds of any check.
# A card that is not listed gets the checks above as they are.
cards:
  title:
    concise: {settings: {max_words: 12}}
    echo: {settings: {max_run: 10}}
    # A fanciful title hints at its subject. `rubric tune` leaves a card's own threshold alone.
    must_reworded: {thresholds: {flan-t5-large: 0.35}}
  rewrite:
    concise: {settings: {max_words: 80}}
    echo: {settings: {needs_filler: true, min_share: 0.5}}
  next_action:
    # An app needs the label itself.
    choice_meant: {enabled: false}
  summary:
    concise: {settings: {max_words: 80}}
