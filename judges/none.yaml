format: 1
description: Rules only. Instant, but blind to meaning, so it passes many wrong answers.
type: none
