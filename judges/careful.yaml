format: 1
description: The default judge, then memo-large on the answers that it doubts. A 1.3 GB download.
type: cascade
members: [memo-base, memo-large]
confidence: 0.9
