format: 1
id: shopping_list
title: "What is on the shopping list?"
instruction: "List what the speaker still means to buy, and nothing else. Reply with the list only."
lists: true
max_tokens: 64
baseline: shopping_items
cases:
  - id: shopping_list-01
    split: dev
    memo: "We need bread, butter and a dozen eggs. Oh, and coffee."
    items: ["bread", "butter", "eggs", "coffee"]
    reference: "Bread, butter, a dozen eggs, coffee"
    tags: [easy]
  - id: shopping_list-02
    split: dev
    memo: "okay groceries we need rice onions and um two limes no wait we have onions"
    items: ["rice", "limes"]
    reference: "Rice, two limes"
    tags: [change-of-mind, no-punctuation]
  - id: shopping_list-03
    split: dev
    memo: "Pick up spinach, feta and filo. Actually the filo's a faff, I'll do it with puff pastry."
    items: ["spinach", "feta", "puff pastry"]
    reference: "Spinach, feta, puff pastry"
    tags: [change-of-mind]
  - id: shopping_list-04
    split: dev
    memo: "The cat's finished her biscuits and I used the last of the bin bags. We're fine for milk."
    items: ["cat biscuits / cat food", "bin bags / trash bags"]
    reference: "Cat biscuits, bin bags"
    tags: [implied]
  - id: shopping_list-05
    split: dev
    memo: "Carrots, leeks, stock cubes. Skip the leeks. And barley."
    items: ["carrots", "stock cubes", "barley"]
    reference: "Carrots, stock cubes, barley"
    tags: [change-of-mind]
  - id: shopping_list-06
    split: dev
    memo: "Jo's bringing the wine, so that leaves me with olives, salt and vinegar crisps and ice."
    items: ["olives", "salt and vinegar crisps", "ice"]
    reference: "Olives, salt and vinegar crisps, ice"
    tags: [distractor]
  - id: shopping_list-07
    split: dev
    memo: "was going to get salmon but at that price no way so mackerel and some dill and new potatoes"
    items: ["mackerel", "dill", "potatoes"]
    reference: "Mackerel, dill, new potatoes"
    tags: [change-of-mind, no-punctuation]
  - id: shopping_list-08
    split: dev
    memo: "Shampoo, toothpaste, razors. Not the razors, they came in the post. Hang on, those were the wrong ones, so razors after all."
    items: ["shampoo", "toothpaste", "razors"]
    reference: "Shampoo, toothpaste, razors"
    tags: [change-of-mind]
  - id: shopping_list-09
    split: test
    memo: "Get apples, cheddar, crackers and a jar of pickle."
    items: ["apples", "cheddar", "crackers", "pickle"]
    reference: "Apples, cheddar, crackers, pickle"
    tags: [easy]
  - id: shopping_list-10
    split: test
    memo: "Tomatoes, basil, mozzarella. Oh wait, the basil on the windowsill has come back, leave that."
    items: ["tomatoes", "mozzarella"]
    reference: "Tomatoes, mozzarella"
    tags: [change-of-mind]
  - id: shopping_list-11
    split: test
    memo: "right flour sugar cocoa and um cream no not cream she can't have dairy coconut milk"
    items: ["flour", "sugar", "cocoa", "coconut milk"]
    reference: "Flour, sugar, cocoa, coconut milk"
    tags: [change-of-mind, no-punctuation]
  - id: shopping_list-12
    split: test
    memo: "I bought the charcoal yesterday. Still to get: sausages, buns, mustard."
    items: ["sausages", "buns", "mustard"]
    reference: "Sausages, buns, mustard"
    tags: [distractor]
  - id: shopping_list-13
    split: test
    memo: "The bulb in the hall has gone and the remote's batteries are dead. I'll get both, and stamps while I'm there."
    items: ["bulb / lightbulb", "batteries", "stamps"]
    reference: "Light bulb, batteries, stamps"
    tags: [implied]
  - id: shopping_list-14
    split: test
    memo: "Bananas, yoghurt, honey, granola. You know what, drop the last two, I'm off sugar."
    items: ["bananas", "yoghurt / yogurt"]
    reference: "Bananas, yoghurt"
    tags: [change-of-mind]
  - id: shopping_list-15
    split: test
    memo: "For the curry I need chicken, ginger and coriander. No, Asha's vegetarian now. Chickpeas, then."
    items: ["chickpeas", "ginger", "coriander / cilantro"]
    reference: "Chickpeas, ginger, coriander"
    tags: [change-of-mind]
  - id: shopping_list-16
    split: test
    memo: "nappies wipes and formula um actually mum dropped off a load of wipes this morning"
    items: ["nappies / diapers", "formula"]
    reference: "Nappies, formula"
    tags: [change-of-mind, no-punctuation]
  - id: shopping_list-17
    split: test
    memo: "Six lemons, a bottle of gin, tonic. Make it four lemons."
    items: ["lemons", "gin", "tonic"]
    reference: "Four lemons, a bottle of gin, tonic"
    tags: [quantity]
  - id: shopping_list-18
    split: test
    memo: "Sandpaper, masking tape and white spirit. I thought we needed brushes but I found three in the shed."
    items: ["sandpaper", "masking tape", "white spirit"]
    reference: "Sandpaper, masking tape, white spirit"
    tags: [distractor]
  - id: shopping_list-19
    split: test
    memo: "Don't let me forget the garlic this time. Also mushrooms and spaghetti. Don't get parmesan."
    items: ["garlic", "mushrooms", "spaghetti"]
    reference: "Garlic, mushrooms, spaghetti"
    tags: [negation]
  - id: shopping_list-20
    split: test
    memo: "Peppers, courgettes, halloumi. Swap the halloumi for tofu."
    items: ["peppers", "courgettes / zucchini", "tofu"]
    reference: "Peppers, courgettes, tofu"
    tags: [change-of-mind]
  - id: shopping_list-21
    split: test
    memo: "so orange juice and bagels and cream cheese and i was thinking smoked salmon but nah too dear"
    items: ["orange juice", "bagels", "cream cheese"]
    reference: "Orange juice, bagels, cream cheese"
    tags: [change-of-mind, no-punctuation]
  - id: shopping_list-22
    split: test
    memo: "We're out of washing-up liquid and sponges. Plenty of bleach."
    items: ["washing-up liquid / dish soap", "sponges"]
    reference: "Washing-up liquid, sponges"
    tags: [easy]
  - id: shopping_list-23
    split: test
    memo: "Tea, oats, raisins, and ask Ben if he wants beer. Oh, he's just texted. He does."
    items: ["tea", "oats", "raisins", "beer"]
    reference: "Tea, oats, raisins, beer"
    tags: [implied]
  - id: shopping_list-24
    split: test
    memo: "Milk and cereal. Scrap all of that, Dee's already been. The only things she missed were foil and cucumber."
    items: ["foil", "cucumber"]
    reference: "Foil, cucumber"
    tags: [change-of-mind]
  - id: shopping_list-25
    split: test
    memo: "um tortillas black beans avocados sour cream hold on the avocados are always rock hard there get a tub of guacamole"
    items: ["tortillas", "black beans", "sour cream", "guacamole"]
    reference: "Tortillas, black beans, sour cream, guacamole"
    tags: [change-of-mind, no-punctuation]
  - id: shopping_list-26
    split: test
    memo: "If there's no ham left I'll need ham. Let me look. No, there's loads. So just rolls, lettuce and mayonnaise."
    items: ["rolls", "lettuce", "mayonnaise / mayo"]
    reference: "Rolls, lettuce, mayonnaise"
    tags: [change-of-mind]
  - id: shopping_list-27
    split: test
    memo: "Compost, twine and tulip bulbs. Cross off the twine."
    items: ["compost", "tulip bulbs"]
    reference: "Compost, tulip bulbs"
    tags: [change-of-mind]
  - id: shopping_list-28
    split: test
    memo: "Last week I got candles and balloons. This week it's the cake mix, icing sugar and paper plates. Forget the plates, we'll use real ones."
    items: ["cake mix", "icing sugar"]
    reference: "Cake mix, icing sugar"
    tags: [change-of-mind, distractor]
