format: 1
description: >-
  SmolLM2 1.7B, a chat model read by its yes/no token probabilities. Needs about 6 GB on Apple
  silicon and 11 GB on a Linux CPU.
type: mlx
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
revision: "31b70e2e869a7173562077fd711b654946d38674"
# It is asked about single claims only. Rules alone grade clarity and discipline.
skips: [job, invented, readable, disciplined]
system: >-
  You check short texts. Read the text, then answer the question about it with one word: yes or
  no. Go only by what the text says.
examples:
  - passage: Collect the repaired kayak paddle on Saturday morning.
    question: Based on the paragraph above can we conclude that "The paddle is to be picked up."? yes or no
    answer: "yes"
  - passage: Choir rehearsal moves to the chapel.
    question: Based on the paragraph above can we conclude that "Rehearsal starts at seven."? yes or no
    answer: "no"
  - passage: Do not send the quote to Ilse until the roof has been measured.
    question: Based on the paragraph above can we conclude that "The quote should go to Ilse now."? yes or no
    answer: "no"
  - passage: Beehive Winter Feeding
    question: Based on the paragraph above can we conclude that "It is about looking after bees."? yes or no
    answer: "yes"
  - passage: Which platform does the ferry bus leave from?
    question: Based on the paragraph above can we conclude that "It asks about the ticket price."? yes or no
    answer: "no"
  - passage: The kiln is booked for the 3rd, not the 2nd.
    question: Based on the paragraph above can we conclude that "The booking is on the third."? yes or no
    answer: "yes"
measured: {kappa: 0.788, n: 60, labels: "a sample of the shipped, model-labelled"}
